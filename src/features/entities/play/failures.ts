import { messageOf } from 'midplay';
import { type Entry, problemWith, type Report } from '../entry';

/** Runs the game's code for entities, and lists what it throws until the same job next succeeds. */
export class Failures {
  /** By an entity's id, the jobs that failed. */
  readonly #failed = new Map<string, Set<string>>();
  /** So that a thousand entities with one bug log it once. */
  #lastLogged: string | undefined;

  constructor(private readonly report: Report) {}

  /** `job` is what a message calls it: "spawn". A step that throws stops no other. Returns whether all succeeded. */
  attempt(entry: Entry, job: string, ...steps: readonly (() => void)[]): boolean {
    const { id } = entry;
    const fault = steps.map((step) => this.#faultOf(job, step)).find(Boolean);
    if (fault) {
      this.#failed.set(id, (this.#failed.get(id) ?? new Set<string>()).add(job));
      this.report(`failed ${id} ${job}`, problemWith(entry, 'feature', [], fault));
    } else if (this.#failed.get(id)?.delete(job)) this.report(`failed ${id} ${job}`);
    return !fault;
  }

  forget(id: string): void {
    for (const job of this.#failed.get(id) ?? []) this.report(`failed ${id} ${job}`);
    this.#failed.delete(id);
  }

  forgetAll(): void {
    for (const id of this.#failed.keys()) this.forget(id);
  }

  #faultOf(job: string, step: () => void): string | undefined {
    try {
      step();
      return undefined;
    } catch (error) {
      const fault = `The game failed to ${job}: ${messageOf(error)}`;
      if (fault !== this.#lastLogged) console.error(error);
      this.#lastLogged = fault;
      return fault;
    }
  }
}
