import { defineTool, type Panel, type Row, type Tool } from 'midplay/editor/shell';
import { propKind } from 'midplay/world';
import { editProps, type PropEditing, prefabTiles } from 'midplay/world/tool';
import { curveKind } from '../kind';
import { curvesLink } from '../link';
import { listRule, listRuleTabs } from './rules/rule-panel';
import { Rules } from './rules/rules';
import { addCurveBody, curveUnder } from './shaping/curve-body';
import { addDrawing } from './shaping/drawing';
import { paintCurves } from './shaping/paint';
import { addShaping } from './shaping/shape-panel';
import { Sight } from './shaping/sight';
import { CurvesToolState, colorOf, itemOf } from './state';

const icon = 'M2.5 12.5C3 5 7 4 8 8s5 3 5.5-4.5M1.5 11.5h2v2h-2zM12.5 2.5h2v2h-2z';

function curveRows({ tool, runtime, id: current }: CurvesToolState): Row[] {
  const rows = tool.ids(curveKind).flatMap((id): Row[] => {
    const curve = tool.document.get(curveKind, id);
    if (!curve) return [];
    const placements = Object.keys(curve.rules).flatMap((rule) => runtime.placementOf(id, rule) ?? []);
    const knots = (id === current ? curve.knots : []).map(({ position }, index) => ({
      item: itemOf(id, { index }),
      label: `Knot ${index + 1}`,
      swatch: colorOf(index),
      detail: position.map((part) => Number(part.toFixed(1))).join(', '),
    }));
    const count = placements.reduce((sum, placement) => sum + placement.count, 0);
    const warning = placements.find(({ reason }) => reason)?.reason;
    return [{ item: itemOf(id), label: curve.name || id, icon, detail: `${count} placed`, warning, children: knots }];
  });
  return rows.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

/** With a curve selected, a prefab dresses it. Otherwise it is placed as a single prop. */
function listPrefabs(panel: Panel, state: CurvesToolState, rules: Rules, props: PropEditing): void {
  const { viewport, runtime } = state;
  panel.palette({
    label: 'Prefabs',
    empty: 'The game has given no prefabs. Pass them to curves({ prefabs }).',
    watch: () => runtime.placements.prefabs.version,
    tiles: () => prefabTiles(viewport, runtime.placements.prefabs),
    isChosen: (id) => (state.curve ? !!state.rule?.prefabs.some((prefab) => prefab.id === id) : props.armed === id),
    choose(id, { shiftKey }) {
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

function adviceFor({ curve, rule, point }: CurvesToolState): string {
  if (!curve) return 'Press N to draw a curve, click one to change it, or click a prefab to place a single prop.';
  if (!rule?.prefabs.length) return 'Click a prefab to put it along the curve.';
  if (point) return 'Drag the knot or its handles. G snaps it to the aim, Ctrl+D adds another, and Delete removes it.';
  return 'Drag a knot, or click + to insert one. Shift-click prefabs to mix them.';
}

/** Draws curves, dresses them with rules, and places single props. */
export const curvesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'curves',
  label: 'Curves',
  icon,
  feature: curvesLink,
  kinds: [curveKind, propKind],
  start(tool, runtime) {
    const state = new CurvesToolState(tool, runtime);
    addCurveBody(state);
    const drawing = addDrawing(state);
    const sight = new Sight(state);
    state.viewport.draw((pen) => paintCurves(state, sight, state.space.pen(pen)));
    const shaping = addShaping(state, drawing);
    const rules = new Rules(state);
    const props = editProps(tool, runtime.props, 'curves');
    tool.hint(() => adviceFor(state));
    // Two rows and a bit, so that a rule's first settings are in view below.
    tool.style('.palette[aria-label="Prefabs"] { max-height: 176px; }');

    tool.panel((panel) => {
      const empty = 'With no curve selected, click a prefab and then the ground.';
      const curve = panel.of(curveKind, () => state.id);
      panel.actions(drawing.draw);
      panel.list({
        label: 'Curves',
        empty: 'Draw a curve by clicking on the ground, then pick a prefab for it.',
        height: 4,
        rows: () => curveRows(state),
        rename: ({ id, part }, name) =>
          part === undefined && tool.edit('Rename curve', (tx) => tx.change(curveKind, id, { name })),
      });
      panel.selectionActions();
      curve.toggle(shaping.closed, { label: 'Closed', disabled: state.cannotShape });
      curve.section('Knot', shaping.knotSection, { when: () => !!state.point });
      curve.section('Shape', shaping.shapeSection, { open: false });
      props.listFields(panel);
      listRuleTabs(curve, state, rules);
      listPrefabs(panel, state, rules, props);
      listRule(curve, state, rules);
      panel.section('Single props', (section) => props.listAll(section, { empty }), {
        open: false,
        when: () => !state.curve,
      });
    });
  },
});
