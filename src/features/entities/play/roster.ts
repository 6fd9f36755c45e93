import type { FeatureContext } from 'midplay';
import { type Budget, type Claim, useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { type Contents, costOfCopy, type Placements, type Poses, usePoses } from 'midplay/world';
import type { DeclaredType } from '../declared-types';
import { nameOf, type Report } from '../entry';
import { entityKind } from '../kind';
import { HeldEntities } from './held-entities';
import type { PlacedEntry } from './placed-entry';

export interface RosterNeeds {
  readonly context: FeatureContext;
  readonly placements: Placements;
  readonly contents: Contents;
  readonly types: ReadonlyMap<string, DeclaredType>;
  readonly report: Report;
}

/** Every entity that the level holds, and which of them the budget has room for. */
export class Roster {
  readonly poses: Poses;
  /** Those with a record of their own. */
  readonly own = new Map<string, PlacedEntry>();
  readonly #held: HeldEntities;
  readonly #budget: Budget;
  readonly #claims = new Map<string, { claim: Claim; terms: unknown }>();
  #changed = new Set<string>();

  constructor(private readonly needs: RosterNeeds) {
    const { context, placements, types } = needs;
    const { root } = placements;
    this.#budget = useBudget(context);
    this.poses = usePoses(context, entityKind, {
      root,
      show: (ids, poses) => {
        for (const id of ids) this.#read(id, poses);
      },
    });
    const onChange = (id: string) => this.#notice(id);
    this.#held = new HeldEntities({ ...needs, document: context.document, root, onChange });
    placements.on('prefabs', (prefabIds) => {
      const shows = (type?: DeclaredType) => type?.given.prefab !== undefined && prefabIds.has(type.given.prefab);
      if (![...types.values()].some(shows)) return;
      for (const { id, type } of this.all()) if (shows(type)) onChange(id);
    });
  }

  get(id: string): PlacedEntry | undefined {
    return this.own.get(id) ?? this.#held.entries.get(id);
  }

  all(): PlacedEntry[] {
    return [...this.own.values(), ...this.#held.entries.values()];
  }

  /** Undefined for one that has gone, or that the budget has no room for. */
  granted(id: string): PlacedEntry | undefined {
    return (this.#claims.get(id)?.claim.isGranted ?? true) ? this.get(id) : undefined;
  }

  /** The ids of those that have come, gone, changed or moved since the last call. */
  takeChanged(): Set<string> {
    if (this.#changed.size === 0) return this.#changed;
    for (const id of [...this.#changed]) this.#claim(id);
    this.#budget.settle();
    const changed = this.#changed;
    this.#changed = new Set();
    return changed;
  }

  /** For a change that no edit of its own record caused, which may come after the entities' turn in an update. */
  #notice(id: string): void {
    if (this.#changed.size === 0) this.needs.context.requestFrame();
    this.#changed.add(id);
  }

  #read(id: string, poses: Poses): void {
    const { context, types } = this.needs;
    const record = context.document.get(entityKind, id);
    const matrix = poses.matrixOf(id);
    this.#changed.add(id);
    if (!record || !matrix) this.own.delete(id);
    else {
      const modAt = (path: readonly string[]) => context.document.origin(entityKind, id, path)?.mod;
      this.own.set(id, { id, record, matrix, type: types.get(record.type), owner: { kind: entityKind, id }, modAt });
    }
  }

  #claim(id: string): void {
    const entry = this.get(id);
    const terms = entry && this.#termsOf(entry);
    const before = this.#claims.get(id);
    if (before?.claim.isCurrent && isEqual(before.terms, terms)) return;
    before?.claim.release();
    this.#claims.delete(id);
    if (!entry || !terms) return;
    const onChange = () => this.#notice(id);
    const { kind, id: ownerId } = entry.owner;
    const place = this.own.has(id) ? { paths: [['type']] } : { part: id };
    this.#claims.set(id, { terms, claim: this.#budget.claim({ kind, id: ownerId, ...place, ...terms, onChange }) });
  }

  #termsOf(entry: PlacedEntry) {
    const prefab = entry.type?.given.prefab;
    const model = prefab === undefined ? undefined : this.needs.placements.prefabs.get(prefab);
    // The world has counted one that is inside a prefab.
    const entities = Number(this.own.has(entry.id));
    // Each copy is drawn by itself, so a mod's all count as clones.
    const drawing = model && { ...costOfCopy(model), ...(entry.modAt(['type']) !== undefined && { clones: 1 }) };
    return { title: `Entity "${nameOf(entry)}"`, cost: { entities, ...drawing } };
  }
}
