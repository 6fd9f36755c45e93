import type { AnyRecord, Kind } from '../../document/kind';
import type { Vec3 } from '../../document/schema';
import type { Document } from '../../document/types';
import type { Selectable } from '../selection/selectable';
import { round } from '../tidy';

/** The records of one kind that are about to be copied in. */
export interface IncomingRecords {
  readonly kind: Kind;
  readonly how: Selectable;
  readonly records: readonly AnyRecord[];
}

const usualStep: Vec3 = [2, 0, 0];
const maxSteps = 1000;

/**
 * How far aside all the copies go, so that they keep their places among each other: the fewest of the longest step
 * that any of them asks for, at which none stands on something. In another level that is usually none.
 */
export function chooseStep(document: Document, incoming: readonly IncomingRecords[]): Vec3 {
  const steps = incoming.flatMap(({ how, records }) => (how.step ? [how.step(records)] : []));
  const [[x, y, z] = usualStep] = steps.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  const tests = incoming.map((each) => createTest(document, each));
  for (let times = 0; times < maxSteps; times++) {
    const step: Vec3 = [x * times, y * times, z * times];
    if (tests.every((fits) => fits(step))) return step;
  }
  throw new Error('There is no free place beside these for their copies.');
}

function createTest(document: Document, { kind, how, records }: IncomingRecords): (step: Vec3) => boolean {
  if (how.fits) return (step) => how.fits?.(records, step) ?? true;
  const placeOf = (record: AnyRecord, step: Vec3) =>
    JSON.stringify(how.vary?.(record, step), (_, value) => (typeof value === 'number' ? round(value) : value));
  // One whose `vary` takes no notice of the step has no place to speak of.
  const placed = records.filter((record) => placeOf(record, [0, 0, 0]) !== placeOf(record, [1, 1, 1]));
  const standing = placed.length > 0 ? document.ids(kind).flatMap((id) => document.get(kind, id) ?? []) : [];
  const taken = new Set(standing.map((record) => placeOf(record, [0, 0, 0])));
  // Some may well land on each other's originals, as in a row of posts. Only all of them would hide the copy.
  return (step) => placed.length === 0 || placed.some((record) => !taken.has(placeOf(record, step)));
}
