import type { Panel } from 'midplay/editor/shell';
import { scatterKind } from '../../scatter/kind';
import { originAfter } from '../rules/likely-origin';
import type { CurvesToolState } from '../state';
import { createEdgeDrawing } from './edge';
import { Painting, sizeLimits } from './painting';
import { addScatterBody, scatterIcon } from './scatter-body';
import { addScatterPanel } from './scatter-panel';
import { ScatterState } from './state';

/** Painted scatter, as the rest of the curves tool sees it. */
export interface ScatterEditing {
  /** While the brush is up or a scatter is selected, the prefabs that it paints. The palette then chooses those. */
  readonly prefabs: readonly string[] | undefined;
  /** With `mixes`, the prefab joins the others, or leaves them. */
  choose(prefab: string, mixes: boolean): void;
  /** For the tool's own panel. */
  listTools(panel: Panel): void;
}

const sizeStep = 1.25;

function addBrushKeys({ tool }: ScatterState, painting: Painting): void {
  const resize = (name: string, label: string, keys: string, factor: number) =>
    tool.command({ name, label, keys, when: () => painting.isOn, run: () => painting.resize(factor) });
  resize('curves.smallerBrush', 'Smaller brush', 'BracketLeft', 1 / sizeStep);
  resize('curves.largerBrush', 'Larger brush', 'BracketRight', sizeStep);
}

function listBrush(panel: Panel, state: ScatterState, painting: Painting): void {
  const brush = panel.state(painting.settings);
  brush.number('size', {
    label: 'Brush size',
    hint: 'Across. [ and ] change it',
    min: sizeLimits.min,
    warning: ({ size }) =>
      2 * painting.radius < size &&
      `This scatter’s paint is too fine for more than ${Math.round(2 * painting.radius)}.`,
  });
  brush.number('strength', { min: 0.05, max: 1, hint: 'How much of the full density one stroke gives or takes' });
  brush.number('falloff', { min: 0, max: 1, hint: 'How much of the brush is its soft edge' });
  brush.toggle('erases', { label: 'Erase', hint: 'Hold Shift to invert it' });
  brush.actions({
    label: 'New scatter',
    hint: 'The next stroke begins one with settings of its own',
    icon: 'M8 3v10M3 8h10',
    disabled: () => state.tool.cannotAdd(scatterKind) ?? (!state.scatter && 'The next stroke begins one.'),
    run: () => state.tool.selection.set([]),
  });
}

/** Lets a designer paint scatter with a brush, and edit what is painted. `armed` gives a prefab that is already in hand. */
export function addScatter(curves: CurvesToolState, armed: () => string | undefined): ScatterEditing {
  const { tool, viewport, space, runtime } = curves;
  const state = new ScatterState(curves);
  const painting = new Painting(state);
  const prefabsOfScatter = () => state.scatter?.rule.prefabs.map(({ id }) => id);

  const paint = tool.command({
    name: 'curves.paintScatter',
    label: 'Paint scatter',
    hint: 'Paint props onto the ground, a room or a prop with a brush',
    keys: 'Shift+KeyB',
    icon: scatterIcon,
    disabled: () => !state.scatter && tool.cannotAdd(scatterKind),
    pressed: () => painting.isOn,
    run() {
      const { id } = state;
      const prefab = armed();
      const isOn = !painting.isOn;
      if (prefab !== undefined) painting.prefabs = [prefab];
      tool.activate();
      if (isOn) tool.selection.set(id === undefined ? [] : [{ kind: scatterKind, id }]);
      painting.isOn = isOn;
    },
  });
  addBrushKeys(state, painting);
  addScatterBody(state);
  addScatterPanel(state, paint);
  tool.onUpdate(() => {
    // A curve has been chosen in the outliner, and its knots want the pointer and the keys.
    if (curves.curve) painting.isOn = false;
  });
  const drawEdge = createEdgeDrawing(state);
  viewport.draw((pen) => {
    const { id, scatter } = state;
    if (id !== undefined && scatter) drawEdge(space.pen(pen), id, scatter);
  });

  function choose(prefab: string, mixes: boolean): void {
    const { rule } = state;
    const before = rule?.prefabs ?? painting.prefabs.map((id) => ({ id }));
    const others = before.filter(({ id }) => id !== prefab);
    const mixed = others.length < before.length ? others : [...others, { id: prefab }];
    const prefabs = mixes ? mixed : [{ id: prefab }];
    painting.prefabs = prefabs.map(({ id }) => id);
    if (!rule) return;
    state.change(mixes ? 'Mix prefabs' : 'Choose prefab', { prefabs, origin: originAfter(rule, prefabs, runtime) });
  }

  return {
    choose,
    get prefabs() {
      if (curves.curve) return undefined;
      return prefabsOfScatter() ?? (painting.isOn ? painting.prefabs : undefined);
    },
    listTools(panel) {
      panel.actions(paint);
      panel.dynamic(
        () => painting.isOn || undefined,
        (brush) => listBrush(brush, state, painting),
      );
    },
  };
}
