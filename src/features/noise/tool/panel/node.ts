import type { Binding, Panel } from 'midplay/editor/shell';
import { isList } from 'midplay/json';
import { fieldOfPlan } from '../../evaluation/compile';
import { nodeTypes } from '../../graph/node-types';
import type { NodeTypeName } from '../../graph/nodes';
import { type NoiseNode, nodeIn } from '../../graph/nodes';
import type { Step } from '../../graph/plan';
import { canExpose, valuesOf } from '../../graph/settings';
import { Op } from '../../op';
import type { Spot } from '../board/geometry';
import type { GraphEditor } from '../graph-editor';
import { addExposure } from './exposure';
import { addInputs } from './inputs';
import { createPointsControl } from './points-control';
import { addValue, bindField, bindValue, type Offer, offerOf } from './values';

/** What a node of one input gives for each value of it. */
function shapeOf({ type, params }: NoiseNode): (input: number) => number {
  const steps: Step[] = [{ op: Op.Points, inputs: [], numbers: [] }];
  const step = (op: Op, inputs: readonly number[], numbers: readonly number[] = []) =>
    steps.push({ op, inputs, numbers }) - 1;
  return (input) => {
    steps.length = 1;
    const result = nodeTypes[type].build(params, { points: 0, step, input: () => step(Op.Constant, [], [input]) });
    return fieldOfPlan({ steps, result, work: 0 }).at(0, 0, 0);
  };
}

const asSpot = (point: unknown): Spot =>
  isList(point) ? [Number(point[0]), Number(point[1])] : [Number(point), Number(point)];

/** The controls of one node, from the table of node types. */
export function describeNode(editor: GraphEditor, panel: Panel, graphId: string, id: string, type: NodeTypeName): void {
  const { tool } = editor;
  const node = () => nodeIn(editor.find(graphId)?.nodes ?? {}, id);
  const disabled = () => editor.fixed;

  function addPoints(panel: Panel, stored: Binding<readonly unknown[]>, { control, help }: Offer) {
    const isDiagonal = control === 'levels';
    const chosen = editor.chosenPoint;
    const points: Binding<readonly Spot[]> = {
      get: () => stored.get()?.map(asSpot),
      places: stored.places,
      set: (spots, tx) => stored.set(isDiagonal ? spots.map(([level]) => level) : spots, tx),
    };
    let drawn: { readonly node?: NoiseNode; readonly shape: (input: number) => number } = { shape: () => 0 };
    function shape() {
      const now = node();
      if (now && now !== drawn.node) drawn = { node: now, shape: shapeOf(now) };
      return drawn.shape;
    }
    const plot = createPointsControl(tool, { points, shape, chosen, isDiagonal, fewest: isDiagonal ? 2 : 4, disabled });
    chosen.showIn(plot);
    panel.custom(plot);
    for (const [axis, label] of (isDiagonal ? ['Level'] : ['In', 'Out']).entries()) {
      const coordinate: Binding<number> = {
        get: () => points.get()?.[chosen.index]?.[axis],
        set(value, tx) {
          chosen.highlight();
          const moved = ([input, output]: Spot): Spot => (axis === 0 ? [value, output] : [input, value]);
          points.set(points.get()?.map((point, index) => (index === chosen.index ? moved(point) : point)) ?? [], tx);
        },
        places() {
          const within = (isDiagonal ? [chosen.index] : [chosen.index, axis]).map(String);
          return (stored.places?.() ?? []).map((place) => ({ ...place, path: [...place.path, ...within] }));
        },
      };
      panel.number(coordinate, { label, hint: help, span: 2, disabled });
    }
    panel.actions(
      { label: 'Duplicate point', hint: 'Add one beside it', disabled, run: plot.duplicate },
      { label: 'Remove point', hint: 'Or press Delete on the point', disabled, run: plot.remove },
    );
  }

  if (type === 'graph') {
    panel.choice(
      bindField(graphId, ['nodes', id, 'graph'], () => node()?.graph),
      { label: 'Stands for', options: () => editor.usableGraphs(), disabled },
    );
  }
  panel.dynamic(
    () => {
      const now = node();
      return now && valuesOf(now, editor.find).map((value) => offerOf(id, value));
    },
    (inner, offers) => {
      for (const offer of offers) {
        if (canExpose(offer)) addValue(tool, inner, graphId, offer);
        else addPoints(inner, bindValue(tool, graphId, offer, isList), offer);
      }
    },
  );
  const ports = () => editor.open?.layout.nodes.get(id)?.face.ports ?? [];
  panel.dynamic(ports, (inner, listed) => addInputs(editor, inner, graphId, id, listed));
  panel.text(
    bindField(graphId, ['nodes', id, 'name'], () => node()?.name ?? ''),
    { label: 'Name', hint: type === 'input' ? 'Names the port too' : 'Shown on its card', disabled },
  );
  panel.note(() => {
    const { nodes = {} } = editor.find(graphId) ?? {};
    const empty = nodeTypes[type].ports.filter((_, port) => !nodeIn(nodes, node()?.inputs[port]));
    const unwired = empty.length > 0 && `It gives 0 until you wire ${empty.map((port) => `“${port}”`).join(', ')}.`;
    return editor.open?.faults.get(id) ?? unwired;
  }, 'warning');
  addExposure(editor, panel, graphId, id);
}
