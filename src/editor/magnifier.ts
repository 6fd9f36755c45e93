import { isEqual } from '../document/json';

/** Where the top left corner of the game's picture goes from its own place, in CSS pixels, and how large it is shown. */
export interface Magnification {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** Shows the game's canvas moved and scaled. Animations do it, which leave the game's own styles as they are. */
export class Magnifier {
  #view?: Magnification;
  #inputs: unknown;
  #animations: Animation[] = [];

  constructor(
    private readonly canvas: HTMLElement,
    private readonly cover: HTMLElement,
  ) {}

  /** Where the canvas is when it isn't magnified. */
  get ownBox(): DOMRect {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    const { x: left = 0, y: top = 0, zoom = 1 } = this.#view ?? {};
    return new DOMRect(x - left, y - top, width / zoom, height / zoom);
  }

  show(view?: Magnification): void {
    const { canvas } = this;
    const inputs = view && [view, canvas.offsetWidth, canvas.offsetHeight];
    if (isEqual(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.#view = view;
    for (const animation of this.#animations.splice(0)) animation.cancel();
    // What the viewports draw over the game goes with it.
    this.cover.style.setProperty('--magnified', view ? `translate(${view.x}px, ${view.y}px) scale(${view.zoom})` : '');
    if (!view) return;

    const page = canvas.ownerDocument.documentElement;
    const hold = (element: Element, look: Keyframe, composite?: CompositeOperation) =>
      this.#animations.push(element.animate([look, look], { fill: 'forwards', composite }));
    // Scroll bars would resize the game.
    if (page.scrollHeight <= page.clientHeight && page.scrollWidth <= page.clientWidth)
      hold(page, { overflow: 'hidden' });
    if (view.zoom >= 2) hold(canvas, { imageRendering: 'pixelated' });
    const own = canvas.getBoundingClientRect();
    hold(canvas, { transform: `scale(${view.zoom})` }, 'add');
    // Measured, since the game may scale its canvas about any point.
    const scaled = canvas.getBoundingClientRect();
    hold(canvas, { translate: `${own.x + view.x - scaled.x}px ${own.y + view.y - scaled.y}px` }, 'add');
  }
}
