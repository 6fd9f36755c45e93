import { type Plan, samePlan } from '../graph/plan';
import { coarsen, countPoints, type NoiseArea, type NoiseSamples } from './area';
import type { Pool } from './pool';

export interface Request {
  readonly plan: Plan;
  /** Coarsest first. */
  readonly areas: readonly NoiseArea[];
}

/** In octaves. The noises of a larger pass wouldn't fit in what a thread remembers. */
const mostRemembered = 12e6;

/** An area after its coarse version, if it has one. */
export const coarseFirst = (area: NoiseArea): NoiseArea[] => [coarsen(area) ?? [], area].flat();

const sameArea = (a: NoiseArea, b: NoiseArea | undefined) =>
  a.shape === 'points' ? b?.shape === 'points' && a.points === b.points : JSON.stringify(a) === JSON.stringify(b);

export const sameRequest = (a: Request, b: Request) =>
  a.areas.length === b.areas.length &&
  a.areas.every((area, pass) => sameArea(area, b.areas[pass])) &&
  samePlan(a.plan, b.plan);

/**
 * Keeps one picture or mesh in step with a changing graph. A new request drops the finer passes of the last at once,
 * but lets its first pass finish: otherwise a drag that is quicker than the workers would never show anything.
 */
export class Passes {
  #wanted: Request | undefined;
  #running: { readonly pass: number; cancel(): void } | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly show: (samples: NoiseSamples, isFinal: boolean) => void,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** Asking again for the same does nothing. */
  request(request: Request): void {
    if (this.#wanted && sameRequest(this.#wanted, request)) return;
    this.#wanted = request;
    if (this.#running?.pass !== 0) this.#run(request, 0);
  }

  cancel(): void {
    this.#running?.cancel();
    this.#running = this.#wanted = undefined;
  }

  #run(request: Request, pass: number): void {
    this.#running?.cancel();
    this.#running = undefined;
    const area = request.areas[pass];
    if (!area) return;
    const isLast = pass === request.areas.length - 1;
    const done = (samples: NoiseSamples) => {
      const isCurrent = this.#wanted === request;
      if (this.#wanted) this.#run(this.#wanted, isCurrent ? pass + 1 : 0);
      this.show(samples, isCurrent && isLast);
    };
    const plan = { ...request.plan, isRemembered: countPoints(area) * request.plan.work <= mostRemembered };
    this.#running = { pass, cancel: this.pool.run(plan, area, done, isLast ? this.onProgress : undefined) };
  }
}
