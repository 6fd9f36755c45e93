import { type Cell, keyOfCell, stepped } from '../../kit/tiling';
import type { PlacedRoom } from '../../layout';
import type { RoomsRuntime } from '../../link';
import { add, apart } from '../../pose';
import { countOf, type Family, holds, type Sides, type Turned } from './family';
import type { Frame } from './frame';

export interface PathNeeds {
  readonly runtime: RoomsRuntime;
  readonly frame: Frame;
  readonly family: Family;
  readonly prefab: string;
  readonly turn: number;
  readonly mirrored?: boolean;
}

/** What a path puts in one cell. With neither a piece nor a reason, the one that is there will do. */
export interface PathCell {
  readonly cell: Cell;
  readonly piece?: Turned;
  readonly reason?: string;
}

/** Chooses and turns a piece for each cell of a path, so that it leads to its neighbours and to what it meets. */
export function planPath(needs: PathNeeds, path: readonly Cell[]): PathCell[] {
  const { runtime, frame, family, prefab, turn, mirrored } = needs;
  const { sides } = frame.tiling;
  const opposite = (side: number) => (side + sides.length / 2) % sides.length;

  /** The sides of a cell at which something outside it leads in. */
  function leadingInto(cell: Cell): Sides {
    return sides.reduce((found, { step }, side) => {
      const next = stepped(cell, step);
      const neighbour = frame.tileAt(runtime, next);
      const own = neighbour && family.sidesOf(neighbour.room);
      const leads =
        own === undefined ? !frame.isForWalls && hasDoorBetween(needs, cell, next) : holds(own, 1 << opposite(side));
      return leads ? found | (1 << side) : found;
    }, 0);
  }

  const wanted = new Map<string, { cell: Cell; sides: Sides }>();
  for (const [index, cell] of path.entries()) {
    const beside = [path[index - 1], path[index + 1]].flatMap((other) => (other ? keyOfCell(other) : []));
    const along = sides.reduce(
      (all, { step }, side) => (beside.includes(keyOfCell(stepped(cell, step))) ? all | (1 << side) : all),
      0,
    );
    wanted.set(keyOfCell(cell), { cell, sides: along | (wanted.get(keyOfCell(cell))?.sides ?? 0) });
  }

  function choose(cell: Cell, along: Sides, there: PlacedRoom | undefined): PathCell {
    const has = there && family.sidesOf(there.room);
    // A piece keeps the joins that it has, and the end of a path joins whatever leads to it.
    const kept = countOf(along) < 2 ? leadingInto(cell) : has && has & leadingInto(cell);
    const needed = along | (kept ?? 0);
    const chosen = family.pieceFor(needed, { turn, mirrored, only: prefab });
    if (path.length === 1) return { cell, piece: chosen ?? family.pieceFor(0, { turn, mirrored, only: prefab }) };
    if (has !== undefined && holds(has, needed)) {
      return chosen && chosen.spare === countOf(has) - countOf(needed) ? { cell, piece: chosen } : { cell };
    }
    // A loose end runs straight on, so that it can be taken up again.
    const isLoose =
      countOf(needed) === 1 && !(frame.isForWalls && family.pieceFor(needed, { turn, mirrored })?.spare === 0);
    const straight = isLoose
      ? family.pieceFor(needed | (1 << opposite(Math.log2(needed))), { turn, mirrored })
      : undefined;
    const piece = straight ?? family.pieceFor(needed, { turn, mirrored });
    return piece
      ? { cell, piece }
      : { cell, reason: `The kit has no ${countOf(needed) > 2 ? 'such junction' : 'such corner'}.` };
  }
  return [...wanted.values()].map(({ cell, sides }) => choose(cell, sides, frame.tileAt(runtime, cell)));
}

/** Whether a room that is no tile of the path's, such as a hall, has a door of its own in the side between two cells. */
function hasDoorBetween({ runtime, frame }: PathNeeds, cell: Cell, next: Cell): boolean {
  const centre = frame.centreOf(cell);
  const sill = add(centre, add(frame.centreOf(next), centre, -1), 0.5);
  const near = frame.tiling.size / 100;
  const own = frame.tileAt(runtime, cell);
  return runtime.layout
    .around(sill, near)
    .filter((other) => other !== own && runtime.measured(other.room.prefab).hasOwnDoors && !frame.tileAt(runtime, next))
    .some(({ doors }) => doors.some(({ position }) => apart(position, sill) < near));
}
