import { type Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import { el } from '../dom';
import type { Selection } from '../selection/selection';
import { accent } from '../styles/theme';
import { type GameView, vectorOf } from './game-view';
import { arrowhead, dotOutline, stalk, strokeIcon } from './pen-shapes';
import type { Dot, Pen, Point, Stroke } from './types';

/** A dot as it was last drawn, for the pointer to find. */
export interface DrawnDot extends Dot {
  readonly x: number;
  readonly y: number;
  readonly at: Vector3;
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
/** Paths along the twelve edges of a box. The bits of a corner are its x, y and z. */
const boxPaths = [
  [0, 1, 5, 4, 0, 2, 3, 7, 6, 2],
  [1, 3],
  [5, 7],
  [4, 6],
];

/**
 * Draws lines, dots and tags on a 2D canvas over the game. That gives them any width, clean edges and sharp text
 * under every renderer, and keeps them out of the game's fog, bloom and raycasts.
 */
export class CanvasPen implements Pen {
  readonly canvas = el('canvas');
  /** What tools are given: the members of `Pen`, and no others. */
  readonly forTools: Pen = {
    line: (points, stroke) => this.line(points, stroke),
    ring: (centre, radius, stroke) => this.ring(centre, radius, stroke),
    box: (box, matrix, stroke) => this.box(box, matrix, stroke),
    dot: (at, dot) => this.dot(at, dot),
    text: (at, text, color) => this.text(at, text, color),
  };
  dots: DrawnDot[] = [];
  /** Whether the tool that is drawing isn't the active one. */
  isAside = false;
  readonly #context = this.canvas.getContext('2d');
  #rect = new DOMRect();

  constructor(
    private readonly view: GameView,
    private readonly selection: Selection,
  ) {}

  showInPlay(isShown: boolean): void {
    this.canvas.classList.toggle('in-play', isShown);
  }

  clear(): void {
    const { canvas } = this;
    this.#rect = this.view.rect;
    this.dots = [];
    const width = Math.round(this.#rect.width * devicePixelRatio);
    const height = Math.round(this.#rect.height * devicePixelRatio);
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

  line(points: readonly Point[], stroke?: Stroke): void {
    this.#stroke(this.#trace(points, new Path2D()), stroke);
    if (!stroke?.arrow) return;
    const [from, to] = points.slice(-2).map((point) => this.view.project(point, this.#rect));
    if (!from || !to) return;
    const head = arrowhead(from, to);
    this.#stroke(head, { ...stroke, dashed: false });
    this.#stroke(head, { width: 0, fill: stroke.color ?? accent });
  }

  ring(centre: Point, radius: number, stroke?: Stroke): void {
    const middle = vectorOf(centre);
    const level = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), this.view.up);
    const around = (step: number) =>
      new Vector3()
        .setFromCylindricalCoords(radius, (step / 32) * Math.PI, 0)
        .applyQuaternion(level)
        .add(middle);
    this.line(
      Array.from({ length: 65 }, (_, step) => around(step)),
      stroke,
    );
  }

  box({ min, max }: Box3, matrix?: Matrix4, stroke?: Stroke): void {
    const path = new Path2D();
    const corner = (bits: number) => {
      const point = new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z);
      return matrix ? point.applyMatrix4(matrix) : point;
    };
    for (const corners of boxPaths) this.#trace(corners.map(corner), path);
    this.#stroke(path, { ...stroke, fill: undefined });
  }

  dot(at: Point, dot: Dot = {}): void {
    const context = this.#context;
    const foot = this.view.project(at, this.#rect);
    const { color = accent, label, icon, size = icon ? 11 : label ? 9 : 6, shape, item, offset } = dot;
    if (!context || !foot || (item && this.selection.isHidden(item))) return;
    const x = foot[0] + (offset?.[0] ?? 0);
    const y = foot[1] + (offset?.[1] ?? 0);
    if (item || dot.click || dot.drag) this.dots.push({ ...dot, size, x, y, at: vectorOf(at), isAside: this.isAside });

    const disc = (radius: number, fillStyle: string) => {
      context.fillStyle = fillStyle;
      context.fill(dotOutline(shape, x, y, radius));
    };
    if (offset) this.#stroke(stalk(foot, [x, y]), { color, width: 1.5 });
    if (item && this.selection.has(item)) disc(size + 4, '#fff');
    disc(size + 1.5, shade);
    disc(size, color);
    if (label) this.#write(label, x, y, shade, 'center');
    if (icon) strokeIcon(context, icon, { x, y, width: size * 1.4, color: shade });
  }

  text(at: Point, text: string, color?: string): void {
    const point = this.view.project(at, this.#rect);
    if (point) this.tag(...point, text, color);
  }

  /** Text beside a point of the screen. */
  tag(x: number, y: number, text: string, color = '#e9ebf3'): void {
    const context = this.#context;
    if (!context) return;
    context.font = font;
    const width = context.measureText(text).width + 14;
    const left = Math.min(x + 14, this.#rect.width - width - 4);
    const tag = new Path2D();
    tag.roundRect(left, y - 11, width, 22, 6);
    context.fillStyle = `${shade}d9`;
    context.fill(tag);
    this.#write(text, left + 7, y, color, 'left');
  }

  /** A rectangle on the screen itself, between two corners. */
  rectangle({ x, y, toX, toY }: ScreenBox): void {
    this.#stroke(new Path2D(`M${x} ${y}H${toX}V${toY}H${x}z`), { width: 1, fill: `${accent}22` });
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

  /** Adds a line to a path, cut where it passes behind the camera. */
  #trace(points: readonly Point[], path: Path2D): Path2D {
    const { matrixWorldInverse, near } = this.view.camera;
    const last = new Vector3();
    const next = new Vector3();
    let isDown = false;
    const reach = (seen: Vector3) => {
      path[isDown ? 'lineTo' : 'moveTo'](...this.view.onScreen(seen, this.#rect));
      isDown = true;
    };
    points.forEach((point, index) => {
      vectorOf(point, next).applyMatrix4(matrixWorldInverse);
      const isAhead = -next.z >= near;
      if (index > 0 && isAhead !== -last.z >= near) reach(last.lerp(next, (-near - last.z) / (next.z - last.z)));
      if (isAhead) reach(next);
      else isDown = false;
      last.copy(next);
    });
    return path;
  }

  #stroke(path: Path2D, { color = accent, width = 2, dashed, fill }: Stroke = {}): void {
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
}

const font = '650 11px Inter, system-ui, sans-serif';
