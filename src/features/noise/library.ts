import type { Feature, FeatureContext } from 'midplay';
import { type Claim, useBudget } from 'midplay/budget';
import { useGraphs } from 'midplay/land';
import type { Noise, SampleOptions } from './api';
import { createBindings } from './bindings';
import { loadKernel } from './evaluation/compile';
import { planWhole } from './graph/planning';
import { noiseKind } from './kind';
import { noiseLink } from './link';
import { checkArea, countPoints, type NoiseSamples } from './sampling/area';
import { coarseFirst, Passes, type Request } from './sampling/passes';
import { Pool } from './sampling/pool';
import { readsPerPoint } from './sampling/tile';

/**
 * A feature that builds on noise calls this with its own context, so the game needn't use `noise()` too. All who call
 * it share one pool of workers and one budget.
 */
export const needNoise = (context: FeatureContext): Noise => context.need(sharedNoise);

const sharedNoise: Feature<Noise> = { name: 'noise', start: startNoise };

/** Lets the features that don't import noise read its graphs. */
function offerGraphs(context: FeatureContext, bind: Noise['bind']): void {
  const graphs = useGraphs(context);
  graphs.setSource({
    kind: noiseKind,
    bind: (id, show) =>
      bind(id, ({ at, work = 1, restsOn = [] }, graph) => show(graph && { at, work, restsOn }), { optional: true }),
  });
  context.onDispose(() => graphs.setSource());
}

function startNoise(context: FeatureContext): Noise {
  const life = new AbortController();
  const warn = (key: string, message: string) => life.signal.aborted || context.report(key, { message });
  const pool = new Pool(() =>
    warn('workers', 'Noise runs on the main thread, as workers can’t start. Allow `worker-src blob:` on this page.'),
  );
  const budget = useBudget(context);
  const bindings = createBindings(context, budget);
  const find = (id: string) => context.document.get(noiseKind, id);

  void loadKernel().then((module) => {
    if (!module)
      warn('wasm', "Noise runs slowly, as WebAssembly can’t start. Allow `'wasm-unsafe-eval'` on this page.");
  });
  context.onDispose(() => {
    life.abort(new Error('Noise has been removed, or Midplay disposed.'));
    pool.dispose();
  });

  const progressTo = (listener: SampleOptions['onProgress']) => (fraction: number) =>
    context.guard(() => listener?.(fraction));

  const noise: Noise = {
    bind: bindings.bind,

    async sample(graph, area, { signal, onProgress } = {}) {
      const signals = signal ? [signal, life.signal] : [life.signal];
      for (const each of signals) each.throwIfAborted();
      checkArea(area);
      const { plan } = planWhole(graph, find);
      const settled = new AbortController();
      return new Promise<NoiseSamples>((resolve, reject) => {
        settled.signal.onabort = pool.run(plan, area, resolve, progressTo(onProgress));
        for (const each of signals)
          each.addEventListener('abort', () => reject(each.reason), { signal: settled.signal });
      }).finally(() => settled.abort());
    },

    sampler(show, { onProgress, record = { kind: noiseKind, id: '' } } = {}) {
      let claim: Claim | undefined;
      const deliver = (samples: NoiseSamples, isFinal: boolean) => {
        context.guard(() => show(samples, isFinal));
        context.requestFrame();
      };
      const passes = new Passes(pool, deliver, progressTo(onProgress));

      function submit(request: Request, name: string) {
        const reads = request.areas.reduce((sum, area) => sum + Math.ceil(countPoints(area) * readsPerPoint(area)), 0);
        const work = Math.ceil(request.plan.work) * reads;
        const onChange = () => (claim?.isGranted ? passes.request(request) : passes.cancel());
        claim?.release();
        claim = budget.claim({ ...record, title: `The noise graph "${name}"`, cost: { noiseSamples: work }, onChange });
        budget.settle();
      }

      return {
        request(graph, area) {
          const areas = 'shape' in area ? coarseFirst(area) : area;
          areas.forEach(checkArea);
          const { name, plan } = planWhole(graph, find);
          submit({ plan, areas }, name);
        },
        cancel() {
          passes.cancel();
          claim?.release();
          budget.settle();
        },
      };
    },
  };
  offerGraphs(context, bindings.bind);
  noiseLink.share(context, { noise, pool, bound: bindings.ids });
  return noise;
}
