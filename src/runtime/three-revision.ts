import { usageError } from '../document/problem';

/** The first with `TransformControls.getHelper`. It is the lower end of the range in `peerDependencies`. */
const oldest = 169;

/** Throws, naming the version needed, if this `REVISION` of three.js is too old. */
export function assertThreeRevision(revision: string): void {
  const found = Number.parseInt(revision, 10);
  if (found < oldest) {
    throw usageError(`Midplay needs three.js 0.${oldest} or newer, and this game has 0.${found}. Upgrade "three".`);
  }
}
