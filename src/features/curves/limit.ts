import { maxInstances } from './kind';

export function refuseBeyondLimit(count: number): void {
  if (count <= maxInstances) return;
  throw new RangeError(
    `It would place ${Math.ceil(count).toLocaleString('en')} instances, and a rule may place 200,000.`,
  );
}
