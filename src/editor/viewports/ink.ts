import { el } from '../dom';
import type { Selection } from '../selection/selection';
import { accent } from '../styles/theme';
import { arrowhead, dotOutline, type Pixel, stalk, strokeIcon } from './pen-shapes';
import type { DotLook, Stroke } from './types';

/** Where a dot was last drawn, for the pointer to find. */
export interface DotPlace {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Whether a tool that isn't the active one drew it. */
  readonly isAside: boolean;
}

/** Two opposite corners, in CSS pixels from the canvas's top left. */
export interface ScreenBox {
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
}

const shade = '#0b0d14';
const font = '650 11px Inter, system-ui, sans-serif';

/**
 * Draws lines, dots and tags on a 2D canvas over the game. That gives them any width, clean edges and sharp text
 * under every renderer, and keeps them out of the game's fog, bloom and raycasts.
 */
export class Ink {
  readonly canvas = el('canvas');
  /** Whether the tool that is drawing isn't the active one. */
  isAside = false;
  readonly #context = this.canvas.getContext('2d');
  #width = 0;

  constructor(private readonly selection: Selection) {}

  showInPlay(isShown: boolean): void {
    this.canvas.classList.toggle('in-play', isShown);
  }

  clear(rect: DOMRect): void {
    const { canvas } = this;
    this.#width = rect.width;
    const width = Math.round(rect.width * devicePixelRatio);
    const height = Math.round(rect.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = this.#context;
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    // On a GPU, Chromium may keep the old picture after a frame that only clears or resets. A pixel too faint to see ends that.
    context.fillStyle = '#00000001';
    context.fillRect(0, 0, 1, 1);
    context.scale(devicePixelRatio, devicePixelRatio);
  }

  /** Ends a line that runs from one point to the other. */
  arrowhead(from: Pixel, to: Pixel, stroke: Stroke): void {
    const head = arrowhead(from, to);
    this.stroke(head, { ...stroke, dashed: false });
    this.stroke(head, { width: 0, fill: stroke.color ?? accent });
  }

  /** Returns where it was drawn, unless its thing is hidden. */
  dot(foot: Pixel, dot: DotLook): DotPlace | undefined {
    const context = this.#context;
    const { color = accent, label, icon, size = icon ? 11 : label ? 9 : 6, shape, item, offset } = dot;
    if (!context || (item && this.selection.isHidden(item))) return undefined;
    const x = foot[0] + (offset?.[0] ?? 0);
    const y = foot[1] + (offset?.[1] ?? 0);

    const disc = (radius: number, fillStyle: string) => {
      context.fillStyle = fillStyle;
      context.fill(dotOutline(shape, x, y, radius));
    };
    if (offset) this.stroke(stalk(foot, [x, y]), { color, width: 1.5 });
    if (item && this.selection.has(item)) disc(size + 4, '#fff');
    disc(size + 1.5, shade);
    disc(size, color);
    if (label) this.#write(label, x, y, shade, 'center');
    if (icon) strokeIcon(context, icon, { x, y, width: size * 1.4, color: shade });
    return { x, y, size, isAside: this.isAside };
  }

  /** Text beside a point of the screen. */
  tag(x: number, y: number, text: string, color = '#e9ebf3'): void {
    const context = this.#context;
    if (!context) return;
    context.font = font;
    const width = context.measureText(text).width + 14;
    const left = Math.min(x + 14, this.#width - width - 4);
    const tag = new Path2D();
    tag.roundRect(left, y - 11, width, 22, 6);
    context.fillStyle = `${shade}d9`;
    context.fill(tag);
    this.#write(text, left + 7, y, color, 'left');
  }

  /** A rectangle on the screen itself, between two corners. */
  rectangle({ x, y, toX, toY }: ScreenBox): void {
    this.stroke(new Path2D(`M${x} ${y}H${toX}V${toY}H${x}z`), { width: 1, fill: `${accent}22` });
  }

  stroke(path: Path2D, { color = accent, width = 2, dashed, fill }: Stroke = {}): void {
    const context = this.#context;
    if (!context) return;
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (width === 0) return;
    context.setLineDash(dashed ? [5, 6] : []);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    // A dark edge keeps a line visible against any sky. Hairlines are for grids, which should stay faint.
    if (width > 1) {
      context.strokeStyle = `${shade}73`;
      context.lineWidth = width + 2;
      context.stroke(path);
    }
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke(path);
  }

  #write(text: string, x: number, y: number, fillStyle: string, textAlign: CanvasTextAlign): void {
    const context = this.#context;
    if (!context) return;
    context.font = font;
    context.fillStyle = fillStyle;
    context.textAlign = textAlign;
    context.textBaseline = 'middle';
    context.fillText(text, x, y + 0.5);
  }
}

/** The dot that a press at a point would take, of those that `accepts`. */
export function dotAt<Drawn extends DotPlace>(
  dots: readonly Drawn[],
  { x, y }: { readonly x: number; readonly y: number },
  accepts: (dot: Drawn) => boolean,
): Drawn | undefined {
  const gap = (dot: Drawn) => Math.hypot(dot.x - x, dot.y - y) - dot.size;
  const near = dots.filter((dot) => gap(dot) < 4 && accepts(dot));
  // Of two on one spot, the one drawn last is on top.
  return near.reverse().sort((a, b) => gap(a) - gap(b))[0];
}
