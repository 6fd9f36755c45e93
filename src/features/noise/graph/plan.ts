import { maxWorkPerPoint } from '../limits';
import { Op } from '../op';
import { type Builder, nodeTypes } from './node-types';
import { type NoiseGraph, nodeIn } from './nodes';

export interface Step {
  readonly op: Op;
  /** Earlier steps, by their place in the plan. */
  readonly inputs: readonly number[];
  readonly numbers: readonly number[];
}

/** A graph as both evaluators run it. It holds no ids, names or positions. */
export interface Plan {
  readonly steps: readonly Step[];
  /** The step that gives the graph's value. */
  readonly result: number;
  /** What one point costs at most, in octaves. */
  readonly work: number;
  /** Whether a thread keeps its noises, for a plan much like it that is soon run on the same points. */
  readonly isRemembered?: boolean;
}

function workOf({ op, numbers }: Step): number {
  if (op === Op.Perlin || op === Op.Billow || op === Op.Ridged) return numbers[2] ?? 1;
  if (op === Op.Simplex) return 1.5 * (numbers[2] ?? 1);
  if (op === Op.Curve || op === Op.Terrace) return 1 + numbers.length / 16;
  return op === Op.Voronoi ? 40 : op === Op.Power ? 3 : op <= Op.Displace ? 1 : 0;
}

/** What any node costs. It also bounds the time and the memory of planning. */
const nodeWork = 0.5;

/**
 * Plans a graph that has no loop. A node gets its steps once for each set of points at which it is wanted, however
 * many others it feeds. Warps multiply those sets, so this throws as soon as the work passes the budget.
 */
export function planGraph({ nodes, output }: Pick<NoiseGraph, 'nodes' | 'output'>): Plan {
  const steps: Step[] = [{ op: Op.Points, inputs: [], numbers: [] }];
  /** By the step that gives the points, and then by node. */
  const planned: Map<string | null | undefined, number>[] = [];
  let work = 0;

  const step: Builder['step'] = (op, inputs, numbers = []) => {
    work += workOf({ op, inputs, numbers });
    return steps.push({ op, inputs, numbers }) - 1;
  };

  function plan(id: string | null | undefined, points: number): number {
    planned[points] ??= new Map();
    const known = planned[points].get(id);
    if (known !== undefined) return known;
    const node = nodeIn(nodes, id);
    const isWired = node && nodeTypes[node.type].ports.every((_, port) => nodeIn(nodes, node.inputs[port]));
    const result = isWired
      ? nodeTypes[node.type].build(node.params, {
          points,
          step,
          input: (port, at = points) => plan(node.inputs[port], at),
        })
      : step(Op.Constant, [], [0]);
    work += nodeWork;
    if (work > maxWorkPerPoint) {
      throw new Error(
        `one point would take more work than the budget of ${maxWorkPerPoint} octaves; use fewer octaves, or fewer ` +
          'warps, since each has all that feeds it worked out again',
      );
    }
    planned[points].set(id, result);
    return result;
  }

  const result = plan(output, 0);
  return { steps, result, work };
}

const plans = new WeakMap<object, Plan>();

/** The plan of a graph that is valid and never changes, made once for its check, its binding and its samplers. */
export function planOf(graph: NoiseGraph): Plan {
  const plan = plans.get(graph) ?? planGraph(graph);
  plans.set(graph, plan);
  return plan;
}

export const isPlanned = (graph: object): graph is NoiseGraph => plans.has(graph) && Object.isFrozen(graph);

const sameList = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((value, index) => value === b[index]);

/** Whether two plans do the same. Moving or renaming a node, or editing one that isn't wired in, changes no plan. */
export function samePlan(a: Plan, b: Plan): boolean {
  return (
    a.result === b.result &&
    a.steps.length === b.steps.length &&
    a.steps.every(({ op, inputs, numbers }, index) => {
      const other = b.steps[index];
      return op === other?.op && sameList(inputs, other.inputs) && sameList(numbers, other.numbers);
    })
  );
}
