import { newId } from 'midplay';
import type { Command, Item } from 'midplay/editor/shell';
import { isObject, type JsonObject, toJson, valueAt } from 'midplay/json';
import { prefabKind } from 'midplay/world';
import { composePrefab } from 'midplay/world/tool';
import { Vector3 } from 'three';
import * as v from 'valibot';
import { counted } from '../../generator/options';
import { roomKind } from '../../kind';
import type { PlacedRoom } from '../../layout';
import { frameOf } from '../../matrix';
import { add, apart, fromWorld, type Pose, rounded, tidy } from '../../pose';
import { boxAround, depthBetween } from '../../prism';
import { doorIcon, markUp } from '../markup';
import { whyNotMarkable } from '../markup/writing';
import { type RoomsToolState, writePose } from '../state';
import { isWall, markupOf, type Piece, pivotOf } from './pieces';

const thingKinds = ['props', 'entities', 'groups'];

function objectOf(value: unknown): JsonObject {
  const json = toJson(value);
  return isObject(json) ? json : {};
}

async function makeRoom(state: RoomsToolState): Promise<void> {
  const { tool, runtime } = state;
  const { nameOf } = runtime.placements.prefabs;
  const selected = state.selected.flatMap((id) => runtime.layout.rooms.get(id) ?? []);
  const walls = wallsOn(state, selected);
  const placed = [...selected, ...walls];
  const pivot =
    placed.length > 0
      ? pivotOf(
          runtime,
          placed.map(({ room }) => room),
        )
      : footOfSelection(state);
  const pieces = placed.map((each, index): Piece => {
    const pose = tidy({ position: fromWorld(pivot, each.room.position), yaw: each.room.yaw - pivot.yaw });
    return {
      placed: each,
      pose,
      id: `${nameOf(each.room.prefab)
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .slice(0, 24)}-${index + 1}`,
    };
  });
  const chosen = tool.selection.items.filter(({ kind }) => kind !== roomKind);
  const inside = placed.flatMap(({ id }) => runtime.children.in(id));
  const loose = looseThingsOn(state, placed);
  const form = { takesLoose: true };
  const props = pieces.map(({ id, placed: { room }, pose }) => {
    const fields = {
      name: room.name || undefined,
      position: pose.position,
      rotation: pose.yaw ? [0, pose.yaw, 0] : undefined,
    };
    return [id, { ...objectOf(fields), prefab: room.prefab }] as const;
  });
  const markup = pieces.length > 0 ? markupOf(runtime, pieces, pivot) : { sides: false };
  if (!v.is(prefabKind.schema, { room: objectOf(markup) })) {
    throw new Error('These have too many doors or boxes for one room. Make it of fewer pieces.');
  }
  const roomId = newId();
  const prefab = await composePrefab(tool, {
    title: 'Make a room',
    text: 'These become one room, to place and generate from as often as you like. You mark its doors next.',
    answer: 'Make room',
    name: 'Room',
    isShared: true,
    form(panel) {
      if (walls.length > 0) panel.note(`It also takes ${counted(walls.length, 'wall')} on its floors.`);
      if (loose.length === 0) return;
      const names = [...new Set(loose.slice(0, 4).map(tool.titleOf))].join(', ') + (loose.length > 4 ? '…' : '');
      panel.state(form).toggle('takesLoose', { label: 'With its things' });
      panel.note(`${counted(loose.length, 'thing')} on its floor: ${names}`);
    },
    things: () => [...chosen, ...inside, ...(form.takesLoose ? loose : [])].map(({ kind, id }) => ({ kind, id })),
    frame: frameOf(pivot),
    root: runtime.placements.root,
    props: Object.fromEntries(props),
    // A box round each piece would fill its doorways.
    fields: { collider: 'mesh', room: objectOf(markup) },
    replace(tx, prefab) {
      for (const { id } of placed) tx.remove(roomKind, id);
      const flags = {
        start: placed.some(({ room }) => room.start) || undefined,
        pinned: placed.some(({ room }) => room.pinned) || undefined,
      };
      tx.add(roomKind, roomId, { prefab, ...flags });
      writePose(tx, roomId, tidy(pivot));
    },
  });
  if (prefab === undefined) return;
  // The brush that laid its floors isn't the one for the room.
  state.choice.brush = undefined;
  markUp(state, roomId);
}

