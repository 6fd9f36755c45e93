import { isEqual } from 'midplay/json';
import type { Entry } from '../entry';
import type { Wire } from '../kind';
import { type End, sourceOf } from './ends';

/** A wire in play. An edit of the wire replaces it. */
export interface LiveWire {
  readonly id: string;
  readonly wire: Wire;
  /** The entity whose record has it. */
  holder: Entry;
  /** Whether a mod had added or changed it when it came into play. */
  readonly isModded: boolean;
  /** Whether it is to fire only once, and has. */
  isSpent: boolean;
  isGone: boolean;
  /** The game time at which it was last set off or did its action. */
  firedAt: number;
}

const keyOf = ({ sort, id = '' }: End, event: string) => JSON.stringify([sort, id, event]);
const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The level's wires, by what holds them and by what sets them off. */
export class LiveWires {
  readonly #byHolder = new Map<string, ReadonlyMap<string, LiveWire>>();
  readonly #bySource = new Map<string, Set<LiveWire>>();
  readonly #sorted = new Map<string, readonly LiveWire[]>();

  all(): LiveWire[] {
    return [...this.#byHolder.values()].flatMap((wires) => [...wires.values()]);
  }

  get(holder: string, id: string): LiveWire | undefined {
    return this.#byHolder.get(holder)?.get(id);
  }

  /** In the order of their ids, which doesn't depend on the order of edits. */
  from(source: End, event: string): readonly LiveWire[] {
    const key = keyOf(source, event);
    const wires = this.#bySource.get(key);
    if (!wires) return [];
    const sorted =
      this.#sorted.get(key) ?? [...wires].sort((a, b) => compare(a.holder.id, b.holder.id) || compare(a.id, b.id));
    this.#sorted.set(key, sorted);
    return sorted;
  }

  /** Takes up an entity's wires as they now are. Returns whether any has gone or changed. */
  set(id: string, holder: Entry | undefined): boolean {
    const before = this.#byHolder.get(id);
    const now = new Map<string, LiveWire>();
    if (holder) {
      for (const [wireId, wire] of Object.entries(holder.record.wires)) {
        const kept = before?.get(wireId);
        now.set(
          wireId,
          kept && isEqual(kept.wire, wire) ? Object.assign(kept, { holder }) : this.#add(wireId, wire, holder),
        );
      }
    }
    if (now.size > 0) this.#byHolder.set(id, now);
    else this.#byHolder.delete(id);
    const gone = [...(before?.values() ?? [])].filter((live) => now.get(live.id) !== live);
    for (const live of gone) this.#remove(live);
    return gone.length > 0;
  }

  #add(id: string, wire: Wire, holder: Entry): LiveWire {
    const isModded = holder.modAt(['wires', id]) !== undefined;
    const live = { id, wire, holder, isModded, isSpent: false, isGone: false, firedAt: -Infinity };
    const key = keyOf(sourceOf(wire, holder.id), wire.on);
    this.#bySource.set(key, (this.#bySource.get(key) ?? new Set<LiveWire>()).add(live));
    this.#sorted.delete(key);
    return live;
  }

  #remove(live: LiveWire): void {
    const key = keyOf(sourceOf(live.wire, live.holder.id), live.wire.on);
    const others = this.#bySource.get(key);
    live.isGone = true;
    this.#sorted.delete(key);
    others?.delete(live);
    if (others?.size === 0) this.#bySource.delete(key);
  }
}
