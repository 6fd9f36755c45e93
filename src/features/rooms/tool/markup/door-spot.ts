import type { Vec3 } from 'midplay';
import type { Object3D } from 'three';
import { type Face, facesOf } from '../../faces';
import type { MeasuredRoom } from '../../kit/measure';
import { add, apart, atHeight, dot, headingOf, rounded, turned } from '../../pose';
import { depthBetween, floorOf, type Prism, prismOf } from '../../prism';
import type { Socket } from '../../shape';
import type { ModelProbe, PartHit } from './model-probe';

const clamp = (value: number, most: number) => Math.min(Math.max(value, -most), most);

/** Finds where doors go on one prefab: in the outer faces of its boxes, on its floors, and in line with its grid. */
export class DoorSpots {
  /** About as wide as a piece of wall. */
  readonly unit: number;
  readonly #prisms: readonly Prism[];

  constructor(
    private readonly measured: MeasuredRoom,
    private readonly probe: ModelProbe,
  ) {
    const { min, max } = measured.alone.bounds;
    const { footprint, boxes } = measured;
    this.unit = footprint?.tiling.size ?? Math.max(Math.min(max.x - min.x, max.z - min.z) / 2, 1e-3);
    this.#prisms = boxes.map(prismOf);
  }

  /** The door for a click on the model: in the middle of a piece of wall, if that is what was clicked. */
  at({ node, point }: PartHit): Socket | undefined {
    const face = this.#faceNear(point);
    if (!face) return undefined;
    const heading = headingOf(face.outward);
    const { min, max } = this.probe.boundsOf(node, heading);
    const isPiece = this.#isWall(node, face.outward) && max.x - min.x <= this.unit * 1.3;
    const aim = isPiece ? turned([(min.x + max.x) / 2, 0, (min.z + max.z) / 2], heading) : point;
    const position = this.#onFace(face, aim);
    return { position: atHeight(position, this.#floorAt(position, face.outward, point[1])), direction: face.outward };
  }

  /** The door nearest to a point, at that point's height. */
  near(point: Vec3): Socket | undefined {
    const face = this.#faceNear(point);
    return face && { position: atHeight(this.#onFace(face, point), point[1]), direction: face.outward };
  }

  /** The parts that stand in a door's way: a piece of wall, or the leaf in a doorway. */
  blocking({ position, direction }: Socket): Object3D[] {
    const { probe, unit, measured } = this;
    if (!probe.hasParts) return [];
    const starts = [-0.04, 0, 0.04].flatMap((aside) =>
      [0.2, 0.3].map((up) => add(add(position, turned(direction, 90), aside * unit), [0, up * unit, 0])),
    );
    const nodes = starts.flatMap((start) => probe.hitsFrom(add(start, direction, -0.45 * unit), direction, 0.9 * unit));
    const comesToIt = (node: Object3D) =>
      probe.boundsOf(node, headingOf(direction)).max.z >= dot(position, direction) - 0.15 * unit;
    return [...new Set(nodes.map(({ node }) => node))].filter(
      (node) => this.#isWall(node, direction) && comesToIt(node) && !measured.marked.isPart(node),
    );
  }

  #isWall(node: Object3D, outward: Vec3): boolean {
    const { min, max } = this.probe.boundsOf(node, headingOf(outward));
    return max.z - min.z <= this.unit * 0.7 && max.y - min.y >= this.unit / 4;
  }

  #faceNear(point: Vec3): Face | undefined {
    const faces = this.#prisms.flatMap((prism) =>
      facesOf(prism).flatMap((face) => {
        const nearest = add(
          face.middle,
          face.along,
          clamp(dot(add(point, face.middle, -1), face.along), face.length * 0.49),
        );
        const outside = atHeight(add(nearest, face.outward, this.unit / 100), floorOf(prism) + prism.height / 2);
        const isInner = this.#prisms.some((other) => depthBetween(other, { corners: [outside], height: 0 }) > 0);
        return isInner ? [] : [{ face, gap: apart(atHeight(nearest, 0), atHeight(point, 0)) }];
      }),
    );
    return faces.sort((a, b) => a.gap - b.gap)[0]?.face;
  }

  /** On a grid, at the middle of a cell's side or between two. Otherwise the face's middle draws it in. */
  #onFace({ middle, along, length }: Face, point: Vec3): Vec3 {
    const { unit, measured } = this;
    const aside = dot(add(point, middle, -1), along);
    const step = measured.footprint ? unit / 2 : 10 ** Math.floor(Math.log10(unit / 4));
    const snapped = Math.round(aside / step) * step;
    const free = Math.abs(aside) < length * 0.12 ? 0 : clamp(snapped, length / 2);
    return rounded(add(middle, along, measured.footprint ? clamp(snapped, Math.max(length - unit, 0) / 2) : free), 1e6);
  }

  /** The floor just inside a door, below a height. It is level with a storey or another door where it nearly is. */
  #floorAt(position: Vec3, outward: Vec3, below: number): number {
    const { unit, measured, probe } = this;
    const from = atHeight(add(position, outward, -unit / 7), below + unit / 20);
    const floor = probe.hitsFrom(from, [0, -1, 0]).find(({ node }) => !this.#isWall(node, outward))?.point[1] ?? 0;
    // The lowest of some steps begins at their foot.
    if (floor > 0 && floor <= unit / 5) return 0;
    const storey = measured.footprint?.tiling.height;
    const levels = [
      ...Object.values(measured.shape.sockets).map((socket) => socket.position[1]),
      storey ? Math.round(floor / storey) * storey : 0,
    ];
    return levels.find((level) => Math.abs(level - floor) <= unit / 8) ?? Number(floor.toFixed(2));
  }
}
