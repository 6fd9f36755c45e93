import { maxInstances } from '../kind';

export function refuseBeyondLimit(count: number): void {
  if (count <= maxInstances) return;
  throw new RangeError(
    `It would place ${Math.ceil(count).toLocaleString('en')} instances, and a rule may place 200,000.`,
  );
}

/** The work that one rule may take. A step is about one point found on a curve. */
export const maxSteps = 5e7;

/** More steps than this take a good part of a frame, so they are only previewed during a drag. */
export const heavySteps = 200_000;

/** Counts the work that is done for a rule, and throws a RangeError when it is too much. */
export class Meter {
  constructor(private left = maxSteps) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new RangeError('It would take too long to place.');
  }
}
