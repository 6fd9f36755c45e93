import type { Vec3 } from 'midplay';
import type { Knot, Shape } from '../../kind';
import { isPlain } from '../../shape/blend';
import { findRoot } from '../../shape/root';
import { separation } from '../../shape/span';
import { bezier, blendAt, segmentsOf } from '../../shape/trace';
import { dot, lengthOf, lerp, minus, plus, times, unit } from '../../shape/triples';

export type Handle = 'in' | 'out';

/**
 * Works out automatic handles again, for the knots at the given indices and their neighbours. Each points along the
 * line between its neighbours, and reaches about a third of the way to the one on its side.
 */
export function withAutoHandles({ knots, closed }: Shape, changed = knots.map((_, index) => index)): Knot[] {
  const wrap = (index: number) => (closed ? (index + knots.length) % knots.length : index);
  const reached = new Set(changed.flatMap((index) => [wrap(index - 1), index, wrap(index + 1)]));
  return knots.map((knot, index) => {
    if (knot.handles !== 'auto' || !reached.has(index)) return knot;
    const toward = (way: number) => minus((knots[wrap(index + way)] ?? knot).position, knot.position);
    const back = toward(-1);
    const on = toward(1);
    const arriving = unit(times(back, -1));
    const leaving = unit(on);
    const direction = unit(plus(arriving, leaving));
    // Longer round a bend, so that knots on a circle give that circle.
    const reach = 2 / (3 * (1 + Math.max(dot(direction, arriving), dot(direction, leaving))));
    return { ...knot, in: times(direction, -lengthOf(back) * reach), out: times(direction, lengthOf(on) * reach) };
  });
}

export function changeKnot(shape: Shape, index: number, change: (knot: Knot) => Partial<Knot>): Knot[] {
  return shape.knots.map((knot, at) => (at === index ? { ...knot, ...change(knot) } : knot));
}

export function withoutJunction({ junction: _junction, ...knot }: Knot): Knot {
  return knot;
}

/** An end that was snapped comes free. */
export function withKnotAt(shape: Shape, index: number, position: Vec3): Knot[] {
  const knots = shape.knots.map((knot, at) => (at === index ? { ...withoutJunction(knot), position } : knot));
  return withAutoHandles({ ...shape, knots }, [index]);
}

/** Puts a handle at an offset from its knot. The other follows as the mode says, and an automatic pair becomes aligned. */
export function withHandleAt(shape: Shape, index: number, handle: Handle, offset: Vec3): Knot[] {
  return changeKnot(shape, index, (knot) => {
    const handles = knot.handles === 'auto' ? 'aligned' : knot.handles;
    const other = handle === 'in' ? 'out' : 'in';
    if (handles === 'free' || (handles === 'aligned' && !lengthOf(offset))) return { handles, [handle]: offset };
    const opposite = handles === 'aligned' ? times(unit(offset), -lengthOf(knot[other])) : times(offset, -1);
    return { handles, [handle]: offset, [other]: opposite };
  });
}

/** Changes a knot's mode, and its handles as far as the mode needs. */
export function withHandleMode(shape: Shape, index: number, handles: Knot['handles']): Knot[] {
  const automatic = withAutoHandles({ ...shape, knots: changeKnot(shape, index, () => ({ handles: 'auto' })) }, [
    index,
  ]);
  return changeKnot(shape, index, (knot) => {
    if (handles === 'free') return { handles };
    // Handles of no length, or folded together, have no direction to keep.
    const lacksDirection = lengthOf(minus(unit(knot.out), unit(knot.in))) < 1e-9;
    const start = handles === 'auto' || lacksDirection ? (automatic[index] ?? knot) : knot;
    if (handles === 'auto') return start;
    const direction = unit(minus(unit(start.out), unit(start.in)));
    const mean = (lengthOf(start.in) + lengthOf(start.out)) / 2;
    const handle = (own: Vec3, way: number) => times(direction, way * (handles === 'mirrored' ? mean : lengthOf(own)));
    return { handles, in: handle(start.in, -1), out: handle(start.out, 1) };
  });
}

