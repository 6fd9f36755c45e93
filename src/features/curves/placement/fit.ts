import { origin, type Point, separation } from '../shape/span';
import type { Track } from '../shape/track';
import { type BoundsOf, footOf, lineOfPiece, originOf } from './axes';
import { halfGap, layChords, layRoughly, type Run } from './chords';
import { refuseBeyondLimit } from './limit';
import { type Footing, type Placer, spotOf } from './placer';

/** The distances between which pieces run: the margins and the corners. A loop's last run goes on past its seam. */
function runEnds(track: Track, from: number, to: number, loop: boolean, shortest: number): number[] {
  const corners = track.spans.filter(({ corner }) => corner).map(({ start }) => start);
  const [first = 0] = corners;
  const ends = loop
    ? [first, ...corners.slice(1), first + track.length]
    : [from, ...corners.filter((at) => at > from && at < to), to];
  // A cusp is several corners in one place.
  const least = Math.max(shortest, 1e-7 * track.length);
  const kept = ends.slice(0, 1);
  const last = ends.at(-1) ?? to;
  for (const at of ends) if (at - (kept.at(-1) ?? 0) > least && last - at > least) kept.push(at);
  return [...kept, last];
}

/** Lays a rule's pieces from `from` to `to` on one side of its curve. Says why, if it leaves a run bare. */
export function fitPieces(
  placer: Placer,
  { track, side, from, to, loop, copies, thinning }: Lane,
  boundsOf: BoundsOf,
): string | undefined {
  const { rule, filter, meter, frame } = placer;
  const { gap, scale, post } = rule;
  const feet = new Map<string, ReturnType<typeof footOf>>();
  let pitch = 0;
  let weights = 0;
  for (const { id, weight } of rule.prefabs) {
    const share = rule.pick === 'turn' ? 1 : weight;
    if (!share) continue;
    const foot = lineOfPiece(boundsOf(id), rule);
    if (!(foot.length > 1e-9)) return `"${id}" has no length along ${rule.align}; align another axis.`;
    if (foot.length * scale + gap <= 0) return `A gap of ${gap} swallows the whole of "${id}".`;
    feet.set(id, foot);
    pitch += (foot.length * scale + gap) * share;
    weights += share;
  }
  // An offset makes corners of its own inside tight bends, and the slivers between those mustn't leave holes.
  const longest = Math.max(...[...feet.values()].map(({ length }) => length * scale));
  const ends = runEnds(track, from, to, loop, rule.offset ? longest / 2 : 0);
  const perPiece = copies * (post === undefined ? 1 : 2);
  refuseBeyondLimit(Math.round(((to - from) * weights) / pitch) * perPiece);

  const isOnFoot = post !== undefined && originOf(rule) === 'foot';
  const postFooting: Footing = { middle: isOnFoot ? footOf(boundsOf(post), rule.align).middle : [0, 0, 0] };
  const locate = (distance: number, out: Point) => {
    meter.spend(filter.drops ? 10 : 1);
    track.locate(distance, out);
    if (filter.drops) out.y = filter.heightUnder(out.x, out.y, out.z) ?? out.y;
  };
  const prefabAt = (index: number) => placer.choose(index, spotOf(index, side));
  const start = origin();
  const end = origin();
  let laid = 0;
  let posts = 0;
  let firstPost = Number.NaN;
  let lastPost = Number.NaN;
  let reason: string | undefined;

  function putPost(distance: number) {
    const isAt = (other: number) => Math.abs(distance - other) < (1e-6 * track.length) / (laid + 1);
    if (post === undefined || isAt(lastPost) || (loop && isAt(firstPost + track.length))) return;
    if (!posts) firstPost = distance;
    lastPost = distance;
    track.frame(distance, frame);
    placer.put(post, spotOf(posts++, side, true), postFooting);
  }

  function putPiece(run: Run, joints: number[], index: number) {
    const near = joints[index] ?? 0;
    const far = joints[index + 1] ?? 0;
    const before = halfGap(run, index, joints.length - 1);
    const after = halfGap(run, index + 1, joints.length - 1);
    const prefabId = prefabAt(laid + index);
    const foot = feet.get(prefabId);
    locate(near, start);
    locate(far, end);
    const chord = separation(start, end);
    const length = chord - before - after;
    if (!foot || !(chord > 0)) return;

    const { rx, ry, rz, dx, dy, dz } = track.frame((near + far) / 2, frame);
    const upsideDown = rz * dx - rx * dz < 0 && Math.abs(dy) < 0.995;
    frame.dx = (end.x - start.x) / chord;
    frame.dy = (end.y - start.y) / chord;
    frame.dz = (end.z - start.z) / chord;
    // Level and square to the chord itself, unless it is too steep to say.
    if (Math.abs(frame.dy) > 0.995) frame.setRight(rx, ry, rz);
    else frame.setRight(upsideDown ? frame.dz : -frame.dz, 0, upsideDown ? -frame.dx : frame.dx);
    const middle = before + length / 2;
    frame.x = start.x + frame.dx * middle;
    frame.y = start.y + frame.dy * middle;
    frame.z = start.z + frame.dz * middle;
    placer.put(prefabId, spotOf(laid + index, side), { middle: foot.middle, length, stretch: length / foot.length });
  }

  const ring = loop && !track.spans.some(({ corner }) => corner);
  ends.slice(1).forEach((runEnd, runIndex) => {
    const lengths: number[] = [];
    const lengthOf = (index: number) => {
      // Steep ground or a rare long piece can make the estimate above too low.
      refuseBeyondLimit((laid + index - 2) * perPiece);
      lengths[index] ??= (feet.get(prefabAt(laid + index))?.length ?? 1) * scale;
      return lengths[index];
    };
    const run = { from: ends[runIndex] ?? 0, to: runEnd, gap, ring, locate, lengthOf };
    const joints = thinning === undefined ? layChords(run, rule.stretch) : layRoughly(run, pitch / weights);
    if (joints.length < 2) {
      const size = Number((run.to - run.from).toPrecision(3));
      const needed = rule.stretch ? 'half a piece' : 'a piece';
      reason ??= `A run ${size} long is shorter than ${needed}, so it is left bare.`;
      return;
    }
    const stride = thinning ?? 1;
    placer.reserve(Math.ceil(joints.length / stride) * (post === undefined ? 1 : 2));
    joints.forEach((distance, index) => {
      if (index % stride > 0) return;
      putPost(distance);
      if (index + 1 < joints.length) putPiece(run, joints, index);
    });
    laid += joints.length - 1;
  });
  return reason;
}

/** One side of a curve, between a rule's margins. */
export interface Lane {
  readonly track: Track;
  /** 0, or 1 for the second of two sides. */
  readonly side: number;
  readonly from: number;
  readonly to: number;
  /** Whether it goes all the way round. */
  readonly loop: boolean;
  /** How many lanes the rule has. */
  readonly copies: number;
  /** For a preview: it places one prop in so many. */
  readonly thinning?: number;
}
