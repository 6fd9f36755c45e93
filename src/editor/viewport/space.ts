import { Matrix4, type Object3D, type Ray, Vector3 } from 'three';
import type { Vec3 } from '../../document/schema';
import { matrixIn } from '../../scene/nodes';
import { roundPoint } from '../tidy';
import type { ToolContext } from '../tools/tool';
import { viewportSlotOf } from '../tools/viewport-slot';
import { vectorOf } from './game-view';
import type { Pen, Point, Viewport } from './types';

/** The space that a feature's records are in: that of the object which the game gave it, wherever that stands. */
export class Space {
  readonly #root: Object3D;

  constructor(root: Object3D) {
    this.#root = root;
  }

  /** From this space to the world. */
  get matrix(): Matrix4 {
    return this.#root.matrixWorld;
  }

  toWorld(point: Point): Vec3 {
    return vectorOf(point).applyMatrix4(this.matrix).toArray();
  }

  fromWorld(point: Point): Vec3 {
    return vectorOf(point).applyMatrix4(this.#inverse()).toArray();
  }

  /** A ray of the world, in this space. */
  ray(ray: Ray): Ray {
    return ray.clone().applyMatrix4(this.#inverse());
  }

  /** A change of place in the world, as the same change in this space. */
  transform(transform: Matrix4): Matrix4 {
    return this.#inverse().multiply(transform).multiply(this.matrix);
  }

  /** For a tool that works with y up: keeps a problem listed while this space's y isn't the world's up. */
  expectUpright(tool: ToolContext, viewport: Viewport, feature: string): void {
    const { events, reports } = viewportSlotOf(tool).needs;
    const key = `upright ${feature}`;
    const check = () => {
      const { up } = viewport;
      const isUpright = new Vector3(0, 1, 0).transformDirection(matrixIn(this.#root)).dot(up) > 0.99;
      const message =
        `The ${feature} tool builds with y up, and this game’s up is (${roundPoint(up.toArray(), 2).join(', ')}). ` +
        `As its \`scene\`, give ${feature}() a Group that is turned so that its y points that way.`;
      reports.set(key, isUpright ? undefined : { message });
    };
    check();
    tool.onDispose(events.on('frame', check));
    tool.onDispose(() => reports.set(key));
  }

  /** A pen that takes points of this space. */
  pen(pen: Pen): Pen {
    const { matrix } = this;
    const at = (point: Point) => this.toWorld(point);
    return {
      line: (points, stroke) => pen.line(points.map(at), stroke),
      ring: (centre, radius, stroke) =>
        pen.ring(at(centre), radius * new Vector3().setFromMatrixScale(matrix).x, stroke),
      box: (box, own = new Matrix4(), stroke) => pen.box(box, matrix.clone().multiply(own), stroke),
      dot: (point, dot) => pen.dot(at(point), dot),
      text: (point, text, color) => pen.text(at(point), text, color),
    };
  }

  #inverse(): Matrix4 {
    return this.matrix.clone().invert();
  }
}
