import type { RoomShape, Socket } from '../shape';
import { type Passage, passagesThrough } from './corridor';
import type { GenerateOptions } from './options';

/** A prefab, and how much of it a dungeon is to have. */
export interface Stocked {
  readonly id: string;
  readonly shape: RoomShape;
  readonly sockets: readonly Socket[];
  readonly passages: readonly Passage[];
  readonly weight: number;
  readonly least: number;
  readonly most: number;
}

/** In the order of their ids and their sockets' names, so that the order in which they were written changes nothing. */
export function stockOf({ shapes, prefabs = {}, start, end, keep = {} }: GenerateOptions): Stocked[] {
  const byName = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]) => (a < b ? -1 : 1);
  const hasStart = Object.values(keep).some((room) => room.start);
  const hasOthers = Object.keys(shapes).some((id) => id !== start && id !== end && (prefabs[id]?.weight ?? 1) > 0);
  return Object.entries(shapes)
    .sort(byName)
    .map(([id, given]) => {
      const shape = { ...given, sockets: Object.fromEntries(Object.entries(given.sockets).sort(byName)) };
      const roles = Number(id === start && !hasStart) + Number(id === end);
      const usual = (id === start || id === end) && hasOthers ? 0 : 1;
      const { weight = usual, least = 0, most = Infinity } = (Object.hasOwn(prefabs, id) && prefabs[id]) || {};
      const passages = weight > 0 || least > roles ? passagesThrough(id, shape) : [];
      const limit = weight > 0 ? most : Math.min(most, Math.max(least, roles));
      return {
        id,
        shape,
        sockets: Object.values(shape.sockets),
        passages,
        weight,
        least: Math.max(least, roles),
        most: limit,
      };
    });
}
