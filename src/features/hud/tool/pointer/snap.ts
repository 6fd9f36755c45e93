import { type Pair, type Rect, rectOf, type Span, spanOf } from '../../layout/placement';
import { axes, pairOf } from '../edits/fit';

export interface SnapTargets {
  readonly lines: SnapLines;
  /** How near is near enough. */
  readonly reach: number;
  /** Where nothing is near, the grid takes over, unless this is 0. */
  readonly grid: number;
}

export interface Guide {
  readonly axis: 0 | 1;
  readonly at: number;
}

/** Which sides a drag holds on each axis: the near one, none or the far one. Without a handle, it holds the whole. */
export type Handle = Pair;

function stops(rect: Rect, axis: 0 | 1): [start: number, middle: number, end: number] {
  const { start, length } = spanOf(rect, axis);
  return [start, start + length / 2, start + length];
}

/** The edges and centres of some boxes, in order, so that finding the nearest takes no longer among thousands. */
export class SnapLines {
  readonly #byAxis: readonly Float64Array[];

  constructor(rects: readonly Rect[]) {
    this.#byAxis = axes.map((axis) => Float64Array.from(rects.flatMap((rect) => stops(rect, axis))).sort());
  }

  /** The one on each side of a place. */
  beside(axis: 0 | 1, at: number): number[] {
    const lines = this.#byAxis[axis] ?? new Float64Array();
    let low = 0;
    let high = lines.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lines[middle] ?? 0) < at) low = middle + 1;
      else high = middle;
    }
    return [...lines.subarray(Math.max(low - 1, 0), low + 1)];
  }
}

/** Adjusts a drag by `by` so that the sides that move meet a target, and gives the lines that they meet. */
export function snap(from: Rect, by: Pair, handle: Handle | undefined, { lines, reach, grid }: SnapTargets) {
  const guides: Guide[] = [];
  const snapped = pairOf((axis) => {
    const all = stops(from, axis);
    const moving = handle ? (handle[axis] === 0 ? [] : [all[handle[axis] < 0 ? 0 : 2]]) : all;
    const [first] = moving;
    if (first === undefined) return 0;
    const meetings = moving.flatMap((stop) => lines.beside(axis, stop + by[axis]).map((at) => ({ at, by: at - stop })));
    const miss = (meeting: { by: number }) => Math.abs(meeting.by - by[axis]);
    const [best] = meetings.filter((meeting) => miss(meeting) <= reach).sort((a, b) => miss(a) - miss(b));
    if (!best) return grid ? Math.round((first + by[axis]) / grid) * grid - first : by[axis];
    guides.push({ axis, at: best.at });
    return best.by;
  });
  return { by: snapped, guides };
}

/** A rectangle with the handle's sides moved. It keeps at least a pixel, and its shape if asked to. */
export function resized(from: Rect, handle: Handle, by: Pair, keepsShape: boolean): Rect {
  const wanted = pairOf((axis) => Math.max(spanOf(from, axis).length + handle[axis] * by[axis], 1));
  const growth = Math.max(
    ...axes.filter((axis) => handle[axis]).map((axis) => wanted[axis] / spanOf(from, axis).length),
  );
  const span = (axis: 0 | 1): Span => {
    const { start, length: before } = spanOf(from, axis);
    const length = keepsShape && Number.isFinite(growth) ? before * growth : wanted[axis];
    return { start: start + ((before - length) * (1 - handle[axis])) / 2, length };
  };
  return rectOf(span(0), span(1));
}
