import { type Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import type { DotPlace, Ink } from '../viewports/ink';
import { type GameView, vectorOf } from './game-view';
import type { Dot, Pen, Point, Stroke } from './types';

/** A dot as it was last drawn, for the pointer to find. */
export type DrawnDot = Dot & DotPlace & { readonly at: Vector3 };

/** Paths along the twelve edges of a box. The bits of a corner are its x, y and z. */
const boxPaths = [
  [0, 1, 5, 4, 0, 2, 3, 7, 6, 2],
  [1, 3],
  [5, 7],
  [4, 6],
];

/** Draws points of the world in ink. */
export class CanvasPen implements Pen {
  /** What tools are given: the members of `Pen`, and no others. */
  readonly forTools: Pen = {
    line: (points, stroke) => this.line(points, stroke),
    ring: (centre, radius, stroke) => this.ring(centre, radius, stroke),
    box: (box, matrix, stroke) => this.box(box, matrix, stroke),
    dot: (at, dot) => this.dot(at, dot),
    text: (at, text, color) => this.text(at, text, color),
  };
  dots: DrawnDot[] = [];
  #rect = new DOMRect();

  constructor(
    private readonly view: GameView,
    readonly ink: Ink,
  ) {}

  clear(): void {
    this.#rect = this.view.rect;
    this.dots = [];
    this.ink.clear(this.#rect);
  }

  line(points: readonly Point[], stroke?: Stroke): void {
    this.ink.stroke(this.#trace(points, new Path2D()), stroke);
    if (!stroke?.arrow) return;
    const [from, to] = points.slice(-2).map((point) => this.view.project(point, this.#rect));
    if (from && to) this.ink.arrowhead(from, to, stroke);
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
    this.ink.stroke(path, { ...stroke, fill: undefined });
  }

  dot(at: Point, dot: Dot = {}): void {
    const foot = this.view.project(at, this.#rect);
    const place = foot && this.ink.dot(foot, dot);
    if (place && (dot.item || dot.click || dot.drag)) this.dots.push({ ...dot, ...place, at: vectorOf(at) });
  }

  text(at: Point, text: string, color?: string): void {
    const point = this.view.project(at, this.#rect);
    if (point) this.ink.tag(...point, text, color);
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
}
