import type { FeatureContext } from 'midplay';
import { type Amounts, type Budget, type Claim, useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import type { DeclaredType } from '../declared-types';
import { type Entry, nameOf } from '../entry';
import { entityKind } from '../kind';

/** An entry as a renderer's ensemble lists it, with where it stands. */
export type Listed = Entry<DeclaredType>;

/** Every entity that the level holds, and which of them the budget has room for. */
export class Roster<Placed extends Listed> {
  /** Those with a record of their own. */
  readonly own = new Map<string, Placed>();
  /** Those inside placed prefabs. Whoever changes it calls `notice`. */
  readonly held = new Map<string, Placed>();
  readonly #budget: Budget;
  readonly #claims = new Map<string, { claim: Claim; terms: unknown }>();
  #changed = new Set<string>();

  constructor(
    private readonly context: FeatureContext,
    private readonly drawing: { costOf(entry: Placed): Amounts | undefined },
  ) {
    this.#budget = useBudget(context);
  }

  get(id: string): Placed | undefined {
    return this.own.get(id) ?? this.held.get(id);
  }

  all(): Placed[] {
    return [...this.own.values(), ...this.held.values()];
  }

  /** Undefined for one that has gone, or that the budget has no room for. */
  granted(id: string): Placed | undefined {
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
  notice(id: string): void {
    if (this.#changed.size === 0) this.context.requestFrame();
    this.#changed.add(id);
  }

  /** Takes up a record as it is now. `place` adds its type and where it stands. */
  read(id: string, place: (entry: Omit<Entry, 'type'>) => Placed | undefined): void {
    const { document } = this.context;
    const record = document.get(entityKind, id);
    const modAt = (path: readonly string[]) => document.origin(entityKind, id, path)?.mod;
    const entry = record && place({ id, record, owner: { kind: entityKind, id }, modAt });
    this.#changed.add(id);
    if (entry) this.own.set(id, entry);
    else this.own.delete(id);
  }

  #claim(id: string): void {
    const entry = this.get(id);
    const terms = entry && this.#termsOf(entry);
    const before = this.#claims.get(id);
    if (before?.claim.isCurrent && isEqual(before.terms, terms)) return;
    before?.claim.release();
    this.#claims.delete(id);
    if (!entry || !terms) return;
    const onChange = () => this.notice(id);
    const { kind, id: ownerId } = entry.owner;
    const place = this.own.has(id) ? { paths: [['type']] } : { part: id };
    this.#claims.set(id, { terms, claim: this.#budget.claim({ kind, id: ownerId, ...place, ...terms, onChange }) });
  }

  #termsOf(entry: Placed) {
    // The world has counted one that is inside a prefab.
    const entities = Number(this.own.has(entry.id));
    return { title: `Entity "${nameOf(entry)}"`, cost: { entities, ...this.drawing.costOf(entry) } };
  }
}
