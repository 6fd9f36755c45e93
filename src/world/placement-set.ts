import { createEmitter, type FeatureContext, type Kind } from 'midplay';
import type { Budget } from 'midplay/budget';
import { type Box3, Matrix4 } from 'three';
import { FaultList } from './fault-list';
import type { Batch, PlacedBy } from './instances/batch';
import type { PlacedBatch } from './link';
import { PlacedSource, type PlacedSourceNeeds } from './placed-source';
import type { Prefabs } from './prefabs/library';
import type { Request } from './request';
import type { Scenery } from './scenery';
import type { PlacementsEvents, PlaceOptions, WorldInstance } from './types';

/** Stacking this many takes a good part of a frame. */
const mostToFollowDrag = 4000;

export const recordKey = ({ kind, id }: PlacedBy): string => `${kind.name} ${id}`;

export interface PlacementSetNeeds {
  readonly scenery: Scenery;
  readonly prefabs: Prefabs;
  readonly budget: Budget;
  readonly report: FeatureContext['report'];
  /** By `recordKey`. */
  readonly hidden: ReadonlyMap<string, unknown>;
}

/** One feature's entries, by source, kept in step with the scenery that they stand in. */
export class PlacementSet {
  readonly events = createEmitter<PlacementsEvents>();
  readonly scenery: Scenery;
  /** By kind and id: an entry for each of the record's parts. */
  readonly #entries = new Map<Kind, Map<string, readonly PlacedSource[]>>();
  readonly #stacked = new Set<PlacedSource>();
  readonly #hidden: PlacementSetNeeds['hidden'];
  readonly #faults: FaultList;
  readonly #entryNeeds: PlacedSourceNeeds;
  readonly #changed = new Map<string, PlacedBy>();

  constructor({ scenery, prefabs, budget, report, hidden }: PlacementSetNeeds) {
    this.scenery = scenery;
    this.#hidden = hidden;
    this.#faults = new FaultList(report);
    this.#entryNeeds = {
      prefabs,
      budget,
      heightBelow: (x, y, z, spend) => scenery.heightBelow(x, y, z, spend),
      onChange: (entry, before) => this.#show(entry, before),
    };
  }

  get hasStacked(): boolean {
    return this.#stacked.size > 0;
  }

  get isSettled(): boolean {
    return this.#changed.size === 0 && !this.hasStacked && this.scenery.isSettled;
  }

  find(source: PlacedBy): PlacedSource | undefined {
    return this.#entriesOf(source).find(({ source: own }) => own.part === source.part && own.piece === source.piece);
  }

  set(source: PlacedBy, request: Request, options: PlaceOptions): void {
    if (this.find(source)?.move(request, options)) return;
    this.#replace(source, request, options);
  }

  #replace(source: PlacedBy, request: Request, options: PlaceOptions): void {
    this.delete(source);
    const entry = new PlacedSource(source, request, options, this.#entryNeeds);
    const byId = this.#entries.get(source.kind) ?? new Map<string, readonly PlacedSource[]>();
    this.#entries.set(source.kind, byId.set(source.id, [...this.#entriesOf(source), entry]));
    if (entry.isStacked) this.#stacked.add(entry);
  }

  delete(source: PlacedBy): void {
    const entry = this.find(source);
    if (!entry) return;
    const byId = this.#entries.get(source.kind);
    const others = this.#entriesOf(source).filter((other) => other !== entry);
    if (others.length > 0) byId?.set(source.id, others);
    else byId?.delete(source.id);
    this.#stacked.delete(entry);
    entry.dispose();
  }

  instances({ kind, id, part, piece }: Partial<PlacedBy> = {}): WorldInstance[] {
    if (typeof kind === 'string')
      throw new TypeError(`\`kind\` is the name "${kind}"; pass the kind itself, such as propKind.`);
    const entries = kind && id !== undefined ? this.#entriesOf({ kind, id }) : this.#all();
    const isAsked = ({ source }: PlacedSource) =>
      source.kind === (kind ?? source.kind) &&
      source.part === (part ?? source.part) &&
      source.piece === (piece ?? source.piece);
    return entries.flatMap((entry) => (entry.batch && isAsked(entry) ? instancesIn(entry.batch) : []));
  }

  /** Those that have something standing. */
  get sources(): PlacedBy[] {
    return this.#all().flatMap(({ batch }) => batch?.source ?? []);
  }

  batchesOf(of: PlacedBy): PlacedBatch[] {
    const toWorld = this.scenery.root.matrixWorld;
    const entries = this.#entriesOf(of).filter(({ source }) => source.part === (of.part ?? source.part));
    return entries.flatMap(({ batch }) => (batch ? [{ batch, toWorld }] : []));
  }

  /** The record has just been hidden, or shown again. */
  followHiding(record: PlacedBy): void {
    const isHidden = this.#hidden.has(recordKey(record));
    for (const { batch } of this.#entriesOf(record)) if (batch) this.scenery.setHidden(batch, isHidden);
    this.events.emit('hide', { record, isHidden });
  }

  followPrefabs(ids: ReadonlySet<string>): void {
    for (const { source, request, options, uses } of this.#all()) {
      if (uses.some((id) => ids.has(id))) this.#replace(source, request, options);
    }
    this.events.emit('prefabs', ids);
  }

  /**
   * Starts afresh, claim and all, with what was stacked where surfaces have changed. While a drag goes on, the large
   * ones wait for its end. Returns whether any does.
   */
  unstack(changed: readonly Box3[], isDragging: boolean): boolean {
    const undermined = [...this.#stacked].filter((entry) => entry.isUnderminedBy(changed));
    const due = undermined.filter(({ batch }) => !isDragging || (batch && batch.models.length <= mostToFollowDrag));
    for (const { source, request, options } of due) this.#replace(source, request, options);
    return due.length < undermined.length;
  }

  stack(): void {
    for (const entry of this.#stacked) entry.stack();
  }

  /** Tells of the sources that have changed since the last call, and returns them. */
  announce(): PlacedBy[] {
    this.#faults.flush();
    const changed = [...this.#changed.values()];
    this.#changed.clear();
    if (changed.length > 0) this.events.emit('change', changed);
    return changed;
  }

  /** Returns the sources that have gone with it. */
  dispose(): PlacedBy[] {
    this.events.clear();
    for (const entry of this.#all()) entry.dispose();
    this.#entries.clear();
    this.#stacked.clear();
    return [...this.#changed.values()];
  }

  #all(): PlacedSource[] {
    return [...this.#entries.values()].flatMap((byId) => [...byId.values()].flat());
  }

  #entriesOf({ kind, id }: PlacedBy): readonly PlacedSource[] {
    return this.#entries.get(kind)?.get(id) ?? [];
  }

  #show({ source, key, batch, fault, title }: PlacedSource, before: Batch | undefined): void {
    if (before) this.scenery.remove(before);
    if (batch) this.scenery.add(batch, this.#hidden.size > 0 && this.#hidden.has(recordKey(source)));
    const problem =
      fault === undefined ? fault : { kind: source.kind.name, id: source.id, message: `${title}: ${fault}` };
    this.#faults.set(key, problem);
    this.#changed.set(key, source);
  }
}

function instancesIn({ source, prefabIds, models, matrices }: Batch): WorldInstance[] {
  return models.map((model, index) => ({
    source,
    prefab: prefabIds[index] ?? '',
    matrix: new Matrix4().fromArray(matrices, index * 16),
    bounds: model.bounds.clone(),
  }));
}
