import { Scroller } from '../state/scroller';
import { clamp, contains, type HudScreen, type Rect } from './placement';

const mostInView = 6;

/** Where the options of an open dropdown are on the screen: under it, or above it if there is more room there. */
export class OptionList {
  readonly rect: Rect;
  readonly rowHeight: number;
  readonly scroller = new Scroller();

  constructor(
    control: Rect,
    private readonly count: number,
    { width: screenWidth, height: screenHeight, insets: { top = 0, bottom = 0 } = {} }: HudScreen,
  ) {
    const gap = control.height / 12;
    const below = screenHeight - bottom - control.y - control.height - gap;
    const above = control.y - top - gap;
    this.rowHeight = Math.round(clamp(control.height * 0.85, 1, screenHeight / 4));
    // Half a row shows that there are more.
    const wanted = Math.min(count, mostInView + 0.5) * this.rowHeight;
    const isBelow = below >= wanted || below >= above;
    const height = Math.floor(clamp(isBelow ? below : above, this.rowHeight, wanted));
    const y = isBelow ? control.y + control.height + gap : control.y - gap - height;
    const width = Math.min(control.width, screenWidth);
    this.rect = { x: clamp(control.x, 0, screenWidth - width), y, width, height };
    this.scroller.fit(1, height, count * this.rowHeight);
  }

  indexAt(x: number, y: number): number | undefined {
    if (!contains(this.rect, x, y)) return undefined;
    return Math.min(Math.floor((y - this.rect.y + this.scroller.offset) / this.rowHeight), this.count - 1);
  }

  isInView(index: number): boolean {
    const top = index * this.rowHeight - this.scroller.offset;
    return top > -this.rowHeight && top < this.rect.height;
  }

  reveal(index: number): void {
    this.scroller.reveal({ start: index * this.rowHeight, length: this.rowHeight });
  }
}
