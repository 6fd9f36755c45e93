import type { ToolContext } from 'midplay/editor/shell';
import { clamp, type HudScreen, type Insets, middleOf, type Pair, type Rect } from '../layout/placement';
import type { HudRuntime } from '../link';
import { type Framing, unframed } from '../view/preview';

/** Room round the fitted screen, and under it for its caption and the hint. */
const margin = { side: 10, foot: 68 };
const leastZoom = 0.05;
const mostZoom = 16;

/** How the previewed screen is zoomed and panned, and so how the page's pixels and its own go into each other. */
export class Lens {
  framing = unframed;
  /** Whether it keeps the whole screen between the panels. */
  #fits = true;

  constructor(
    private readonly tool: ToolContext,
    private readonly runtime: HudRuntime,
  ) {}

  get fits(): boolean {
    return this.#fits;
  }

  /** Without, the screen has its true size and place. */
  setFits(fits: boolean): void {
    this.#fits = fits;
    if (!fits) this.framing = unframed;
  }

  /** The page's pixels in one of the renderer's. They differ where CSS stretches the canvas. */
  get pageScale(): Pair {
    const { width, height } = this.runtime.screen;
    const box = this.tool.stage.getBoundingClientRect();
    return [box.width / width || 1, box.height / height || 1];
  }

  /** The edges of the game's screen that the bar and the panel cover, and by how much. */
  get covered(): Insets {
    const canvas = this.runtime.canvas?.getBoundingClientRect();
    if (!canvas) return {};
    const free = this.tool.freeArea;
    const { width, height } = this.runtime.screen;
    const edges = {
      left: ((free.left - canvas.left) * width) / canvas.width,
      top: ((free.top - canvas.top) * height) / canvas.height,
      right: ((canvas.right - free.right) * width) / canvas.width,
      bottom: ((canvas.bottom - free.bottom) * height) / canvas.height,
    };
    return Object.fromEntries(Object.entries(edges).filter(([, depth]) => depth > 0));
  }

  /** Where a point of the window is on the previewed screen. */
  locate({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Pair {
    const { left, top } = this.tool.stage.getBoundingClientRect();
    const { x, y, zoom } = this.framing;
    const [scaleX, scaleY] = this.pageScale;
    return [((clientX - left) / scaleX - x) / zoom, ((clientY - top) / scaleY - y) / zoom];
  }

  /** Returns what gives a rectangle of the previewed screen as CSS for the tool's stage. */
  placer(): (rect: Rect) => Record<'left' | 'top' | 'width' | 'height', string> {
    const { x, y, zoom } = this.framing;
    const [scaleX, scaleY] = this.pageScale;
    return (rect) => ({
      left: `${(x + rect.x * zoom) * scaleX}px`,
      top: `${(y + rect.y * zoom) * scaleY}px`,
      width: `${rect.width * zoom * scaleX}px`,
      height: `${rect.height * zoom * scaleY}px`,
    });
  }

  /** Follows the panels and the screen, for as long as it fits. */
  refresh({ width, height }: HudScreen): void {
    if (this.#fits) this.#take(this.#fitted({ x: 0, y: 0, width, height }, 1));
  }

  frame(rect: Rect): void {
    const air = Math.max(rect.width, rect.height) / 4;
    const around = { x: rect.x - air, y: rect.y - air, width: rect.width + 2 * air, height: rect.height + 2 * air };
    this.#steer(this.#fitted(around, 4));
  }

  /** By so many of the page's pixels. */
  pan(across: number, down: number): void {
    const { x, y, zoom } = this.framing;
    const [scaleX, scaleY] = this.pageScale;
    this.#steer({ x: x + across / scaleX, y: y + down / scaleY, zoom });
  }

  /** About a point of the window, by default the middle of what the panels leave free. */
  zoomBy(factor: number, at?: Pick<MouseEvent, 'clientX' | 'clientY'>): void {
    const free = this.tool.freeArea;
    const [stillX, stillY] = this.locate(at ?? { clientX: middleOf(free, 0), clientY: middleOf(free, 1) });
    const { x, y, zoom: before } = this.framing;
    const zoom = clamp(before * factor, leastZoom, mostZoom);
    this.#steer({ x: x + stillX * (before - zoom), y: y + stillY * (before - zoom), zoom });
  }

  #steer(framing: Framing): void {
    this.#fits = false;
    this.#take(framing);
    this.tool.refresh();
  }

  /** It stays the same object until it changes. */
  #take(next: Framing): void {
    const { x, y, zoom } = this.framing;
    if (next.x !== x || next.y !== y || next.zoom !== zoom) this.framing = next;
  }

  /** Where the screen goes so that neither the bar nor a panel covers any of a part of it. */
  #fitted(rect: Rect, most: number): Framing {
    const stage = this.tool.stage.getBoundingClientRect();
    const free = this.tool.freeArea;
    const [scaleX, scaleY] = this.pageScale;
    const left = Math.max(free.left + margin.side - stage.left, 0) / scaleX;
    const top = Math.max(free.top + margin.side - stage.top, 0) / scaleY;
    const width = Math.min(free.right - margin.side - stage.left, stage.width) / scaleX - left;
    const height = Math.min(free.bottom - margin.foot - stage.top, stage.height) / scaleY - top;
    const zoom = Math.min(width / rect.width, height / rect.height, most);
    if (!(zoom > 0)) return unframed;
    const x = Math.round(left + width / 2 - middleOf(rect, 0) * zoom);
    return { x, y: Math.round(top + height / 2 - middleOf(rect, 1) * zoom), zoom };
  }
}
