import { Frame } from './span';
import type { Track } from './track';

/** Where a game's distance along a curve leads. It wraps round a closed one, and stops at the ends of an open one. */
export function stationAt(
  track: Track | undefined,
  id: string,
  wanted: number,
): { frame: Frame; distance: number } | undefined {
  if (!Number.isFinite(wanted)) throw new RangeError(`The distance along "${id}" is ${wanted}; use a finite number.`);
  if (!track) return undefined;
  const { length, closed } = track;
  const distance = closed ? wanted - Math.floor(wanted / length) * length : Math.min(Math.max(wanted, 0), length);
  return { frame: track.frame(distance, new Frame()), distance };
}
