import { defineTool, type Panel, type Tool } from 'midplay/editor/shell';
import { portraitOf } from 'midplay/world/tool';
import { Ray, Vector3 } from 'three';
import { roomKind } from '../kind';
import { roomsLink } from '../link';
import { addArranging } from './arranging';
import { fitsAtDoor } from './fitting';
import { paintRooms } from './paint';
import { Placing } from './placing';
import { addRoomBody } from './room-body';
import { RoomsToolState } from './state';
import { addSurvey, describeRoom } from './survey';

const icon = 'M8 6V2.5H2v7h6V9M8 4.5h6v9H8V9.5';

function listPrefabs(panel: Panel, state: RoomsToolState): void {
  const { tool, viewport, runtime } = state;
  const ghostOf = (prefab: string) => new Placing(state, [{ prefab }], prefab);
  const fitAtChosenDoor = ({ group }: Placing) =>
    state.door && fitsAtDoor(runtime, group, state.door, 0).find(({ reason }) => !reason);
  const isBeingPlaced = (id: string) => viewport.mode instanceof Placing && viewport.mode.prefab === id;

  panel.note(() => state.door && 'These fit the chosen door. Click one to put it there.');
  panel.actions({
    label: 'Show all prefabs',
    when: () => !!state.door,
    run: () => Object.assign(state, { door: undefined }),
  });
  panel.palette({
    label: 'Room prefabs',
    get empty() {
      return state.door ? 'Nothing fits there.' : 'The game has given no prefabs. Pass them to rooms({ prefabs }).';
    },
    watch: () => runtime.placements.prefabs.version,
    tiles: () =>
      runtime.prefabIds
        .filter((id) => !state.door || fitAtChosenDoor(ghostOf(id)))
        .map((id) => ({
          id,
          label: runtime.placements.prefabs.nameOf(id),
          version: runtime.measured(id),
          picture: () => viewport.thumbnail(portraitOf(runtime.measured(id).alone).copy().object),
        })),
    isChosen: isBeingPlaced,
    choose(id) {
      const refusal = tool.cannotAdd(roomKind);
      if (refusal) return tool.notify(refusal);
      const placing = ghostOf(id);
      const fit = fitAtChosenDoor(placing);
      if (fit) placing.place(fit);
      tool.selection.set([]);
      viewport.mode = isBeingPlaced(id) && !fit ? undefined : placing;
    },
    drop: (id, event) => ghostOf(id).click(viewport.pointerAt(event)),
  });
}

/** Registers the work plane's keys. Returns what lists its section. */
function addPlane(state: RoomsToolState): (panel: Panel) => void {
  const { tool, viewport, plane } = state;
  const climb = (name: string, label: string, keys: string, way: number) => {
    const next = () =>
      state
        .storeys()
        .filter((height) => (height - plane.height) * way > 0.1)
        .at(way > 0 ? 0 : -1);
    const disabled = () =>
      next() === undefined && `No room or door is ${way > 0 ? 'higher' : 'lower'}. Type a height instead.`;
    return tool.command({ name, label, keys, disabled, run: () => Object.assign(plane, { height: next() }) });
  };
  const storeys = [
    climb('rooms.storeyDown', 'Storey down', 'BracketLeft', -1),
    climb('rooms.storeyUp', 'Storey up', 'BracketRight', 1),
  ];
  const toGround = tool.command({
    name: 'rooms.planeToGround',
    label: 'To the ground',
    hint: 'Put the work plane on the ground under the pointer, or in the middle of the view',
    keys: 'KeyV',
    run() {
      const eye = viewport.camera.getWorldPosition(new Vector3());
      const ray = viewport.pointer?.ray ?? new Ray(eye, viewport.aim.point.sub(eye).normalize());
      const height = plane.groundUnder(ray, viewport.mode instanceof Placing ? viewport.mode.slab : 0);
      if (height !== undefined) plane.height = height;
      else tool.notify('There is no ground there. Look below the horizon.');
    },
  });
  return (panel) =>
    panel.section('Work plane', (section) => {
      const height = { get: () => plane.height, set: (height: number) => void Object.assign(plane, { height }) };
      section.number(height, { label: 'Height', hint: 'Where a room goes when it isn’t at a door' });
      section.state(plane).toggle('followsGround', {
        label: 'Follow ground',
        hint: 'Stand a room on the ground, wherever there is some. Choosing a height turns this off',
      });
      section.actions(...storeys, toGround);
      section.state(plane).toggle('hidesAbove', { label: 'Hide above', hint: 'Hide the floors above the work plane' });
      section.state(viewport.snap).toggle('isOn', { label: 'Grid', hint: 'Hold X to invert it' });
      section.state(viewport.snap).number('grid', { label: 'Grid size', min: 0.001, when: ({ isOn }) => isOn });
    });
}

/** Snaps room prefabs door to door. */
export const roomsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'rooms',
  label: 'Rooms',
  icon,
  feature: roomsLink,
  kinds: [roomKind],
  start(tool, runtime) {
    const state = new RoomsToolState(tool, runtime);
    const { viewport } = state;
    addRoomBody(state);
    tool.outline(roomKind, { label: 'Rooms', icon, describe: (id) => describeRoom(state, id) });
    tool.inspector(roomKind, addArranging(state));
    const sections = [addPlane(state), addSurvey(state)];
    tool.command({
      name: 'rooms.deselectDoor',
      label: 'Deselect door',
      keys: 'Escape',
      when: () => !!state.door && !viewport.mode,
      run: () => Object.assign(state, { door: undefined }),
    });
    tool.onUpdate(() => {
      if (viewport.mode instanceof Placing) state.fit = viewport.mode.follow(viewport.pointer);
    });
    viewport.draw((pen) => paintRooms(state, state.space.pen(pen)));
    tool.hint(() =>
      state.selected.length
        ? 'Drag the selection to another door. R turns it, and Ctrl+D picks up a copy.'
        : 'Click a prefab to place it, a free door to see what fits there, or a room to select it.',
    );
    tool.panel((panel) => {
      listPrefabs(panel, state);
      for (const list of sections) list(panel);
    });
  },
});
