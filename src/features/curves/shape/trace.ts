import type { Knot, Shape } from '../kind';
import { type Blend, blendBetween, isPlain } from './blend';
import { agreement, arcLength, norm, origin, Span, type Station, separation, station } from './span';

/** The cosine of the most that a span may turn: about 6°. */
const gentle = 0.995;
/** A backtrack or an S-bend can hide between three samples, but not between nine. */
const leastDepth = 2;
const mostDepth = 16;

/** The work of tracing one span. */
export const stepsPerSpan = 50;

interface Segment {
  readonly from: Knot;
  readonly to: Knot;
}

/** The pairs of knots that a curve's Bezier segments join. */
export function segmentsOf({ knots, closed }: Shape): Segment[] {
  return knots.flatMap((knot, index): Segment[] => {
    const next = knots[index + 1] ?? (closed ? knots[0] : undefined);
    return next ? [{ from: knot, to: next }] : [];
  });
}

/** A Bezier segment as a function of t, from 0 to 1. */
export function bezier(from: Knot, to: Knot): (t: number) => Station {
  const [x, y, z] = from.position;
  // The three legs of the control polygon.
  const [ax, ay, az] = from.out;
  const cx = -to.in[0];
  const cy = -to.in[1];
  const cz = -to.in[2];
  const bx = to.position[0] - x - ax - cx;
  const by = to.position[1] - y - ay - cy;
  const bz = to.position[2] - z - az - cz;
  return (t) => {
    const rest = 1 - t;
    const first = 1 - rest * rest * rest;
    const third = t * t * t;
    const second = t * t * (3 - 2 * t);
    const point = {
      x: x + ax * first + bx * second + cx * third,
      y: y + ay * first + by * second + cy * third,
      z: z + az * first + bz * second + cz * third,
    };
    // A handle of no length stops the curve dead at its knot. Its direction there is the one just inside.
    const u = Math.min(Math.max(t, 1e-12), 1 - 1e-12);
    const a = (1 - u) * (1 - u);
    const b = 2 * u * (1 - u);
    const c = u * u;
    return station(point, ax * a + bx * b + cx * c, ay * a + by * b + cy * c, az * a + bz * b + cz * c);
  };
}

/** Cuts a curve into spans, short ones where it bends, that stay within about a millionth of its size. */
export function traceCurve(shape: Shape, onSpan?: () => void): Span[] {
  const spans: Span[] = [];
  const guess = origin();
  for (const { from: first, to: last } of segmentsOf(shape)) {
    const at = bezier(first, last);
    const start = at(0);
    const end = at(1);
    const size = separation(start, end) + norm(...first.out) + norm(...last.in);
    // Less than this is lost in the rounding of the coordinates.
    const grain = 1e-13 * norm(...first.position) + 1e-12;

    const keep = (from: Station, to: Station, smooth: boolean) => {
      if (separation(from, to) <= grain) return;
      onSpan?.();
      spans.push(smooth ? new Span(from, to) : Span.straight(from, to));
    };
    const split = (t0: number, from: Station, t1: number, to: Station, depth: number) => {
      const t = (t0 + t1) / 2;
      const middle = at(t);
      const smooth = agreement(from, middle) > gentle && agreement(middle, to) > gentle;
      let done = depth === mostDepth;
      if (!done && smooth && depth >= leastDepth) {
        const whole = new Span(from, to);
        whole.locate(arcLength(from, middle) / whole.length, guess);
        // Each half is sixteen times nearer the truth than the whole that is tested here.
        done = !(separation(guess, middle) > Math.min(2e-6 * size, 2e-4 * whole.length) + grain);
      }
      if (done) {
        keep(from, middle, smooth);
        keep(middle, to, smooth);
      } else {
        split(t0, from, t, middle, depth + 1);
        split(t, middle, t1, to, depth + 1);
      }
    };
    const before = spans.length;
    if (size > 1e4 * grain) split(0, start, 1, end, 0);
    if (!isPlain(first) || !isPlain(last)) blendAlong(spans.slice(before), first, last);
  }
  return spans;
}

function blendAlong(spans: readonly Span[], from: Knot, to: Knot): void {
  const length = spans.reduce((sum, span) => sum + span.length, 0);
  let reached = 0;
  for (const span of spans) {
    const start = reached;
    span.blend = (along) => blendBetween(from, to, (start + along * span.length) / length);
    reached += span.length;
  }
}

/** The bank and width at t, from 0 to 1. They go by distance, which is measured here in a few straight steps. */
export function blendAt(from: Knot, to: Knot, t: number): Blend {
  const at = bezier(from, to);
  const steps = 16;
  function lengthTo(end: number): number {
    const points = Array.from({ length: steps + 1 }, (_, step) => at((end * step) / steps));
    return points.reduce((sum, point, step) => sum + separation(points[step - 1] ?? point, point), 0);
  }
  return blendBetween(from, to, lengthTo(t) / lengthTo(1) || 0);
}
