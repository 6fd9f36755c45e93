import type { Plan } from '../graph/plan';
import { type NoiseGraphFile, planWhole } from '../graph/planning';
import { wasm } from '../kernel.generated';
import { type Engine, fieldOf, type NoiseField } from './field';
import { gradientTable } from './gradient-table';
import { startKernel } from './kernel';

let loading: Promise<WebAssembly.Module | undefined> | undefined;
/** The page's own. */
export const engine: Engine = { gradients: /* @__PURE__ */ new Float64Array(gradientTable) };

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0)));
  engine.kernel = await startKernel(module, engine.gradients);
  return module;
}

/** Compiles the one module, the first time. Gives undefined where WebAssembly or its SIMD is forbidden. */
export function loadKernel(): Promise<WebAssembly.Module | undefined> {
  loading ??= load().catch(() => undefined);
  return loading;
}

/** A field whose `fill` is scalar until `loadKernel` has finished. */
export function fieldOfPlan(plan: Plan): NoiseField {
  const { at, fill, work } = fieldOf(plan, engine);
  return { at, fill, work };
}

/** Makes a graph ready to be asked, with no Midplay. Rejects, with the cause, a graph that isn't valid. */
export async function compileNoise(graph: NoiseGraphFile): Promise<NoiseField> {
  const { plan } = planWhole(graph, (id) => {
    throw new Error(
      `It uses the graph "${id}", which isn’t among its \`graphs\`. Pass what \`bind\` gives, or a file.`,
    );
  });
  await loadKernel();
  return fieldOfPlan(plan);
}
