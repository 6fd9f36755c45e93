import type { Wire } from '../../kind';
import type { Ensemble } from '../../play/ensemble';
import type { Listed } from '../../play/roster';
import { type End, sourceOf, targetOf } from '../../wires/ends';

export interface HeldWire {
  readonly holder: Listed;
  readonly id: string;
  readonly wire: Wire;
  readonly source: End;
  readonly target: End;
}

/** In the order of their events, and then of their delays. */
export function wiresOf(holder: Listed): HeldWire[] {
  return Object.entries(holder.record.wires)
    .map(([id, wire]) => ({ holder, id, wire, source: sourceOf(wire, holder.id), target: targetOf(wire, holder.id) }))
    .sort((a, b) => a.wire.on.localeCompare(b.wire.on) || a.wire.delay - b.wire.delay || a.id.localeCompare(b.id));
}

/** The wires of at most so many other entities that end at one. */
export function wiresInto({ checks, roster }: Ensemble, id: string, mostHolders: number): HeldWire[] {
  const holders = checks.referrersOf(id, mostHolders + 1).filter((other) => other !== id);
  const wires = holders
    .sort()
    .flatMap((other) => roster.get(other) ?? [])
    .flatMap(wiresOf);
  return wires.filter(({ target }) => target.sort === 'entity' && target.id === id);
}
