import { messageOf } from 'midplay';
import type { Room } from '../../kind';

/** In milliseconds. */
const sliceTime = 12;

/** Runs the generator in slices between the game's frames. */
export class Job {
  /** From 0 to 1. It never goes back, although the generator may. */
  progress = 0;
  rooms?: Record<string, Room>;
  /** Why there are none. */
  reason?: string;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onStep` is called after each slice. */
  constructor(
    private readonly start: () => Generator<number, Record<string, Room>>,
    private readonly onStep: () => void,
  ) {
    this.#run();
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  cancel(): void {
    if (this.isRunning) this.reason = 'Cancelled. Change a setting, or roll again.';
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #run(begun?: Generator<number, Record<string, Room>>): void {
    const end = performance.now() + sliceTime;
    this.#timer = undefined;
    try {
      const steps = begun ?? this.start();
      let step = steps.next();
      for (; !step.done && performance.now() < end; step = steps.next())
        this.progress = Math.max(this.progress, step.value);
      if (step.done) this.rooms = step.value;
      else this.#timer = setTimeout(() => this.#run(steps));
    } catch (error) {
      this.reason = messageOf(error);
    }
    this.onStep();
  }
}