/** The other walls that stand on some floors or on their edges. They would be left inside the new room. */
function wallsOn(state: RoomsToolState, pieces: readonly PlacedRoom[]): PlacedRoom[] {
  const { runtime } = state;
  const floors = pieces.filter(({ room }) => !isWall(runtime, room));
  const standsOn = (floor: PlacedRoom, { id, room }: PlacedRoom) =>
    isWall(runtime, room) &&
    !room.mirrored &&
    !state.whyFixed(id) &&
    floor.prisms.some((prism) => depthBetween(prism, { corners: [room.position], height: 0 }) > -1e-3);
  const walls = floors.flatMap((floor) => runtime.layout.near(floor.reach).filter((other) => standsOn(floor, other)));
  return [...new Set(walls)].filter((wall) => !pieces.includes(wall));
}

/** The props, entities and groups that stand on some pieces and are inside nothing. A box selects only the pieces. */
function looseThingsOn({ tool, viewport, space, runtime }: RoomsToolState, pieces: readonly PlacedRoom[]): Item[] {
  const { document, selection } = tool;
  const floors = pieces.filter(({ room }) => !isWall(runtime, room)).flatMap(({ prisms }) => prisms);
  const { min, max } = boxAround(pieces.flatMap(({ prisms }) => prisms));
  const width = Math.max(max[0] - min[0], max[2] - min[2]);
  const height = Math.max(max[1] - min[1], width / 4);
  function standsOnIt(item: Item): boolean {
    const box = viewport.boundsOf(item);
    const middle = space.fromWorld(box.getCenter(new Vector3()));
    const plumb = { corners: [add(middle, [0, -height, 0])], height };
    const isSmall = !box.isEmpty() && apart(space.fromWorld(box.min), space.fromWorld(box.max)) <= 2 * width;
    return isSmall && floors.some((floor) => depthBetween(floor, plumb) >= 0);
  }
  const isLoose = (item: Item) =>
    !valueAt(document.get(item.kind, item.id), ['parent']) &&
    !selection.has(item) &&
    !selection.isLocked(item) &&
    !selection.isHidden(item);
  return document.kinds
    .filter((kind) => thingKinds.includes(kind.name))
    .flatMap((kind) => tool.ids(kind).map((id) => ({ kind, id })))
    .filter((item) => isLoose(item) && standsOnIt(item));
}

/** For a room that is made of props alone. */
function footOfSelection({ tool, viewport, space }: RoomsToolState): Pose {
  const boxes = tool.selection.items.map((item) => viewport.boundsOf(item)).filter((box) => !box.isEmpty());
  const { min, max } = boxAround(
    [],
    boxes.flatMap((box) => [space.fromWorld(box.min), space.fromWorld(box.max)]),
  );
  return {
    position: boxes.length > 0 ? rounded([(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2], 1e3) : [0, 0, 0],
    yaw: 0,
  };
}

/** Registers "Make room", which turns the selection into a room prefab. */
export function addMaking(state: RoomsToolState): Command {
  const { tool } = state;
  const { selection } = tool;
  const canBePart = ({ kind }: Item) => kind === roomKind || thingKinds.includes(kind.name);
  return tool.command({
    name: 'rooms.make',
    label: 'Make room…',
    hint: 'Turn these pieces, with the props and entities in them, into one room prefab',
    icon: doorIcon,
    inEveryTool: true,
    when: () => selection.items.some(canBePart),
    disabled: () =>
      whyNotMarkable(tool) ??
      tool.cannotAdd(roomKind) ??
      (selection.items.every(canBePart) ? undefined : 'A room is made of rooms, props, entities and groups.') ??
      (selection.items.some((item) => selection.isLocked(item)) ? 'Unlock it first.' : undefined) ??
      (state.roomsOf(state.selected).some(({ mirrored }) => mirrored) &&
        'A prefab can’t hold a mirrored piece. Mirror it back first.'),
    run: () => makeRoom(state),
  });
}
