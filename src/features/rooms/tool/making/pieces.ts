import type { Vec3 } from 'midplay';
import type { Room } from '../../kind';
import type { DoorMarkup, Markup, PartRole } from '../../kit/markup';
import { comesFirst, type Door, type PlacedRoom } from '../../layout';
import type { RoomsRuntime } from '../../link';
import { add, apart, fromWorld, type Pose, rounded, tidy, turned } from '../../pose';
import { boxAround } from '../../prism';
import type { Box } from '../../shape';

/** A placed room that is to be a part of a new one. */
export interface Piece {
  readonly placed: PlacedRoom;
  /** Its id among the new prefab's props. */
  readonly id: string;
  /** About the new pivot. */
  readonly pose: Pose;
}

export const isWall = (runtime: RoomsRuntime, { prefab }: Room) => runtime.measured(prefab).isWall;

/** That of the most central of the lowest floors, so that the new room lies on the same grid. */
export function pivotOf(runtime: RoomsRuntime, rooms: readonly Room[]): Pose {
  const floors = rooms.filter((room) => !isWall(runtime, room));
  const among = floors.length > 0 ? floors : rooms;
  const { min, max } = boxAround(
    [],
    among.map(({ position }) => position),
  );
  const middle: Vec3 = [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2];
  const rank = ({ position }: Room) => (position[1] - min[1]) * 1e3 + apart(position, middle);
  const { position = min, yaw = 0, prefab = '' } = among.toSorted((a, b) => rank(a) - rank(b))[0] ?? {};
  const turn = runtime.measured(prefab).footprint?.tiling.turn ?? 90;
  return { position, yaw: yaw - Math.round(yaw / turn) * turn };
}

/** The doors that its pieces were given. One that joins two of them stays open for good. */
function doorsOf(runtime: RoomsRuntime, pieces: readonly Piece[], pivot: Pose): Record<string, DoorMarkup> {
  const { layout } = runtime;
  const measuredOf = ({ room }: Door) => runtime.measuredRoom(room);
  const inside = new Set(pieces.map(({ placed }) => placed.id));
  const doors = pieces.flatMap(({ placed, id }) => {
    const { marked, addresses, hasOwnDoors } = runtime.measured(placed.room.prefab);
    const partsOf = (name: string) => {
      const paths = (role: PartRole) => marked.nodesOf(role, name).map((node) => `${id}/${addresses.get(node)?.path}`);
      return { open: paths('open'), closed: paths('closed') };
    };
    const fixed = Object.entries(runtime.prefabs.markupOf(placed.room.prefab)?.doors ?? {}).flatMap(([name, door]) =>
      door.fixed ? [[`${id}/${name}`, { ...partsOf(name), fixed: door.fixed }] as const] : [],
    );
    const live = (hasOwnDoors ? placed.doors : []).map((door): readonly [string, DoorMarkup] => {
      const name = `${id}/${door.socket}`;
      const partner = layout.partnerOf(door);
      if (partner && inside.has(partner.room)) {
        const showsIt = comesFirst(door, partner) || !measuredOf(partner).doors.get(partner.socket)?.open;
        return [name, { ...partsOf(door.socket), fixed: showsIt ? 'open' : 'bare' }];
      }
      const direction = rounded(turned(door.direction, -pivot.yaw), 1e12);
      return [
        name,
        { ...partsOf(door.socket), position: rounded(fromWorld(pivot, door.position)), direction, type: door.type },
      ];
    });
    return [...fixed, ...live];
  });
  return Object.fromEntries(doors);
}

/** A piece's boxes about the new pivot. A box turns about the pivot, so it is moved in its own axes. */
function boxesOf(runtime: RoomsRuntime, { placed, pose }: Piece): Box[] {
  return runtime.measured(placed.room.prefab).boxes.map(({ min, max, yaw: own = 0 }) => {
    const { yaw } = tidy({ ...pose, yaw: pose.yaw + own });
    const shift = turned(pose.position, -yaw);
    return { min: rounded(add(min, shift)), max: rounded(add(max, shift)), ...(yaw && { yaw }) };
  });
}

export function markupOf(runtime: RoomsRuntime, pieces: readonly Piece[], pivot: Pose): Markup {
  const measured = pieces.map(({ placed }) => runtime.measured(placed.room.prefab));
  const tiling = measured[0]?.footprint?.tiling;
  const isTiled = measured.every(({ footprint }) => tiling?.matches(footprint?.tiling));
  const doors = doorsOf(runtime, pieces, pivot);
  const hasDoors = Object.keys(doors).length > 0;
  const hasWalls = pieces.some(({ placed }) => isWall(runtime, placed.room));
  const floors = pieces.filter(({ placed }) => !isWall(runtime, placed.room));
  // Boxes that come from the grid follow later edits of the prefab, so they are stored only where it can't give them.
  const needsBoxes = !isTiled || measured.some(({ hasOwnBoxes }) => hasOwnBoxes);
  return {
    tile: isTiled ? tiling?.tile : undefined,
    sides: hasWalls || hasDoors ? false : undefined,
    doors: hasDoors ? doors : undefined,
    boxes: needsBoxes && floors.length > 0 ? floors.flatMap((piece) => boxesOf(runtime, piece)) : undefined,
  };
}
