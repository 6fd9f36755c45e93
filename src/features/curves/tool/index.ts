import { defineTool, type Panel, type Tool, useArt } from 'midplay/editor/shell';
import type { Pen } from 'midplay/editor/viewport';
import { groupKind, prefabKind, propKind } from 'midplay/world';
import { editProps, type PropEditing, prefabTiles } from 'midplay/world/tool';
import { curveKind } from '../kind';
import { curvesLink } from '../link';
import { scatterKind } from '../scatter/kind';
import { itemOf } from './editing';
import { addRoads } from './roads';
import { listRuleTabs } from './rules/placement-panel';
import { listRule } from './rules/rule-panel';
import { Rules } from './rules/rules';
import { addScatter, type ScatterEditing } from './scatter';
import { addCurveBody, curveUnder } from './shaping/curve-body';
import { addDrawing } from './shaping/drawing';
import { paintCurves } from './shaping/paint';
import { curveIcon, outlineOfCurves } from './shaping/selectable';
import { addShaping } from './shaping/shape-panel';
import { Sight } from './shaping/sight';
import { CurvesToolState } from './state';

/** With a curve selected, a prefab dresses it, and with the brush up or a scatter selected, it is painted. Otherwise it is placed as a single prop. */
function listPrefabs(
  panel: Panel,
  state: CurvesToolState,
  rules: Rules,
  props: PropEditing,
  scatter: ScatterEditing,
): void {
  const { viewport, runtime } = state;
  panel.palette({
    label: 'Prefabs',
    empty: 'The game has given no prefabs. Pass them to curves({ prefabs }).',
    watch: () => runtime.placements.prefabs.version,
    tiles: () => prefabTiles(viewport, runtime.placements.prefabs),
    isChosen: (id) =>
      state.curve
        ? !!state.rule?.prefabs.some((prefab) => prefab.id === id)
        : (scatter.prefabs ?? [props.armed]).includes(id),
    choose(id, { shiftKey }) {
      if (scatter.prefabs) return scatter.choose(id, shiftKey);
      if (!state.curve) return props.arm(id);
      viewport.mode = undefined;
      rules.choose(id, shiftKey);
    },
    drop(id, event) {
      const pointer = viewport.pointerAt(event);
      const curve = curveUnder(state, pointer.ray);
      if (curve) rules.dress(curve.id, id);
      else props.place(id, pointer);
    },
  });
}

/** A model from the drawer of assets dresses the curve that it is dropped on. */
function acceptModels(state: CurvesToolState, rules: Rules): void {
  const { tool, viewport, runtime } = state;
  const exchange = useArt(tool);
  exchange.accept({
    depth: 1,
    at({ type, id: prefab }, event) {
      const canPlace = type === 'model' && runtime.placements.prefabs.find(prefab);
      const id = canPlace ? curveUnder(state, viewport.pointerAt(event).ray, true)?.id : undefined;
      if (id === undefined) return undefined;
      return { label: `Line “${tool.titleOf(itemOf(id))}” with it`, drop: () => rules.dress(id, prefab) };
    },
  });
  // A curve with nothing along it would else be invisible to whoever is aiming for it.
  const drawLines = (pen: Pen) => {
    if (tool.isActive || exchange.carried?.type !== 'model') return;
    for (const id of tool.ids(curveKind)) pen.line(viewport.lineOf(itemOf(id)) ?? [], { color: '#ffb454', width: 2 });
  };
  viewport.draw(drawLines, { inEveryTool: true });
}

function adviceFor({ curve, rule, point }: CurvesToolState, scatter: ScatterEditing): string {
  if (scatter.prefabs)
    return 'Press Shift+B to paint or erase it. Click a prefab to swap it in, or Shift-click to mix.';
  if (!curve) return 'Press N to draw a curve, click one to change it, or click a prefab to place a single prop.';
  if (!rule?.prefabs.length && rule?.mode !== 'bend') return 'Click a prefab to put it along the curve.';
  if (point) return 'Drag the knot or its handles. G snaps it to the aim, Ctrl+D adds another, and Delete removes it.';
  return 'Drag a knot, or click + to insert one. Shift-click prefabs to mix them.';
}

/** Draws curves, dresses them with rules, paints scatter, and places single props. */
export const curvesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'curves',
  label: 'Curves',
  icon: curveIcon,
  feature: curvesLink,
  kinds: [curveKind, scatterKind, propKind, groupKind, prefabKind],
  start(tool, runtime) {
    const state = new CurvesToolState(tool, runtime);
    addCurveBody(state);
    const drawing = addDrawing(state);
    const sight = new Sight(state);
    state.viewport.draw((pen) => paintCurves(state, sight, state.space.pen(pen)));
    const shaping = addShaping(state, drawing);
    const rules = new Rules(state);
    const roads = addRoads(state, drawing);
    const props = editProps(tool, runtime.props, 'curves');
    const scatter = addScatter(state, () => props.armed);
    acceptModels(state, rules);
    tool.hint(() => adviceFor(state, scatter));

    tool.outline(curveKind, { ...state.parents.outline, ...outlineOfCurves(state, [0, 1, 2]) });
    tool.inspector(curveKind, (panel) => {
      const all = panel.of(curveKind, () => tool.selection.ids(curveKind));
      const curve = panel.of(curveKind, () => state.id);
      const isOneOfSeveral = () => tool.selection.ids(curveKind).length > 1;
      all.text('name');
      all.toggle(shaping.closed, { label: 'Closed', disabled: state.cannotShape });
      state.parents.listParent(all);
      curve.note(({ name }) => isOneOfSeveral() && `The rest is of “${name || state.id}”, which was selected last.`);
      curve.section('Knot', shaping.knotSection, { when: () => !!state.point });
      listRuleTabs(curve, state, rules);
      listRule(curve, state, rules);
      roads.listCurve(curve);
      curve.section('Shape', shaping.shapeSection, { open: false });
    });
    tool.panel((panel) => {
      panel.actions(drawing.draw);
      roads.listTools(panel);
      scatter.listTools(panel);
      listPrefabs(panel, state, rules, props, scatter);
      panel.dynamic(() => (props.armed === undefined ? undefined : true), props.listJoining);
    });
  },
});
