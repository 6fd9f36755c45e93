export interface ChunkBuilderOptions<Job, Built> {
  /** What the browser's tools call the worker. */
  readonly name: string;
  /** The whole of a worker that answers each list of jobs with a list of what `build` gives. */
  readonly workerSource: string;
  build(job: Job): Built;
  onWorkerFailed(): void;
}

/** Builds chunks in a worker, which starts with the first batch. Where there can be none, it builds them on this thread. */
export class ChunkBuilder<Job, Built> {
  readonly #options: ChunkBuilderOptions<Job, Built>;
  readonly #waiting: { readonly jobs: readonly Job[]; resolve(built: readonly Built[]): void }[] = [];
  #worker: { readonly thread: Worker; readonly url: string } | undefined;
  #canStart = typeof Worker !== 'undefined';

  constructor(options: ChunkBuilderOptions<Job, Built>) {
    this.#options = options;
  }

  /** Resolves to nothing if it is disposed first. */
  async build(jobs: readonly Job[]): Promise<readonly Built[]> {
    if (this.#canStart) this.#start();
    const thread = this.#worker?.thread;
    if (!thread) {
      // A task of its own, so that a frame can be drawn between two batches.
      await new Promise((resume) => setTimeout(resume));
      return jobs.map(this.#options.build);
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
    const { name, workerSource } = this.#options;
    this.#canStart = false;
    const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    try {
      const thread = new Worker(url, { name });
      thread.onmessage = ({ data }: MessageEvent<Built[]>) => this.#waiting.shift()?.resolve(data);
      // This is also how a Content Security Policy refuses a worker.
      thread.onerror = () => this.#giveUp();
      this.#worker = { thread, url };
    } catch {
      URL.revokeObjectURL(url);
      this.#giveUp();
    }
  }

  #giveUp(): void {
    const { build, onWorkerFailed } = this.#options;
    this.#stop();
    onWorkerFailed();
    for (const { jobs, resolve } of this.#waiting.splice(0)) resolve(jobs.map(build));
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
