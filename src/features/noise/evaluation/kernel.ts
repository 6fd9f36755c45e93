import type { Plan } from '../graph/plan';
import { hashOf, Memo } from './memo';

/** Fills `out` from xyz triples, and returns how many results weren't finite. */
export type Kernel = (plan: Plan, points: Float64Array, out: Float32Array) => number;

/** The points that the module takes at a time. */
const chunk = 256;
/** A step's values for those, and a bit for each that it has done, in fours. */
const stateBytes = 4 * chunk + chunk / 4;

/** Starts the module of `assembly/`. It interprets plans, so one instance serves every graph on a thread. */
export async function startKernel(module: WebAssembly.Module, gradients: Float64Array): Promise<Kernel> {
  const { exports } = await WebAssembly.instantiate(module);
  const { memory } = exports;
  if (!(memory instanceof WebAssembly.Memory)) throw new Error('The noise module lacks its memory.');
  function exported(name: string) {
    const found = exports[name];
    if (typeof found !== 'function') throw new Error(`The noise module lacks "${name}".`);
    return found;
  }
  const inbox = exported('inbox');
  const outbox = exported('outbox');
  const reset = exported('reset');
  const addStep = exported('addStep');
  const stateOf = exported('stateOf');
  const begin = exported('begin');
  const run = exported('run');
  // Views are made afresh, since a plan may grow the memory.
  const numbersIn = () => new Float64Array(memory.buffer, inbox(), 3 * chunk);
  numbersIn().set(gradients);
  exported('setGradients')();

  const memo = new Memo();
  let loaded: Plan | undefined;
  return (plan, points, out) => {
    if (plan !== loaded) {
      loaded = undefined;
      reset(plan.steps.length);
      for (const { op, inputs, numbers } of plan.steps) {
        numbersIn().set(numbers);
        addStep(op, numbers.length, inputs[0], inputs[1], inputs[2], inputs[3]);
      }
      loaded = plan;
    }
    const triples = numbersIn();
    const values = new Float32Array(memory.buffer, outbox(), chunk);
    const remembered = [...(plan.isRemembered ? memo.resultsOf(plan) : [])].map(([step, results]) => ({
      results,
      state: new Uint8Array(memory.buffer, stateOf(step), stateBytes),
    }));
    let faults = 0;
    for (let start = 0, total = points.length / 3; start < total; start += chunk) {
      const count = Math.min(chunk, total - start);
      const own = points.subarray(3 * start, 3 * (start + count));
      const hash = remembered.length > 0 ? hashOf(own) : 0;
      triples.set(own);
      begin();
      for (const { results, state } of remembered) state.set(results.get(hash) ?? []);
      faults += run(plan.result, count);
      for (const { results, state } of remembered) {
        if (results.has(hash)) results.get(hash)?.set(state);
        else results.set(hash, state.slice());
      }
      out.set(count === chunk ? values : values.subarray(0, count), start);
    }
    return faults;
  };
}
