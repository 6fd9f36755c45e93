import { isEqual } from '../document/json';
import type { Problem } from '../document/types';
import type { Scope } from '../plumbing/scope';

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

  /** A reporter with keys of its own, whose problems go with the scope. It lists none after that. */
  within(prefix: string, scope: Scope): (key: string, problem?: Problem) => void {
    let isEnded = false;
    scope.onDispose(() => {
      isEnded = true;
      for (const key of this.#problems.keys()) if (key.startsWith(`${prefix} `)) this.set(key);
    });
    return (key, problem) => this.set(`${prefix} ${key}`, isEnded ? undefined : problem);
  }

  all(): Problem[] {
    return [...this.#problems.values()];
  }
}
