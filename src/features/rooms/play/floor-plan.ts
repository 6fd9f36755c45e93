import type { Vec3 } from 'midplay';
import { outlineOf } from '../faces';
import type { PlacedRoom } from '../layout';
import type { RoomsRuntime } from '../link';
import { add, toWorld, turned } from '../pose';
import { boxAround, prismsOf } from '../prism';
import { remember } from '../remember';
import type { RoomShape } from '../shape';
import type { Visitor } from './visitor';

/** One room on a floor plan. Points are x and z in turn. */
export interface PlannedRoom {
  readonly id: string;
  /** Convex polygons, which together are its floor. */
  readonly floors: readonly (readonly number[])[];
  /** The lines round them. */
  readonly walls: readonly (readonly number[])[];
  /** A line across each door that is joined. */
  readonly doors: readonly (readonly number[])[];
  /** `glimpsed` is next to one that has been visited. While the editor has the input, none is `unseen`. */
  readonly state: 'current' | 'visited' | 'glimpsed' | 'unseen';
  /** Whether it lies wholly above or below the player's room. */
  readonly isOnOtherStorey: boolean;
}

/** The rooms as seen from above. A HUD's `minimap.plan` takes it, and then follows it. */
export interface FloorPlan {
  /** It stays the same array until the plan changes. */
  readonly rooms: readonly PlannedRoom[];
}

const flat = (points: readonly Vec3[]) => points.flatMap(([x, , z]) => [x, z]);

export function createFloorPlan(runtime: RoomsRuntime, visitor: Visitor): FloorPlan {
  const { layout } = runtime;

  const wallsByShape = new WeakMap<RoomShape, readonly (readonly Vec3[])[]>();

  function drawingOf({ id, room, prisms, doors }: PlacedRoom) {
    const { shape } = runtime.measured(room.prefab);
    const walls = wallsByShape.get(shape) ?? outlineOf(prismsOf(shape));
    wallsByShape.set(shape, walls);
    const { min, max } = boxAround(prisms);
    const halfDoor = Math.min(max[0] - min[0], max[2] - min[2]) / 6;
    const joined = doors.filter((door) => layout.partnerOf(door) && Math.abs(door.direction[1]) < 0.9);
    return {
      id,
      low: min[1],
      high: max[1],
      neighbours: layout.neighboursOf(id),
      floors: prisms.map(({ corners }) => flat(corners)),
      walls: walls.map((ends) => flat(ends.map((end) => toWorld(room, end)))),
      doors: joined.map(({ position, direction }) =>
        flat([-halfDoor, halfDoor].map((aside) => add(position, turned(direction, 90), aside))),
      ),
    };
  }

  const outlines = remember(
    () => [layout.version],
    () =>
      [...layout.rooms.values()]
        .filter(({ room, prisms }) => prisms.length > 0 && !runtime.measured(room.prefab).isWall)
        .map(drawingOf)
        .sort((a, b) => a.low - b.low || (a.id < b.id ? -1 : 1)),
  );

  const rooms = remember(
    () => [outlines(), visitor.version],
    () => {
      const { visited, room } = visitor;
      const here = outlines().find(({ id }) => id === room);
      return outlines().map(({ id, low, high, neighbours, ...lines }): PlannedRoom => {
        const isGlimpsed = visitor.isEditing || neighbours.some((other) => visited.has(other));
        const state = id === room ? 'current' : visited.has(id) ? 'visited' : isGlimpsed ? 'glimpsed' : 'unseen';
        const isOnOtherStorey = here !== undefined && (low >= here.high - 1e-3 || high <= here.low + 1e-3);
        return { id, ...lines, state, isOnOtherStorey };
      });
    },
  );
  return {
    get rooms() {
      return rooms();
    },
  };
}
