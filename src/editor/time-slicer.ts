/** In milliseconds. The step that is under way when a slice ends still runs to its own end. */
const sliceTime = 4;

/** Resolves in a task of its own. A message, since a timer is slowed down in a tab that is out of sight. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Spreads work over short tasks. The work asks before each costly step, and takes up later what was refused. */
export class TimeSlicer {
  #slice?: { readonly end: number; hasAllowed: boolean; hasRefused: boolean };
  #taken = new WeakSet<object>();

  /** Whether there is time for another step. There always is outside `run`, and for the first step of a slice. */
  allowsStep(): boolean {
    const slice = this.#slice;
    if (!slice) return true;
    slice.hasRefused ||= slice.hasAllowed && performance.now() > slice.end;
    slice.hasAllowed = true;
    return !slice.hasRefused;
  }

  /** For work that is repeated in every slice, and is costly only the first time. `key` names it. */
  allowsFirst(key: object): boolean {
    if (!this.#slice || this.#taken.has(key)) return true;
    if (this.allowsStep()) this.#taken.add(key);
    return this.#taken.has(key);
  }

  /** Whether a step has been refused, so that what depends on it should wait too. */
  get isBehind(): boolean {
    return this.#slice?.hasRefused ?? false;
  }

  /** Calls `work` in one task after another, until it has been refused nothing. */
  async run(work: () => void): Promise<void> {
    this.#taken = new WeakSet();
    for (let isDone = false; !isDone; ) {
      await nextTask();
      this.#slice = { end: performance.now() + sliceTime, hasAllowed: false, hasRefused: false };
      try {
        work();
        isDone = !this.isBehind;
      } finally {
        this.#slice = undefined;
      }
    }
  }
}
