import type { Vec3 } from 'midplay';
import type { Binding, Command, Panel } from 'midplay/editor/shell';
import { asWords } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { counted } from '../../generator/options';
import { type DoorMarkup, partRoles } from '../../kit/markup';
import { headingOf, rounded, turned } from '../../pose';
import type { Box, Socket } from '../../shape';
import type { Marking } from './marking';
import { placeOfMarkup } from './writing';

const vectorOf = ([x = 0, y = 0, z = 0]: readonly number[]): Vec3 => [x, y, z];

/** "wall-3/leaf#2" as "leaf". */
const wordsFor = (path: string) =>
  path
    .split('/')
    .findLast((step) => !step.startsWith('#'))
    ?.replace(/:?(#\d+)?$/, '') ?? 'a part';

function listDoor(marking: Marking, panel: Panel, name: string, remove: Command): void {
  function field<Value>(
    key: string,
    read: (socket: Socket) => Value,
    write: (value: Value) => DoorMarkup,
  ): Binding<Value> {
    return {
      get() {
        const socket = marking.door === name ? marking.measured.shape.sockets[name] : undefined;
        return socket && read(socket);
      },
      set: (value, tx) => marking.writeDoor(tx, name, write(value)),
      places: () => [placeOfMarkup(marking.prefab, 'doors', name, key)],
    };
  }
  const type = field(
    'type',
    (socket) => socket.type ?? '',
    (typed) => {
      marking.lastType = typed.trim();
      return { type: marking.lastType };
    },
  );
  const position = field<readonly number[]>(
    'position',
    (socket) => socket.position,
    (at) => ({ position: vectorOf(at) }),
  );
  const facing = field(
    'direction',
    ({ direction }) => Number(headingOf(direction).toFixed(3)),
    (yaw) => ({ direction: rounded(turned([0, 0, 1], yaw), 1e12) }),
  );
  panel.text(type, { label: 'Type', hint: 'Only doors of one type meet, such as “road” or “wide”' });
  panel.vector(position, { label: 'Position', hint: 'About the prefab’s pivot' });
  panel.number(facing, { label: 'Facing', hint: 'In degrees, out of the room. 0 is south, which is +z' });
  for (const role of partRoles) {
    const when = role === 'open' ? 'joined' : 'free';
    panel.readout(`If ${when}`, () => marking.partsOf(name, role).map(wordsFor).join(', ') || 'No parts');
  }
  panel.actions(
    ...partRoles.map((role) => ({
      label: `Pick ${role} parts`,
      hint:
        role === 'open'
          ? 'What shows while it is joined, such as a doorway'
          : 'What shows while it is free, such as a wall',
      pressed: () => marking.clicks === role,
      run: () => Object.assign(marking, { clicks: marking.clicks === role ? 'doors' : role }),
    })),
    remove,
  );
}

function listBox(marking: Marking, panel: Panel, index: number, remove: Command): void {
  function field<Value>(read: (box: Box) => Value, write: (value: Value) => Partial<Box>): Binding<Value> {
    return {
      get() {
        const box = marking.measured.boxes[index];
        return box && read(box);
      },
      set(value, tx) {
        const box = marking.measured.boxes[index];
        if (box) marking.writeBox(tx, index, { ...box, ...write(value) });
      },
      places: () => [placeOfMarkup(marking.prefab, 'boxes')],
    };
  }
  panel.vector(
    field<readonly number[]>(
      (box) => box.min,
      (at) => ({ min: vectorOf(at) }),
    ),
    { label: 'From' },
  );
  panel.vector(
    field<readonly number[]>(
      (box) => box.max,
      (at) => ({ max: vectorOf(at) }),
    ),
    { label: 'To' },
  );
  panel.number(
    field(
      (box) => box.yaw ?? 0,
      (yaw) => ({ yaw }),
    ),
    { label: 'Box yaw', hint: 'In degrees, about the pivot' },
  );
  panel.actions(remove);
}

/** The tool's panel while a prefab is marked up. `remove` takes the chosen door or box. */
export function listMarkup(marking: Marking, panel: Panel, remove: Command): void {
  const { tool, runtime, viewport } = marking.state;
  const { prefab } = marking;
  const doorCount = () => Object.keys(marking.measured.shape.sockets).length;
  const isOnBoxes = () => marking.clicks === 'boxes';
  // A room that was made in the editor began with none.
  const hasNoSides = () => marking.markup.sides === false && !runtime.prefabs.isMade(prefab);
  const reset = (label: string, key: 'doors' | 'boxes') => ({
    label,
    icon: icons.reset,
    hint: 'Go back to what the model and its grid give',
    when: () =>
      isOnBoxes() === (key === 'boxes') && (marking.markup[key] !== undefined || (key === 'doors' && hasNoSides())),
    run: () =>
      tool.edit(label, (tx) =>
        marking.write(tx, { [key]: undefined, ...(key === 'doors' && hasNoSides() && { sides: undefined }) }),
      ),
  });

  panel.note(() => {
    const name = runtime.placements.prefabs.nameOf(prefab);
    return `“${name}” has ${counted(doorCount(), 'door')}. Every room of it follows what you change here.`;
  });
  panel.actions(
    { label: 'Doors', pressed: () => !isOnBoxes(), run: () => Object.assign(marking, { clicks: 'doors' }) },
    {
      label: 'Boxes',
      hint: 'The space that it takes',
      pressed: isOnBoxes,
      run: () => Object.assign(marking, { clicks: 'boxes' }),
    },
  );
  panel.note(
    () =>
      !isOnBoxes() &&
      marking.door === undefined &&
      (doorCount() > 0
        ? 'Click a door’s diamond to give it a type, or to remove it.'
        : 'Click a wall to make a door in it.'),
  );
  panel.note(
    () =>
      isOnBoxes() &&
      !marking.measured.hasOwnBoxes &&
      'The dashed box comes from its grid or its bounds. Resize it, or click a part to replace it.',
  );
  panel.actions({
    label: 'Remove the default doors',
    hint: 'Those that it has in every side. Any that you added or changed stay',
    icon: icons.delete,
    when: () => !isOnBoxes() && marking.defaultDoors.length > 0,
    run: () => marking.removeDefaultDoors(),
  });
  panel.dynamic(
    () => marking.door,
    (inner, name) =>
      inner.section(`Door: ${asWords(wordsFor(name))}`, (section) => listDoor(marking, section, name, remove)),
  );
  panel.dynamic(
    () => marking.box,
    (inner, index) => inner.section(`Box ${index + 1}`, (section) => listBox(marking, section, index, remove)),
  );
  const isWall: Binding<boolean> = {
    get: () => (marking.measured.footprint?.tiling.shape === 'square' ? marking.measured.footprint.isWall : undefined),
    set: (isOn, tx) => marking.write(tx, { isWall: isOn }),
    places: () => [placeOfMarkup(prefab, 'isWall')],
  };
  panel.toggle(isWall, {
    when: () => !marking.measured.hasOwnDoors || marking.measured.isWall,
    label: 'Is a wall',
    hint: 'It is painted on the lines of the grid, and may stand on floors',
  });
  panel.actions(reset('Reset doors', 'doors'), reset('Reset boxes', 'boxes'), {
    label: 'Finish',
    icon: icons.check,
    run: () => Object.assign(viewport, { mode: undefined }),
  });
}
