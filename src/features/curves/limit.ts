import { maxInstances } from './kind';

export function refuseBeyondLimit(count: number): void {
  if (count <= maxInstances) return;
  throw new RangeError(
    `It would place ${Math.ceil(count).toLocaleString('en')} instances, and a rule may place 200,000.`,
  );
}

/** The work that a level's rules may take between them. A step is about one point found on a curve. */
export const maxSteps = 5e7;

export const outOfSteps = 'It would take too long to place in this level.';

/** Counts the work that is done for a rule, and throws a RangeError when it is too much. */
export interface Meter {
  spend(steps: number): void;
}
