import type { Vector3 } from 'three';
import type { Measured } from './drop';
import { spanOf } from './hull';
import type { Shift } from './shift';

export type Side = 'min' | 'centre' | 'max';

const sideOf = ({ min, max }: { min: number; max: number }, side: Side) =>
  ({ min, centre: (min + max) / 2, max })[side];

/** Brings one side of each thing to that side of them all. */
export function alignShifts(things: readonly Measured[], axis: Vector3, side: Side): Shift[] {
  const all = things.flatMap(({ hull }) => hull);
  const line = sideOf(spanOf(all, axis), side);
  return things.map((thing) => ({
    ...thing,
    by: axis.clone().multiplyScalar(line - sideOf(spanOf(thing.hull, axis), side)),
  }));
}

/** Leaves equal gaps between things. The first and the last stay where they are. */
export function distributeShifts(things: readonly Measured[], axis: Vector3): Shift[] {
  const row = things
    .map((thing) => ({ thing, ...spanOf(thing.hull, axis) }))
    .sort((a, b) => sideOf(a, 'centre') - sideOf(b, 'centre'));
  const filled = row.reduce((sum, { min, max }) => sum + max - min, 0);
  let next = row[0]?.min ?? 0;
  const gap = ((row.at(-1)?.max ?? 0) - next - filled) / (row.length - 1);
  return row.map(({ thing, min, max }) => {
    const by = axis.clone().multiplyScalar(next - min);
    next += max - min + gap;
    return { ...thing, by };
  });
}
