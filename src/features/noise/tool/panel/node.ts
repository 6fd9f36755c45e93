import type { Binding, Panel } from 'midplay/editor/shell';
import { isList } from 'midplay/json';
import { fieldOfPlan } from '../../evaluation/compile';
import { nodeTypes } from '../../graph/node-types';
import type { NodeTypeName } from '../../graph/nodes';
import { type NoiseNode, nodeIn } from '../../graph/nodes';
import { type Param, qualities } from '../../graph/params';
import type { Step } from '../../graph/plan';
import { noiseKind } from '../../kind';
import { Op } from '../../op';
import type { Spot } from '../board/layout';
import type { GraphEditor } from '../graph-editor';
import { addInputs } from './inputs';
import { createPointsControl } from './points-control';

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

const isNumber = (value: unknown) => typeof value === 'number';
const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';
const asSpot = (point: unknown): Spot =>
  isList(point) ? [Number(point[0]), Number(point[1])] : [Number(point), Number(point)];

/** The controls of one node, from the table of node types. */
export function describeNode(editor: GraphEditor, panel: Panel, graphId: string, id: string, type: NodeTypeName): void {
  const { tool } = editor;
  const node = () => nodeIn(tool.document.get(noiseKind, graphId)?.nodes ?? {}, id);
  const disabled = () => editor.fixed;

  function bind<Value>(field: string[], read: () => unknown, is: (value: unknown) => value is Value): Binding<Value> {
    const path = ['nodes', id, ...field];
    return {
      get: () => [read()].find(is),
      set: (value, tx) => tx.set(noiseKind, graphId, path, value),
      places: () => [{ kind: noiseKind, id: graphId, path }],
    };
  }

  function addPoints(stored: Binding<readonly unknown[]>, { control, help }: Param) {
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

  for (const [name, param] of Object.entries(nodeTypes[type].params)) {
    const field = <Value>(is: (value: unknown) => value is Value) =>
      bind(['params', name], () => node()?.params[name], is);
    const options = { label: param.label, hint: param.help, disabled };
    if (param.control === 'number') panel.number(field(isNumber), { ...options, span: 2, ...param.range });
    else if (param.control === 'toggle') panel.toggle(field(isFlag), options);
    else if (param.control === 'quality') panel.choice(field(isText), { ...options, options: qualities });
    else addPoints(field(isList), param);
  }
  addInputs(editor, panel, graphId, id, type);
  panel.text(
    bind(['name'], () => node()?.name ?? '', isText),
    { label: 'Name', hint: 'Shown on its card', disabled },
  );
  panel.note(() => {
    const { nodes = {} } = tool.document.get(noiseKind, graphId) ?? {};
    const empty = nodeTypes[type].ports.filter((_, port) => !nodeIn(nodes, node()?.inputs[port]));
    return empty.length > 0 && `It gives 0 until you wire ${empty.map((port) => `“${port}”`).join(', ')}.`;
  }, 'warning');
}
