import { agreement, Frame, norm, type Point, Span, type Station, separation, station } from './span';
import { Track } from './track';

/** How many spans each way are searched for a bend that cuts in. */
const reach = 96;

/**
 * The track that runs `offset` to the right of another, or undefined if none of it is left. It follows the knots'
 * bank and width. Corners are mitred, and the loop that forms inside a tight bend is cut off.
 */
export function offsetTrack(track: Track, offset: number): Track | undefined {
  if (!offset) return track;
  const frame = new Frame();
  const offsetAt = (span: Span, along: number) => offset * (span.blend?.(along).width ?? 1);
  const shifted = (span: Span, along: number): Point => {
    span.locate(along, frame);
    span.orient(along, frame);
    const offset = offsetAt(span, along);
    if (span.blend) frame.roll(span.blend(along).bank);
    return { x: frame.x + frame.rx * offset, y: frame.y + frame.ry * offset, z: frame.z + frame.rz * offset };
  };
  const stationAt = (span: Span, along: number) => {
    const back = shifted(span, along - 1e-3);
    const on = shifted(span, along + 1e-3);
    return station(shifted(span, along), on.x - back.x, on.y - back.y, on.z - back.z);
  };

  const kept: Span[] = [];
  let last: Span | undefined;
  track.spans.forEach((span, index) => {
    const from = last && !span.corner && track.spans[index - 1]?.to === span.from ? last.to : stationAt(span, 0);
    const to = stationAt(span, 1);
    const isClear = (end: Station, beside: Station, along: number) =>
      agreement(end, beside) > 0 && !cutsIn(track, index, end, offsetAt(span, along));
    const usable = isClear(from, span.from, 0) && isClear(to, span.to, 1) && separation(from, to) > 0;
    last = usable ? new Span(from, to) : undefined;
    if (last) kept.push(last);
  });

  const joined = kept.flatMap((span, index) => {
    const next = kept[index + 1];
    return next ? [span, ...bridge(span.to, next.from, offset)] : [span];
  });
  const first = kept[0];
  const final = kept.at(-1);
  if (!track.closed || !first || !final) return Track.along(joined, false);
  // A mitre at the seam is where the loop starts.
  const seam = bridge(final.to, first.from, offset);
  return Track.along([...seam.slice(1), ...joined, ...seam.slice(0, 1)], true);
}

/** Whether a nearby part of the track comes closer to a point than the offset. */
function cutsIn({ spans, closed }: Track, index: number, point: Point, offset: number): boolean {
  const clearance = Math.abs(offset);
  for (const way of [-1, 1]) {
    for (let step = 1, travelled = 0; step < Math.min(reach, spans.length) && travelled < 8 * clearance; step++) {
      const at = index + step * way;
      const span = spans[closed ? (at + spans.length) % spans.length : at];
      if (!span) break;
      const { from, to, length } = span;
      const x = to.x - from.x;
      const y = to.y - from.y;
      const z = to.z - from.z;
      const px = point.x - from.x;
      const py = point.y - from.y;
      const pz = point.z - from.z;
      const along = Math.min(Math.max((px * x + py * y + pz * z) / (x * x + y * y + z * z), 0), 1);
      // A chord strays from its span by up to this much.
      const sag = (length * Math.sqrt(Math.abs(2 - 2 * agreement(from, to)))) / 4;
      if (norm(px - x * along, py - y * along, pz - z * along) < clearance * 0.999 - sag) return true;
      travelled += length;
    }
  }
  return false;
}

/** What joins two loose ends: their lines carried on until they meet, or a straight cut if that is too far. */
function bridge(from: Station, to: Station, offset: number): Span[] {
  const gap = separation(from, to);
  if (gap < 1e-9 * (1 + Math.abs(offset))) return [];
  // Rounding at a smooth knot leaves a sliver, which may point backwards.
  if (agreement(from, to) > 0.9999 && gap < 0.02 * Math.abs(offset)) return [];
  const x = to.x - from.x;
  const z = to.z - from.z;
  const cross = from.dx * to.dz - from.dz * to.dx;
  const ahead = (x * to.dz - z * to.dx) / cross;
  const behind = (z * from.dx - x * from.dz) / cross;
  if (!(ahead > -1e-9 && behind > -1e-9 && ahead + behind < 4 * gap)) return [Span.straight(from, to)];
  const y = (from.y + from.dy * ahead + to.y - to.dy * behind) / 2;
  const mitre = { x: from.x + from.dx * ahead, y, z: from.z + from.dz * ahead };
  const legs = [
    new Span(from, station(mitre, from.dx, from.dy, from.dz)),
    new Span(station(mitre, to.dx, to.dy, to.dz), to),
  ];
  return legs.filter(({ length }) => length > 1e-9);
}
