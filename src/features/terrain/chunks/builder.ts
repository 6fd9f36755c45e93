import { workerSource } from '../worker.generated';
import { type BuiltChunk, buildChunk, type ChunkJob } from './build';

interface Batch {
  readonly jobs: readonly ChunkJob[];
  resolve(built: readonly BuiltChunk[]): void;
}

/** Builds chunks in a worker, which starts with the first batch. Where there can be none, it builds them on this thread. */
export class Builder {
  readonly #waiting: Batch[] = [];
  #worker: { readonly thread: Worker; readonly url: string } | undefined;
  #canStart = typeof Worker !== 'undefined';

  constructor(private readonly onWorkerFailed: () => void) {}

  /** Resolves to nothing if it is disposed first. */
  async build(jobs: readonly ChunkJob[]): Promise<readonly BuiltChunk[]> {
    if (this.#canStart) this.#start();
    const thread = this.#worker?.thread;
    if (!thread) {
      // A task of its own, so that a frame can be drawn between two batches.
      await new Promise((resume) => setTimeout(resume));
      return jobs.map(buildChunk);
    }
    return new Promise((resolve) => {
      this.#waiting.push({ jobs, resolve });
      thread.postMessage(jobs);
    });
  }

  dispose(): void {
    this.#stop();
    for (const { resolve } of this.#waiting.splice(0)) resolve([]);
  }

  #start(): void {
    this.#canStart = false;
    const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    try {
      const thread = new Worker(url, { name: 'Midplay terrain' });
      thread.onmessage = ({ data }: MessageEvent<BuiltChunk[]>) => this.#waiting.shift()?.resolve(data);
      // This is also how a Content Security Policy refuses a worker.
      thread.onerror = () => this.#giveUp();
      this.#worker = { thread, url };
    } catch {
      URL.revokeObjectURL(url);
      this.#giveUp();
    }
  }

  #giveUp(): void {
    this.#stop();
    this.onWorkerFailed();
    for (const { jobs, resolve } of this.#waiting.splice(0)) resolve(jobs.map(buildChunk));
  }

  #stop(): void {
    this.#canStart = false;
    if (!this.#worker) return;
    this.#worker.thread.onerror = null;
    this.#worker.thread.terminate();
    URL.revokeObjectURL(this.#worker.url);
    this.#worker = undefined;
  }
}
