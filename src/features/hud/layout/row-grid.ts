import { clamp, otherAxis, type Rect, rectOf, spanOf } from './placement';

interface RowGridOptions {
  readonly box: Rect;
  readonly axis: 0 | 1;
  /** Of one cell, along the axis. */
  readonly length: number;
  readonly gap: number;
  readonly lanes: number;
  readonly count: number;
  /** How much of the spare room comes before the first cell. */
  readonly share: number;
}

/** The equal cells of a list. Nothing here takes longer for a longer list. */
export class RowGrid {
  readonly axis: 0 | 1;
  readonly lanes: number;
  readonly count: number;
  /** Where the last cell ends. */
  readonly end: number;
  readonly #start: number;
  readonly #pitch: number;

  constructor(private readonly options: RowGridOptions) {
    const { box, axis, length, gap, lanes, count, share } = options;
    const { start, length: room } = spanOf(box, axis);
    this.axis = axis;
    this.lanes = lanes;
    this.count = count;
    this.#pitch = length + gap;
    const total = Math.max(Math.ceil(count / lanes) * this.#pitch - gap, 0);
    this.#start = start + Math.max(room - total, 0) * share;
    this.end = this.#start + total;
  }

  cell(index: number): Rect {
    const { box, axis, length, gap, lanes } = this.options;
    const { start, length: room } = spanOf(box, otherAxis(axis));
    const breadth = Math.max((room - gap * (lanes - 1)) / lanes, 0);
    const along = { start: this.#start + Math.floor(index / lanes) * this.#pitch, length };
    const across = { start: start + (index % lanes) * (breadth + gap), length: breadth };
    return axis ? rectOf(across, along) : rectOf(along, across);
  }

  /** The cells that reach into a stretch of the axis: the first, and the one after the last. */
  within(start: number, length: number): { first: number; end: number } {
    const from = start - this.#start;
    const cells = (lines: number) => clamp(lines * this.lanes, 0, this.count);
    return {
      first: cells(Math.floor((from + this.options.gap) / this.#pitch)),
      end: cells(Math.ceil((from + length) / this.#pitch)),
    };
  }

  /** The most cells that a stretch of this length can show at once. */
  mostWithin(length: number): number {
    return Math.min((Math.ceil(length / this.#pitch) + 1) * this.lanes, this.count);
  }
}
