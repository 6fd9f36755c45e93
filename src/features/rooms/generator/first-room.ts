import type { Vec3 } from 'midplay';
import type { PlacedRoom } from '../layout';
import { add } from '../pose';
import { axes } from '../shape';
import type { Growth } from './growth';
import { type GenerateOptions, quoted } from './options';
import { Shortfall, type Work } from './shortfall';

/** It looks for a free spot so many rooms' widths away from the origin, at most. */
const mostRings = 200;

const vectorOf = (along: (axis: 0 | 1 | 2) => number): Vec3 => [along(0), along(1), along(2)];

function originOf({ origin, bounds }: GenerateOptions): Vec3 {
  if (origin || !bounds) return origin ?? [0, 0, 0];
  return vectorOf((axis) => {
    const min = bounds.min[axis];
    const max = bounds.max[axis];
    if (min <= 0 && max >= 0) return 0;
    return Number.isFinite(min + max) && axis !== 1 ? (min + max) / 2 : Number.isFinite(min) ? min : max;
  });
}

/** What moves a room just inside the bounds. With `packs`, a whole number of it also fits between it and their corner. */
function shiftInside({ dungeon }: Growth, room: PlacedRoom, packs: boolean): Vec3 {
  const { bounds } = dungeon.options;
  const { min, max } = dungeon.spaceOf(room);
  return vectorOf((axis) => {
    if (!bounds) return 0;
    const inward = Math.max(bounds.min[axis] - min[axis], 0) + Math.min(bounds.max[axis] - max[axis], 0);
    const spare = (min[axis] + inward - bounds.min[axis]) % (max[axis] - min[axis]);
    return inward - (packs && axis !== 1 && Number.isFinite(spare) ? spare : 0);
  });
}

/** At the origin, and unless the caller chose that, further and further from it. Later attempts turn it too. */
function* spotsFor(growth: Growth, prefabs: readonly string[]): Generator<PlacedRoom> {
  const { dungeon, caution } = growth;
  const isFree = dungeon.options.origin === undefined;
  const yaw = 90 * (caution >> 1);
  const standAt = (prefab: string, position: Vec3) =>
    dungeon.stand(dungeon.nextId(), { name: '', prefab, position, yaw });
  const firsts = prefabs.map((prefab) => {
    const room = standAt(prefab, originOf(dungeon.options));
    return standAt(prefab, add(room.room.position, shiftInside(growth, room, isFree && caution % 2 === 1)));
  });
  yield* firsts;
  for (let ring = 1; isFree && ring <= mostRings; ring = Math.ceil(ring * 1.3)) {
    for (const room of firsts) {
      const { min, max } = dungeon.spaceOf(room);
      const width = Math.max(...axes.map((axis) => (axis === 1 ? 0 : max[axis] - min[axis])));
      // The more attempts were hemmed in, the further off it looks.
      const far = (ring + 2 * caution) * width;
      for (const x of [far, 0, -far]) {
        for (const z of [0, far, -far]) if (x || z) yield standAt(room.room.prefab, add(room.room.position, [x, 0, z]));
      }
    }
  }
}

/** Places the room that a dungeon with none kept begins with, and returns it. */
export function* placeFirstRoom(growth: Growth): Work<PlacedRoom> {
  const { dungeon } = growth;
  const { options } = dungeon;
  const prefabs = options.start === undefined ? [...growth.candidates(2)].map(({ id }) => id) : [options.start];
  for (const room of spotsFor(growth, prefabs.slice(0, 8))) {
    yield;
    if (dungeon.neighboursFor(room)?.length !== 0) continue;
    growth.add(room);
    return room;
  }
  const subject = options.start === undefined ? 'the first room' : `the start, ${quoted(options, options.start)}`;
  throw new Shortfall(`there is no place for ${subject}`);
}
