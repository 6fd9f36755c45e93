import type { Change } from './changes';

/** One edit: the draft's entries for the records that it touched, before and after. */
export interface Step {
  readonly label: string;
  readonly before: readonly Change[];
  readonly after: readonly Change[];
}

const maxSteps = 2000;

export class History {
  readonly steps: Step[] = [];
  /** How many steps are done. Those after it can be redone. */
  position = 0;

  push(step: Step): void {
    this.steps.length = this.position;
    if (this.steps.push(step) > maxSteps) this.steps.shift();
    this.position = this.steps.length;
  }

  /** Moves to a position, and returns the changes that take the draft there, in order. */
  travel(position: number): Change[] {
    const [from, to] = [this.position, Math.max(0, Math.min(position, this.steps.length))];
    this.position = to;
    if (to > from) return this.steps.slice(from, to).flatMap((step) => step.after);
    return this.steps
      .slice(to, from)
      .reverse()
      .flatMap((step) => step.before);
  }

  clear(): void {
    this.position = this.steps.length = 0;
  }
}
