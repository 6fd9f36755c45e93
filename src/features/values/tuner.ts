import { isEqual, type Json, type Path, valueAt } from '../../document/json';
import { heldToRule } from '../../live/field-rules';
import { Override } from '../../live/override';
import type { FeatureContext } from '../../runtime/feature';
import { valueKind } from './kind';
import { type LiveField, liveFields } from './live-field';
import { storedPaths } from './stored-fields';

/** One field of a tune id, in every object that shares the id. */
export interface TunedField {
  readonly path: Path;
  /** By the object that holds the field, latest last, with the number of `tune` calls that named it. */
  readonly holders: Map<object, { field: LiveField; override: Override; calls: number }>;
  /** What the record said last. A value is written only when this changes, so the game can change it in between. */
  stored?: Json;
}

/** The code of the problem that a record has fields which the game doesn't tune. */
export const notTuned = 'not-tuned';

/** The seconds of play by which a game has tuned what a level starts with. */
const startUp = 5;

/** Keeps the game's tuned objects in step with the `values` records. */
export class Tuner {
  /** By tune id, then by path. */
  readonly groups = new Map<string, Map<string, TunedField>>();
  /** Goes up whenever a field appears or goes. */
  revision = 0;
  /** By tune id, the stored fields that nothing takes. */
  readonly untaken = new Map<string, Path[]>();
  /** By tune id, the keys of every field that has been tuned, since what has gone for now may well come back. */
  readonly #everTuned = new Map<string, Set<string>>();
  #played = 0;

  constructor(private readonly context: FeatureContext) {
    context.onDispose(() => {
      for (const group of this.groups.values()) for (const tuned of group.values()) this.#show(tuned, undefined);
      this.groups.clear();
    });
    context.on('level', () => this.#setPlayed(0));
    // Someone who opens the editor sees the game as it is meant to be, and needn't wait.
    context.onUpdate((seconds) => this.#setPlayed(context.capturesInput ? startUp : this.#played + seconds));
  }

  tune(id: string, object: object, fields: object): () => void {
    const added = liveFields(id, object, fields);
    const group = this.groups.get(id) ?? new Map<string, TunedField>();
    this.groups.set(id, group);
    const releases = added.map((field) => this.#hold(id, group, field));
    this.refresh(id);
    return () => {
      for (const release of releases.splice(0)) release();
    };
  }

  /** Applies what changed in a record. */
  refresh(id: string): void {
    this.#reportUntaken(id);
    for (const tuned of this.groups.get(id)?.values() ?? []) {
      const [first] = tuned.holders.values();
      const stored = first && this.#read(id, first.field);
      if (!isEqual(stored, tuned.stored)) this.#show(tuned, stored);
    }
  }

  #setPlayed(seconds: number): void {
    const isTurn = seconds >= startUp !== this.#played >= startUp;
    this.#played = seconds;
    if (isTurn) for (const id of this.context.document.ids(valueKind)) this.#reportUntaken(id);
  }

  #reportUntaken(id: string): void {
    const { document, report } = this.context;
    const tuned = this.#everTuned.get(id);
    const isTaken = (path: Path) => path.some((_, depth) => tuned?.has(JSON.stringify(path.slice(0, depth + 1))));
    const isClear = tuned ? this.groups.has(id) : this.#played >= startUp;
    const paths = isClear ? storedPaths(document.get(valueKind, id)).filter((path) => !isTaken(path)) : [];
    const [first] = paths;
    this.untaken.delete(id);
    if (!first) {
      report(id);
      return;
    }
    const message = `${[id, ...(tuned ? first : [])].join('.')} is not tuned, so it is set aside.`;
    const { mod } = document.origin(valueKind, id, first) ?? {};
    this.untaken.set(id, paths);
    report(id, { message, code: notTuned, kind: valueKind.name, id, ...(mod !== undefined && { mod }) });
  }

  #hold(id: string, group: Map<string, TunedField>, field: LiveField): () => void {
    const { path, owner } = field;
    const key = JSON.stringify(path);
    if (!group.has(key)) this.revision++;
    this.#everTuned.set(id, (this.#everTuned.get(id) ?? new Set<string>()).add(key));
    const tuned: TunedField = group.get(key) ?? { path, holders: new Map() };
    // An object tuned twice keeps its first field, which remembers the game's own value.
    const holder = tuned.holders.get(owner) ?? { field, override: new Override(field, 'values', id), calls: 0 };
    holder.calls++;
    tuned.holders.delete(owner);
    tuned.holders.set(owner, holder);
    group.set(key, tuned);
    tuned.stored = this.#read(id, holder.field);
    if (tuned.stored !== undefined) holder.override.set(tuned.stored);

    return () => {
      if (--holder.calls > 0) return;
      holder.override.drop();
      tuned.holders.delete(owner);
      if (tuned.holders.size > 0) return;
      group.delete(key);
      if (group.size === 0) this.groups.delete(id);
      this.context.report([id, ...path].join('.'));
      this.revision++;
    };
  }

  #show(tuned: TunedField, stored: Json | undefined): void {
    tuned.stored = stored;
    for (const { override } of tuned.holders.values()) {
      this.context.guard(() => (stored === undefined ? override.drop() : override.set(stored)));
    }
  }

  /** The record's value for a field, if it has one that fits. */
  #read(id: string, field: LiveField): Json | undefined {
    const { document, report } = this.context;
    const name = [id, ...field.path].join('.');
    const stored = field.isStored ? valueAt(document.stored(valueKind, id), field.path) : undefined;
    const complain = (remedy: string) =>
      report(name, {
        message: `${name} is ${JSON.stringify(stored).slice(0, 60)}; ${remedy}.`,
        kind: valueKind.name,
        id,
      });
    report(name);
    if (stored === undefined) return undefined;

    const { value, remedy } = heldToRule(field, stored, document.origin(valueKind, id, field.path)?.layer === 'mod');
    if (remedy) complain(remedy);
    return value;
  }
}
