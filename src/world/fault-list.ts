import type { FeatureContext, Problem } from 'midplay';

const mostListed = 100;

/** The faults of a feature's records, as problems. Past a hundred, one more problem counts the rest. */
export class FaultList {
  readonly #faults = new Map<string, Problem>();
  #listed = new Set<string>();
  #isStale = false;

  constructor(private readonly report: FeatureContext['report']) {}

  set(key: string, problem?: Problem): void {
    if (problem) this.#faults.set(key, problem);
    else if (!this.#faults.delete(key)) return;
    this.#isStale = true;
  }

  flush(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    // The parts of one record may all have the same fault.
    const told = new Set<string>();
    const keys = [...this.#faults.keys()].sort().filter((key) => {
      const { kind, id, message } = this.#faults.get(key) ?? {};
      const text = `${kind} ${id} ${message}`;
      return !told.has(text) && told.add(text);
    });
    const listed = new Set(keys.slice(0, mostListed));
    for (const key of this.#listed) if (!listed.has(key)) this.report(`placed ${key}`);
    for (const key of listed) this.report(`placed ${key}`, this.#faults.get(key));
    this.#listed = listed;

    const next = this.#faults.get(keys[mostListed] ?? '');
    const rest = (keys.length - mostListed).toLocaleString('en');
    this.report('placed', next && { ...next, message: `${rest} more have problems, beginning with ${next.message}` });
  }
}
