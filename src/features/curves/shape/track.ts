import type { Shape } from '../kind';
import { findRoot } from './root';
import { agreement, Frame, type Point, type Span, type Station, separation } from './span';
import { traceCurve } from './trace';

/** Tangents that differ by less than half a degree are taken as rounded, not as a corner. */
export const straightOn = 0.99996;

/** A curve measured by distance along it. */
export class Track {
  readonly length: number;
  #current: Span;
  #index = 0;

  /** `spans` is never empty: a curve of no length has no track. */
  private constructor(
    readonly spans: readonly Span[],
    readonly closed: boolean,
    first: Span,
  ) {
    let length = 0;
    let before = closed ? spans.at(-1) : undefined;
    for (const span of spans) {
      span.start = length;
      span.corner = !!before && agreement(before.to, span.from) < straightOn;
      length += span.length;
      before = span;
    }
    this.length = length;
    this.#current = first;
    carryOverVerticals(spans, closed);
  }

  static along(spans: readonly Span[], closed: boolean): Track | undefined {
    return spans[0] && new Track(spans, closed, spans[0]);
  }

  /** `onSpan` may throw, to give up on a curve that takes too long. */
  static of(shape: Shape, onSpan?: () => void): Track | undefined {
    return Track.along(traceCurve(shape, onSpan), shape.closed);
  }

  /** The point at a distance, which wraps round a closed track and stops at the ends of an open one. */
  locate(distance: number, out: Point): void {
    const along = this.#seek(distance);
    this.#current.locate(along, out);
  }

  /** Like `locate`, with the directions ahead and to the right. */
  frame(distance: number, out: Frame): Frame {
    const along = this.#seek(distance);
    this.#current.locate(along, out);
    this.#current.orient(along, out);
    return out;
  }

  /** The distance along the track of its nearest point. */
  nearest(point: Point): number {
    const frame = new Frame();
    let least = this.spans.reduce((best, { from }) => Math.min(best, separation(from, point)), Infinity);
    let found = 0;
    for (const span of this.spans) {
      if (separation(span.from, point) - span.length > least) continue;
      const past = (along: number) => {
        span.locate(along, frame);
        span.orient(along, frame);
        return (frame.x - point.x) * frame.dx + (frame.y - point.y) * frame.dy + (frame.z - point.z) * frame.dz;
      };
      const before = past(0);
      const after = past(1);
      for (const along of before < 0 && after > 0 ? [findRoot(past, 0, before, 1, after, 1e-10)] : [0, 1]) {
        span.locate(along, frame);
        const apart = separation(frame, point);
        if (apart <= least + 1e-12) {
          least = apart;
          found = span.start + along * span.length;
        }
      }
    }
    return found;
  }

  /** Makes the span at a distance the current one, and gives how far along it that is. */
  #seek(distance: number): number {
    const along = (distance - this.#current.start) / this.#current.length;
    return along >= 0 && along < 1 ? along : this.#search(distance);
  }

  #search(distance: number): number {
    const { spans, length } = this;
    if (this.closed && (distance < 0 || distance > length)) distance -= Math.floor(distance / length) * length;
    // Most walks go steadily on, into the next span.
    const isNext = distance >= this.#current.start && distance < (spans[this.#index + 2]?.start ?? Infinity);
    let low = isNext ? this.#index : 0;
    for (let high = isNext ? Math.min(low + 2, spans.length) : spans.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((spans[middle]?.start ?? 0) <= distance) low = middle;
      else high = middle;
    }
    this.#index = low;
    this.#current = spans[low] ?? this.#current;
    return Math.min(Math.max((distance - this.#current.start) / this.#current.length, 0), 1);
  }
}

export const isSteep = ({ from, to }: Span) => Math.max(Math.abs(from.dy), Math.abs(to.dy)) > 0.995;
const heading = ({ dx, dz }: Station, hand: number) => Math.atan2(dz * hand, dx * hand);

/**
 * Right is level and square to the way ahead, which would spin it half round as the track goes over the vertical.
 * So through each steep stretch it turns evenly, the short way, from how it went in to how it comes out.
 */
export function carryOverVerticals(spans: readonly Span[], closed: boolean): void {
  if (!spans.some(isSteep)) return;
  const first = closed ? spans.findIndex((span) => !isSteep(span)) : 0;
  const ordered = [...spans.slice(first), ...spans.slice(0, first)];
  const lastSteep = ordered.findLastIndex(isSteep);
  let stretch: Span[] = [];
  let before: Span | undefined;

  ordered.forEach((span, index) => {
    span.hand = before?.hand ?? 1;
    if (!isSteep(span)) {
      before = span;
      return;
    }
    stretch.push(span);
    const after = ordered[index + 1] ?? (closed && before ? ordered[0] : undefined);
    if (after && isSteep(after)) return;

    let hand = span.hand;
    const entry = before ? heading(before.to, hand) : after ? heading(after.from, 1) : 0;
    // A loop must end as it began, even if that takes half a turn.
    if (closed && index === lastSteep) hand = 1;
    else if (after && Math.cos(heading(after.from, hand) - entry) < -1e-6) hand = -hand;
    const turn = after ? heading(after.from, hand) - entry : 0;
    const length = stretch.reduce((sum, steep) => sum + steep.length, 0);
    const rate = Math.atan2(Math.sin(turn), Math.cos(turn)) / length;
    let angle = entry;
    for (const steep of stretch) {
      steep.twist = [angle, angle + rate * steep.length];
      angle = steep.twist[1];
    }
    span.hand = hand;
    stretch = [];
    before = span;
  });
}
