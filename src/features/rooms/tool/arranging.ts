import type { Binding, Command, Panel } from 'midplay/editor/shell';
import { listColliderChoice, prefabChoices } from 'midplay/world/tool';
import { roomKind } from '../kind';
import { add, type Pose } from '../pose';
import { explore } from '../routes';
import { fitInPlace } from './fitting';
import { turnOf } from './group';
import { mirrorRooms } from './mirroring';
import { Placing } from './placing';
import { MovingRooms } from './room-body';
import { itemOf, type RoomsToolState, writePose } from './state';
import { Painting } from './tiles/painting';

/** Registers the commands for the selected rooms. Returns what lists their fields. */
export function addArranging(state: RoomsToolState): (panel: Panel) => void {
  const { tool, viewport, runtime } = state;
  const none = () => !state.selected.length && 'Select a room first.';
  const cannotMove = () =>
    none() || (state.selected.some((id) => tool.selection.isLocked(itemOf(id))) && 'Unlock it first.');

  const held = () =>
    viewport.mode instanceof Placing || viewport.mode instanceof Painting ? viewport.mode : undefined;
  const onGhostOrSelection = {
    when: () => held() !== undefined || (!viewport.mode && !none()),
    disabled: () => !viewport.mode && cannotMove(),
  };
  const turn = (name: string, label: string, keys: string, steps: number): Command =>
    tool.command({
      ...{ name, label, keys, hint: 'By 90°, or by 60° on hexagons', ...onGhostOrSelection },
      run() {
        if (viewport.mode) return held()?.turn(steps);
        const moving = new MovingRooms(state, state.selected);
        const fit = moving.fitAt({ position: moving.group.pivot, yaw: steps * turnOf(runtime, moving.group) }, true);
        tool.edit('Turn rooms', (tx) => moving.write(tx, fit));
      },
    });
  const commands = [
    turn('rooms.turn', 'Turn', 'KeyR', 1),
    turn('rooms.turnBack', 'Turn back', 'Shift+KeyR', -1),
    tool.command({
      ...{
        name: 'rooms.mirror',
        label: 'Mirror',
        hint: 'Swap its left and right',
        keys: 'KeyI',
        ...onGhostOrSelection,
      },
      run: () => (viewport.mode ? held()?.mirror() : mirrorRooms(state, state.selected)),
    }),
    tool.command({
      name: 'rooms.selectConnected',
      label: 'Select connected',
      hint: 'Every room that these lead to',
      keys: 'KeyG',
      disabled: none,
      run: () => tool.selection.set([...explore(runtime.layout, state.selected).keys()].map(itemOf)),
    }),
  ];

  const first = () => state.roomsOf(state.selected.slice(0, 1))[0];
  const placesOf = (field: string) => () => state.selected.map((id) => ({ kind: roomKind, id, path: [field] }));

  /** A field of the first selected room. The others go along with it, and an overlap is refused. */
  function poseField<Value>(
    field: string,
    read: (pose: Pose) => Value,
    change: (pose: Pose, value: Value, pivot: Pose['position']) => Pose,
  ): Binding<Value> {
    return {
      places: placesOf(field),
      get: () => state.roomsOf(state.selected.slice(0, 1)).map(read)[0],
      set(value, tx) {
        const room = first();
        const moving = new MovingRooms(state, state.selected);
        if (room) moving.write(tx, moving.fitAt(change(room, value, moving.group.pivot), false));
      },
    };
  }
  const position = poseField<readonly number[]>(
    'position',
    (room) => room.position,
    (room, [x = 0, y = 0, z = 0], pivot) => ({
      position: add(add([x, y, z], room.position, -1), pivot),
      yaw: 0,
    }),
  );
  const yaw = poseField(
    'yaw',
    (room) => room.yaw,
    (room, to, pivot) => ({ position: pivot, yaw: to - room.yaw }),
  );

  const prefab: Binding<string> = {
    places: placesOf('prefab'),
    get: () => first()?.prefab,
    all: () => state.roomsOf(state.selected).map((room) => room.prefab),
    set(prefab, tx) {
      for (const id of state.selected) {
        const fit = fitInPlace(runtime, id, prefab);
        if (fit?.reason) throw new Error(fit.reason);
        tx.change(roomKind, id, { prefab });
        for (const room of fit?.rooms ?? []) writePose(tx, id, room);
      }
    },
  };

  return (panel) => {
    const room = panel.of(roomKind, () => state.selected);
    room.text('name');
    room.choice(prefab, {
      label: 'Swap for',
      hint: 'Another prefab takes its place, and keeps the joins that fit',
      options: () => prefabChoices(runtime.placements.prefabs, runtime.prefabs.ids),
      disabled: () => cannotMove() || (state.selected.length > 1 && 'Swap one room at a time.'),
    });
    room.vector(position, { label: 'Position', disabled: cannotMove });
    room.number(yaw, { label: 'Yaw', hint: 'In degrees', disabled: cannotMove });
    room.note(() => state.selected.length > 1 && 'This is where the first stands. The others move and turn with it.');
    listColliderChoice(state.tool, panel, () => state.roomsOf(state.selected).map((each) => each.prefab));
    room.actions(...commands);
  };
}
