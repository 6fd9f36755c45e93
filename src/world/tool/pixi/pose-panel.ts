import type { Kind, Vec3 } from 'midplay';
import { type Binding, mergeAxes, type Panel, type ToolContext } from 'midplay/editor/shell';
import { isList } from 'midplay/json';
import type { FlatPosed } from 'midplay/world/pixi';

const defaults = { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] } as const;

/** Lists the position, angle, scale and height of the selected records, as the plane has them. */
export function listPose(tool: ToolContext, kind: Kind<FlatPosed>, panel: Panel, scaleLabel: string): void {
  const ids = () => tool.selection.ids(kind);

  function bind<Value>(
    field: keyof typeof defaults,
    read: (stored: Vec3) => Value,
    write: (stored: Vec3, value: Value) => Vec3,
  ): Binding<Value> {
    const storedIn = (id: string) => tool.document.get(kind, id)?.[field] ?? defaults[field];
    const all = () => ids().map((id) => read(storedIn(id)));
    const adjust: Binding<Value>['adjust'] = (change, tx) => {
      for (const id of ids()) tx.set(kind, id, [field], write(storedIn(id), change(read(storedIn(id)))));
    };
    return {
      all,
      adjust,
      get: () =>
        ids()
          .slice(0, 1)
          .map((id) => read(storedIn(id)))[0],
      set: (value, tx) => adjust(() => value, tx),
      places: () => ids().map((id) => ({ kind, id, path: [field] })),
    };
  }

  /** With several selected, typing one number leaves the other as each has it. */
  function pair(field: 'position' | 'scale'): Binding<readonly number[]> {
    const binding = bind<readonly number[]>(
      field,
      ([x, , z]) => [x, z],
      ([x, y, z], [across = x, down = z]) => [across, y, down],
    );
    return {
      ...binding,
      set(value, tx, axis) {
        const shown = binding.get();
        binding.adjust?.((own) => {
          const merged = mergeAxes(value, shown, own, axis);
          return isList(merged) ? merged.map(Number) : value;
        }, tx);
      },
    };
  }

  // Half turns about x and z together are one about y, as a 3D editor may have stored it.
  const angle = bind<number>(
    'rotation',
    ([x, y, z]) => (Math.abs(x) === 180 && Math.abs(z) === 180 ? y - 180 : 0 - y),
    (_, degrees) => [0, 0 - degrees, 0],
  );
  const height = bind<number>(
    'position',
    ([, y]) => y,
    ([x, , z], y) => [x, y, z],
  );
  panel.vector(pair('position'), { label: 'Position', hint: 'In units, from its parent if it is inside something' });
  panel.number(angle, { label: 'Angle', hint: 'In degrees, clockwise', span: 180 });
  panel.vector(pair('scale'), { label: scaleLabel, min: 0.001 });
  // It is stored in the position, which has the mark that resets both.
  panel.number(
    { ...height, places: undefined },
    { label: 'Layer', hint: 'Its height. What is higher is drawn on top' },
  );
}
