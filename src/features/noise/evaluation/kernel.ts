import type { Plan } from '../graph/plan';

/** Fills `out` from xyz triples, and returns how many results weren't finite. */
export type Kernel = (plan: Plan, points: Float64Array, out: Float32Array) => number;

/** The points that the module takes at a time. */
const chunk = 256;

/** Starts the module of `assembly/`. It interprets plans, so one instance serves every graph on a thread. */
export async function startKernel(module: WebAssembly.Module, gradients: Float64Array): Promise<Kernel> {
  const { memory, inbox, outbox, setGradients, reset, addStep, run } = (await WebAssembly.instantiate(module)).exports;
  if (
    !(memory instanceof WebAssembly.Memory) ||
    typeof inbox !== 'function' ||
    typeof outbox !== 'function' ||
    typeof setGradients !== 'function' ||
    typeof reset !== 'function' ||
    typeof addStep !== 'function' ||
    typeof run !== 'function'
  ) {
    throw new Error('The noise module lacks an export.');
  }
  // Views are made afresh, since a plan may grow the memory.
  const numbersIn = () => new Float64Array(memory.buffer, inbox(), 3 * chunk);
  numbersIn().set(gradients);
  setGradients();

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
    let faults = 0;
    for (let start = 0, total = points.length / 3; start < total; start += chunk) {
      const count = Math.min(chunk, total - start);
      triples.set(points.subarray(3 * start, 3 * (start + count)));
      faults += run(plan.result, count);
      out.set(count === chunk ? values : values.subarray(0, count), start);
    }
    return faults;
  };
}