/** Splits a segment at t, from 0 to 1, without changing the shape. The new knot's index is `segment + 1`. */
export function withKnotInserted(shape: Shape, segment: number, t: number): Knot[] {
  const { from, to } = segmentsOf(shape)[segment] ?? {};
  if (!from || !to) throw new RangeError(`The curve has no segment ${segment}.`);
  const start = from.position;
  const end = to.position;
  const leaving = plus(from.out, start);
  const arriving = plus(to.in, end);
  const mix = (a: Vec3, b: Vec3) => lerp(a, b, t);
  const middle = mix(leaving, arriving);
  const before = mix(mix(start, leaving), middle);
  const after = mix(middle, mix(arriving, end));
  const position = mix(before, after);

  // The neighbours' handles shorten, which neither an automatic nor a mirrored knot would let stand.
  const loosened = ({ handles }: Knot) => ({ handles: handles === 'free' ? handles : ('aligned' as const) });
  const next = (segment + 1) % shape.knots.length;
  const knots = shape.knots.map((knot, index) => ({
    ...knot,
    ...(index === segment && { ...loosened(knot), out: times(knot.out, t) }),
    ...(index === next && { ...loosened(knot), in: times(knot.in, 1 - t) }),
  }));
  const handles = { in: minus(before, position), out: minus(after, position) };
  const blend = isPlain(from) && isPlain(to) ? {} : blendAt(from, to, t);
  return knots.toSpliced(segment + 1, 0, { position, ...handles, handles: 'aligned', ...blend });
}

/** The segment and t of the curve's nearest point, for `withKnotInserted`. */
export function nearestOnSegments(shape: Shape, point: Vec3): { segment: number; t: number } | undefined {
  const target = { x: point[0], y: point[1], z: point[2] };
  const steps = 32;
  let best: { segment: number; t: number; apart: number } | undefined;
  segmentsOf(shape).forEach(({ from, to }, segment) => {
    const at = bezier(from, to);
    const past = (t: number) => {
      const { x, y, z, dx, dy, dz } = at(t);
      return (x - target.x) * dx + (y - target.y) * dy + (z - target.z) * dz;
    };
    for (let step = 0; step < steps; step++) {
      const low = step / steps;
      const high = (step + 1) / steps;
      const below = past(low);
      const above = past(high);
      const t = below >= 0 ? low : findRoot(past, low, below, high, above, 1e-10);
      const apart = separation(target, at(t));
      if (!best || apart < best.apart) best = { segment, t, apart };
    }
  });
  return best && { segment: best.segment, t: best.t };
}

export function withoutKnots(shape: Shape, indices: readonly number[]): Knot[] {
  const kept = shape.knots.flatMap((knot, index) => (indices.includes(index) ? [] : [{ knot, index }]));
  const count = shape.knots.length;
  const bereft = kept.flatMap(({ index }, now) =>
    indices.includes((index + 1) % count) || indices.includes((index + count - 1) % count) ? [now] : [],
  );
  return withAutoHandles({ ...shape, knots: kept.map(({ knot }) => knot) }, bereft);
}

/** Adds a knot at either end, as wide as that: a smooth one, or with `handles` set to 'free' a sharp one. */
export function extended(
  shape: Shape,
  end: 'start' | 'end',
  position: Vec3,
  handles: Knot['handles'] = 'auto',
): Knot[] {
  const index = end === 'start' ? 0 : shape.knots.length;
  const width = shape.knots.at(end === 'start' ? 0 : -1)?.width;
  const knots = shape.knots.toSpliced(index, 0, {
    position,
    in: [0, 0, 0],
    out: [0, 0, 0],
    handles,
    ...(width && { width }),
  });
  return withAutoHandles({ ...shape, knots }, [index]);
}

/** The knots for opening or closing the curve, which gives its ends other neighbours. */
export function withClosed({ knots }: Shape, closed: boolean): Knot[] {
  return withAutoHandles({ knots, closed }, [0, knots.length - 1]);
}

/** The same shape, banked the same way and travelled the other way. A loop keeps its first knot. */
export function reversed({ knots, closed }: Shape): Knot[] {
  const turned = knots
    .map((knot) => ({ ...knot, in: knot.out, out: knot.in, ...(knot.bank && { bank: -knot.bank }) }))
    .reverse();
  return closed ? [...turned.slice(-1), ...turned.slice(0, -1)] : turned;
}
