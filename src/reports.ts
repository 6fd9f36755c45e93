import { isEqual } from './document/json';
import type { Problem } from './document/types';

/** The problems that don't come from the document, each under a key by which its reporter clears it. */
export class Reports {
  readonly #problems = new Map<string, Problem>();

  constructor(private readonly onChange: () => void) {}

  get(key: string): Problem | undefined {
    return this.#problems.get(key);
  }

  set(key: string, problem?: Problem): void {
    if (isEqual(this.#problems.get(key), problem)) return;
    if (problem) this.#problems.set(key, problem);
    else this.#problems.delete(key);
    this.onChange();
  }

  all(): Problem[] {
    return [...this.#problems.values()];
  }
}
