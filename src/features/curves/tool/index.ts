import { defineTool, type Panel, type Row, type Tool } from '../../../editor/shell';
import { createHiding } from '../../../world/hiding';
import { curveKind, propKind } from '../kind';
import { curvesLink } from '../link';
import { addCurveBody, curveUnder } from './curve-body';
import { colorOf, Desk, itemOf } from './desk';
import { addDrawing } from './drawing';
import { paintCurves } from './paint';
import { Props } from './props';
import { listRule, listRuleTabs } from './rule-panel';
import { Rules } from './rules';
import { addShaping } from './shape-panel';

const icon = 'M2.5 12.5C3 5 7 4 8 8s5 3 5.5-4.5M1.5 11.5h2v2h-2zM12.5 2.5h2v2h-2z';

function curveRows({ tool, runtime, id: current }: Desk): Row[] {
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
function listPrefabs(panel: Panel, desk: Desk, rules: Rules, props: Props): void {
  const { viewport, runtime } = desk;
  panel.palette({
    label: 'Prefabs',
    empty: 'The game has given no prefabs. Pass them to curves({ prefabs }).',
    watch: () => runtime.prefabs.version,
    tiles: () =>
      runtime.prefabs.ids.map((id) => ({
        id,
        label: id,
        picture: () => viewport.thumbnail(runtime.prefabs.get(id)?.source ?? runtime.instances.root),
      })),
    isChosen: (id) => (desk.curve ? !!desk.rule?.prefabs.some((prefab) => prefab.id === id) : props.armed === id),
    choose(id, { shiftKey }) {
      if (!desk.curve) return props.arm(id);
      viewport.mode = undefined;
      rules.choose(id, shiftKey);
    },
    drop(id, event) {
      const pointer = viewport.pointerAt(event);
      const curve = curveUnder(desk, pointer.ray);
      if (curve) rules.dress(curve.id, id);
      else props.place(id, pointer);
    },
  });
}

function adviceFor({ curve, rule, point }: Desk): string {
  if (!curve) return 'Press N to draw a curve, click one to change it, or click a prefab to place a single prop.';
  if (!rule?.prefabs.length) return 'Click a prefab to put it along the curve.';
  if (point) return 'Drag the knot or its handles. G snaps it to the aim, and Delete removes it.';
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
    const desk = new Desk(tool, runtime);
    const hidden = { curves: new Set<string>(), props: new Set<string>() };
    const rehide = createHiding(runtime.instances, ({ kind, id }) => hidden[kind].has(id));
    const hider = (ids: Set<string>) => (id: string, isHidden: boolean) => {
      ids[isHidden ? 'add' : 'delete'](id);
      rehide();
    };
    addCurveBody(desk, hider(hidden.curves));
    const drawing = addDrawing(desk);
    desk.viewport.draw((pen) => paintCurves(desk, desk.space.pen(pen)));
    const shaping = addShaping(desk, drawing);
    const [rules, props] = [new Rules(desk), new Props(desk, hider(hidden.props))];
    tool.hint(() => adviceFor(desk));
    // Two rows and a bit, so that a rule's first settings are in view below.
    tool.style('.palette[aria-label="Prefabs"] { max-height: 176px; }');

    tool.panel((panel) => {
      const curve = panel.of(curveKind, () => desk.id);
      panel.actions(drawing.draw);
      panel.list({
        label: 'Curves',
        empty: 'Draw a curve by clicking on the ground, then pick a prefab for it.',
        height: 4,
        rows: () => curveRows(desk),
        rename: ({ id, part }, name) =>
          part === undefined && tool.edit('Rename curve', (tx) => tx.change(curveKind, id, { name })),
      });
      panel.selectionActions();
      curve.toggle(shaping.closed, { label: 'Closed', disabled: desk.cannotShape });
      curve.section('Knot', shaping.knotSection, { when: () => !!desk.point });
      curve.section('Shape', shaping.shapeSection, { open: false });
      props.listFields(panel);
      listRuleTabs(curve, desk, rules);
      listPrefabs(panel, desk, rules, props);
      listRule(curve, desk, rules);
      panel.section('Single props', (section) => props.listAll(section), { open: false, when: () => !desk.curve });
    });
  },
});
