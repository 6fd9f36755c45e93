import { engine, loadKernel } from '../evaluation/compile';
import { fieldOf } from '../evaluation/field';
import type { Plan } from '../graph/plan';
import { workerSource } from '../worker.generated';
import { countPoints, type NoiseArea, type NoiseSamples, noisePoints } from './area';
import { runSlice, type Setup, type Slice, type SliceResult } from './slice';
import { readsPerPoint } from './tile';

interface Job {
  readonly plan: Plan;
  readonly samples: { -readonly [Key in keyof NoiseSamples]: NoiseSamples[Key] };
  readonly onDone: (samples: NoiseSamples) => void;
  readonly onProgress?: (fraction: number) => void;
  sent: number;
  received: number;
}

/** A slice that has been sent to a thread. */
type SentSlice = { readonly job: Job; readonly start: number; readonly slice: Slice };

/** A worker, or the page's own thread. Each answers in the order in which it was asked. */
interface Thread {
  readonly sentSlices: SentSlice[];
  send(slice: Slice): void;
  stop(): void;
}

/** In octaves: about ten milliseconds, which is as long as a stale job can hold up a fresh one. */
const sliceWork = 1.5e6;
const pointWork = (plan: Plan, area: NoiseArea) => (plan.work + 2) * readsPerPoint(area);
const workLeft = ({ plan, samples, sent }: Job) => (samples.values.length - sent) * pointWork(plan, samples.area);
const loadOf = ({ sentSlices }: Thread) =>
  sentSlices.reduce((sum, { slice }) => sum + slice.count * pointWork(slice.plan, slice.area), 0);

/**
 * Runs jobs in slices on a few workers, which start with the first job. The job with the least left goes first, so
 * coarse passes overtake fine ones. Where there are no workers, slices run on this thread, one to a task.
 */
export class Pool {
  readonly #jobs = new Set<Job>();
  #threads: Thread[] = [];
  #started = false;
  #isDisposed = false;

  constructor(private readonly onWorkersFailed: () => void) {}

  /** Returns what cancels the job. Neither callback runs before this returns, or after cancelling. */
  run(plan: Plan, area: NoiseArea, onDone: Job['onDone'], onProgress?: Job['onProgress']): () => void {
    const values = new Float32Array(countPoints(area));
    const samples = { area, values, min: Number.POSITIVE_INFINITY, max: Number.NEGATIVE_INFINITY, faults: 0 };
    const job = { plan, samples, onDone, onProgress, sent: 0, received: 0 };
    this.#jobs.add(job);
    if (!this.#started) void this.#start();
    // Later, so that jobs made together are sorted together.
    queueMicrotask(() => (values.length === 0 ? this.#jobs.delete(job) && onDone(samples) : this.#dispatch()));
    return () => this.#jobs.delete(job);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#jobs.clear();
    for (const thread of this.#threads.splice(0)) thread.stop();
  }

  async #start(): Promise<void> {
    this.#started = true;
    const module = await loadKernel();
    if (this.#isDisposed) return;
    if (typeof Worker === 'undefined') this.#threads = [this.#ownThread()];
    else {
      const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
      try {
        const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
        while (this.#threads.length < count) this.#threads.push(this.#worker(url, module));
      } catch {
        this.#giveUpWorkers();
      }
    }
    this.#dispatch();
  }

  #worker(url: string, module: WebAssembly.Module | undefined): Thread {
    const worker = new Worker(url, { name: 'Midplay noise' });
    const thread: Thread = {
      sentSlices: [],
      send: (slice) => worker.postMessage(slice),
      stop() {
        worker.onmessage = null;
        worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
    worker.onmessage = ({ data }: MessageEvent<SliceResult>) => this.#receive(thread, data);
    // This is also how a Content Security Policy refuses a worker.
    worker.onerror = () => this.#giveUpWorkers();
    worker.postMessage({ module, gradients: engine.gradients } satisfies Setup);
    return thread;
  }

  #ownThread(): Thread {
    let isStopped = false;
    const thread: Thread = {
      sentSlices: [],
      send: (slice) =>
        setTimeout(() => isStopped || this.#receive(thread, runSlice(slice, fieldOf(slice.plan, engine)))),
      stop() {
        isStopped = true;
      },
    };
    return thread;
  }

  #giveUpWorkers(): void {
    const own = this.#ownThread();
    for (const thread of this.#threads) {
      thread.stop();
      own.sentSlices.push(...thread.sentSlices);
    }
    this.#threads = [own];
    for (const { slice } of own.sentSlices) own.send(slice);
    this.onWorkersFailed();
  }

  /** Keeps every thread a little ahead, so that it has work while this thread draws a frame. */
  #dispatch(): void {
    for (;;) {
      const thread = least(this.#threads, loadOf);
      const job = least(this.#jobs, (each) => workLeft(each) || Number.POSITIVE_INFINITY);
      if (!thread || !job || loadOf(thread) >= 2 * sliceWork) return;
      const { plan, sent: start } = job;
      const { area, values } = job.samples;
      const count = Math.min(values.length - start, 256 * Math.ceil(sliceWork / pointWork(plan, area) / 256));
      const slice: Slice =
        area.shape === 'points'
          ? { plan, count, start: 0, area: { ...area, points: noisePoints(area, start, count) } }
          : { plan, count, start, area };
      job.sent += count;
      thread.sentSlices.push({ job, start, slice });
      thread.send(slice);
    }
  }

  #receive(thread: Thread, { values, min, max, faults }: SliceResult): void {
    const sentSlice = thread.sentSlices.shift();
    if (sentSlice && this.#jobs.has(sentSlice.job)) {
      const { job } = sentSlice;
      const { samples } = job;
      samples.values.set(values, sentSlice.start);
      samples.min = Math.min(samples.min, min);
      samples.max = Math.max(samples.max, max);
      samples.faults += faults;
      job.received += values.length;
      job.onProgress?.(job.received / samples.values.length);
      if (job.received === samples.values.length && this.#jobs.delete(job)) job.onDone(samples);
    }
    this.#dispatch();
  }
}

/** The first with the least finite measure. */
function least<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let smallest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = measure(item);
    if (size < smallest) {
      best = item;
      smallest = size;
    }
  }
  return best;
}
