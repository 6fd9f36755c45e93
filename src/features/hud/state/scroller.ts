import { clamp, type Span } from '../layout/placement';

/** What gives a scroller its momentum and its give at the ends. It writes `offset` as it goes. */
export interface Coasting {
  hold(at: number, isFirst: boolean): void;
  letGo(): void;
  stopAt(offset: number): void;
}

/** How far something is scrolled. It outlasts the widgets that show it. */
export class Scroller {
  axis: 0 | 1 = 1;
  offset = 0;
  /** The length of the window, and of what moves behind it. */
  room = 0;
  length = 0;
  coasting?: Coasting;
  #grip?: { readonly at: number; readonly offset: number };

  get most(): number {
    return Math.max(this.length - this.room, 0);
  }

  get overflows(): boolean {
    return this.most > 0.5;
  }

  fit(axis: 0 | 1, room: number, length: number): void {
    if (axis === this.axis && room === this.room && length === this.length) return;
    this.axis = axis;
    this.room = room;
    this.length = length;
    this.scrollTo(this.offset);
  }

  /** Returns whether that moved it. */
  scrollTo(offset: number): boolean {
    const before = this.offset;
    this.offset = clamp(offset, 0, this.most);
    this.coasting?.stopAt(this.offset);
    return Math.abs(this.offset - before) > 0.01;
  }

  /** Scrolls no further than brings a stretch of its content into view. */
  reveal({ start, length }: Span, margin = 0): boolean {
    return this.scrollTo(Math.min(Math.max(this.offset, start + length + margin - this.room), start - margin));
  }

  /** Follows a pointer that is at this place along the axis. */
  hold(at: number): void {
    const isFirst = !this.#grip;
    this.#grip ??= { at, offset: this.offset };
    if (this.coasting) this.coasting.hold(at, isFirst);
    else this.scrollTo(this.#grip.offset + this.#grip.at - at);
  }

  letGo(): void {
    this.#grip = undefined;
    this.coasting?.letGo();
  }
}
