import type { Vec3 } from 'midplay';
import type { Pen } from 'midplay/editor/viewport';
import { Vector3 } from 'three';
import { type Door, standsBefore } from '../layout';
import { add, apart } from '../pose';
import type { Fit } from './fitting';
import { Generating } from './generating/generating';
import { highestOf } from './ground';
import type { Joining } from './joining';
import { Marking } from './markup/marking';
import { Placing } from './placing';
import { pinIcon, startIcon } from './roles';
import { colorOf, colors, itemOf, type RoomsToolState } from './state';
import { Painting } from './tiles/painting';

/** More marks than this would hide the level, so only those nearest the pointer are drawn. */
const mostDoors = 200;
/** A room's marks shrink once it is narrower on screen than this many CSS pixels. */
const roomyWidth = 60;

/** How large to draw a room's marks, from 0 to 1. */
function scaleOf({ runtime, viewport, space }: RoomsToolState, id: string): number {
  const reach = runtime.layout.rooms.get(id)?.reach;
  if (!reach) return 1;
  const { min, max } = reach;
  const onScreen = (point: Vec3) => viewport.project(space.toWorld(point)) ?? [0, 0];
  const width = Math.min(max[0] - min[0], max[2] - min[2]);
  const [x, y] = onScreen(min);
  const spans = [onScreen(add(min, [width, 0, 0])), onScreen(add(min, [0, 0, width]))];
  return Math.min(Math.max(...spans.map(([toX, toY]) => Math.hypot(toX - x, toY - y))) / roomyWidth, 1);
}

function paintDoors(state: RoomsToolState, joining: Joining, pen: Pen): void {
  const { viewport, space, runtime } = state;
  const placing = viewport.mode instanceof Placing ? viewport.mode : undefined;
  const growing =
    viewport.mode instanceof Generating && viewport.mode.settings.scope === 'door' ? viewport.mode : undefined;
  const all = !viewport.mode || placing || growing ? state.freeDoors() : [];
  const focus = space.ray(viewport.pointer?.ray ?? state.aim.rayAhead());
  const nearest = () =>
    all
      .map((door) => ({ door, gap: focus.distanceSqToPoint(new Vector3(...door.position)) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, mostDoors)
      .map(({ door }) => door);
  const eye = space.fromWorld(viewport.camera.getWorldPosition(new Vector3()));
  const leadsOut = (door: Door) =>
    !runtime.layout
      .around(door.position, 0)
      .some((room) => room.id !== door.room && !state.isWall(room.id) && standsBefore(room, door));
  const doors = (all.length > mostDoors ? nearest() : all).filter(leadsOut);

  for (const door of doors) {
    const fits = placing?.fitsAt(door);
    const isChosen = door === (placing?.door ?? growing?.destination.door ?? state.door);
    const color = placing ? (fits ? colors.snapped : '#8a90a6') : isChosen ? '#ffffff' : colors.door;
    const scale = scaleOf(state, door.room);
    const size = isChosen ? 9 : Math.max((placing ? (fits ? 7 : 3) : 6) * scale, 1.5);
    const tip = add(door.position, door.direction, apart(door.position, eye) / 40);
    if (isChosen || scale > 0.8) pen.line([door.position, tip], { color, width: size / 2.5 });
    const click = () => Object.assign(state, { door: isChosen ? undefined : door });
    const handling = growing
      ? { click: () => growing.growFrom(door) }
      : !placing && { click, drag: () => joining.drag(door) };
    pen.dot(door.position, { color, size, shape: 'diamond', ...handling });
    if (isChosen && door.type && !placing) pen.text(door.position, door.type);
  }
}

/** A patch of the work plane under a free ghost, which shows how high it is. */
function paintPlane({ viewport }: RoomsToolState, pen: Pen, { pose: { position } }: Fit, radius: number): void {
  const wanted = viewport.isSnapping ? viewport.snap.grid : radius / 2;
  const step = wanted * 2 ** Math.max(0, Math.ceil(Math.log2(radius / 4 / wanted)));
  const lines = Math.ceil((radius * 2.5) / step);
  const x = Math.round(position[0] / step) * step;
  const y = position[1];
  const z = Math.round(position[2] / step) * step;
  for (let line = -lines; line <= lines; line++) {
    const across = line * step;
    const along = Math.sqrt(lines * lines - line * line) * step;
    const stroke = { color: '#ffffff50', width: 1 };
    pen.line(
      [
        [x + across, y, z - along],
        [x + across, y, z + along],
      ],
      stroke,
    );
    pen.line(
      [
        [x - along, y, z + across],
        [x + along, y, z + across],
      ],
      stroke,
    );
  }
}

/** A ghost is drawn over the ground, so posts show how high that comes. Returns the words for it, if it is buried. */
function paintBurial(pen: Pen, { pose, buriedAt = [] }: Fit): string | false {
  const floor = pose.position[1];
  for (const [x, y, z] of buriedAt) {
    pen.line(
      [
        [x, floor, z],
        [x, y, z],
      ],
      { color: colors.buried },
    );
    pen.dot([x, y, z], { color: colors.buried, size: 3 });
  }
  return buriedAt.length > 0 && `${(highestOf(buriedAt) - floor).toFixed(1)} below the ground`;
}

/** A flag on the start, and a pin on each room that is pinned. */
function paintRoles(state: RoomsToolState, pen: Pen): void {
  for (const { id, room, reach } of state.marked().slice(0, mostDoors)) {
    const at = [(reach.min[0] + reach.max[0]) / 2, reach.max[1], (reach.min[2] + reach.max[2]) / 2] as const;
    const scale = scaleOf(state, id);
    const look = room.start
      ? { icon: startIcon, color: colors.snapped, size: 11 }
      : { icon: scale > 0.6 ? pinIcon : undefined, color: '#c9a2ff', size: Math.max(9 * scale, 2.5) };
    if (state.shows(id) && !(state.viewport.mode instanceof Generating && state.viewport.mode.going.includes(id)))
      pen.dot(at, look);
  }
}

export function paintRooms(state: RoomsToolState, joining: Joining, pen: Pen): void {
  const { fit, viewport, tool } = state;
  const { mode } = viewport;
  if (fit && mode instanceof Placing && !mode.door) paintPlane(state, pen, fit, mode.group.radius || 1);
  if (mode instanceof Painting) mode.paint(pen);
  if (!(mode instanceof Marking)) paintRoles(state, pen);
  paintDoors(state, joining, pen);
  joining.paint(pen);
  const words = fit && (fit.reason ?? (paintBurial(pen, fit) || (fit.joins > 1 && `Joins ${fit.joins} doors`)));
  if (fit && words) pen.text(fit.pose.position, words, colorOf(fit));

  // A grip for sliding the selection across its floor.
  const id = mode ? undefined : state.selected.at(-1);
  const [room] = id === undefined ? [] : state.roomsOf([id]);
  if (id !== undefined && room && !tool.selection.isLocked(itemOf(id))) pen.dot(room.position, { item: itemOf(id) });
}
