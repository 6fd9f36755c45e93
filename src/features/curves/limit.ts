import { maxInstances } from './kind';

/** Thrown for a rule that would place too much. */
export class TooMany extends RangeError {}

export function refuseBeyondLimit(count: number): void {
  if (count <= maxInstances) return;
  throw new TooMany(`It would place ${Math.ceil(count).toLocaleString('en')} instances, and a rule may place 200,000.`);
}
