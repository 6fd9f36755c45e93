import { defineTool, type Panel, type Tool, useArt } from 'midplay/editor/shell';
import { spriteTiles } from 'midplay/world/tool/pixi';
import { curveKind } from '../../kind';
import { stageCurvesLink } from '../../pixi/link';
import { itemOf } from '../editing';
import { listRuleTabs } from '../rules/placement-panel';
import { addDrawing } from '../shaping/drawing';
import { addKnotKeys, closedField, listKnot, listShape } from '../shaping/knot-panel';
import { curveIcon } from '../shaping/selectable';
import { addCurveBody, curveUnder } from './body';
import { listRule } from './rule-panel';
import { RowEditing } from './rules';
import { StageCurveEditing } from './state';

function listSprites(panel: Panel, state: StageCurveEditing, rules: RowEditing): void {
  const { tool, viewport, runtime } = state;
  panel.palette({
    label: 'Sprites',
    empty: 'There are no sprites yet. Pass them to curves({ prefabs }), or import a picture.',
    watch: () => runtime.sprites.prefabs.version,
    tiles: () => spriteTiles(runtime.sprites),
    isChosen: (id) => !!state.rule?.prefabs.some((prefab) => prefab.id === id),
    choose(id, { shiftKey }) {
      if (!state.curve) return tool.notify('Select a curve for it to line, or press N to draw one.');
      viewport.mode = undefined;
      rules.choose(id, shiftKey);
    },
    drop(id, event) {
      const curve = curveUnder(state, viewport.pointerAt(event));
      if (curve) rules.dress(curve.id, id);
      else tool.notify('Let go of a sprite on the curve that it should line.');
    },
  });
}

/** A picture from the drawer of assets lines the curve that it is dropped on. */
function acceptPictures(state: StageCurveEditing, rules: RowEditing): void {
  const { tool, viewport } = state;
  const exchange = useArt(tool);
  exchange.accept({
    depth: 1,
    at({ type, id: prefab }, event) {
      const canPlace = type === 'image' && state.prefabs.ids.includes(prefab);
      const id = canPlace ? curveUnder(state, viewport.pointerAt(event), true)?.id : undefined;
      return id === undefined
        ? undefined
        : { label: `Line “${tool.titleOf(itemOf(id))}” with it`, drop: () => rules.dress(id, prefab) };
    },
  });
  // A curve with nothing along it would else be invisible to whoever is aiming for it.
  viewport.draw(
    (pen) => {
      if (tool.isActive || exchange.carried?.type !== 'image') return;
      for (const id of tool.ids(curveKind)) state.penOf(pen).line(state.lineOf(id), { color: '#ffb454', width: 2 });
    },
    { inEveryTool: true },
  );
}

function adviceFor({ curve, rule, point }: StageCurveEditing): string {
  if (!curve) return 'Press N to draw a curve, or click one to change it.';
  if (point) return 'Drag the knot or its handles. Ctrl+D adds another, and Delete removes it.';
  if (!rule?.prefabs.length) return 'Click a sprite to put it along the curve, or leave it bare as a path.';
  return 'Drag a knot, or click + to insert one. Shift-click sprites to mix them.';
}

/** Draws curves on a PixiJS stage, and lines them with sprites. */
export const curvesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'curves',
  label: 'Curves',
  icon: curveIcon,
  feature: stageCurvesLink,
  kinds: [curveKind],
  start(tool, runtime) {
    const state = new StageCurveEditing(tool, runtime);
    addCurveBody(state);
    const drawing = addDrawing(state);
    const rules = new RowEditing(state);
    addKnotKeys(state);
    acceptPictures(state, rules);
    tool.hint(() => adviceFor(state));
    tool.inspector(curveKind, (panel) => {
      const all = panel.of(curveKind, () => tool.selection.ids(curveKind));
      const curve = panel.of(curveKind, () => state.id);
      const isOneOfSeveral = () => tool.selection.ids(curveKind).length > 1;
      all.text('name');
      all.toggle(closedField(state), { label: 'Closed', disabled: state.cannotShape });
      state.poses.listParent(panel);
      curve.note(({ name }) => isOneOfSeveral() && `The rest is of “${name || state.id}”, which was selected last.`);
      curve.section('Knot', (section) => listKnot(state, section, [0, 2]), { when: () => !!state.point });
      listRuleTabs(curve, state, rules);
      listRule(curve, state, rules);
      curve.section('Shape', (section) => listShape(state, section, drawing, []), { open: false });
    });
    tool.panel((panel) => {
      panel.actions(drawing.draw);
      listSprites(panel, state, rules);
    });
  },
});
