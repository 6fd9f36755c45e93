import { type Box3, type Camera, Frustum, Matrix4, Vector3 } from 'three';
import type { Block, Page } from '../instances/page';
import type { DistanceRange } from '../prefabs/prefab-nodes';

/** How much of a box passes a test. */
export type Share = 'none' | 'some' | 'all';

const frustum = /* @__PURE__ */ new Frustum();
const matrix = /* @__PURE__ */ new Matrix4();

const eyesOf = (camera: Camera): readonly Camera[] => {
  const eyes: Camera[] | undefined = Reflect.get(camera, 'cameras');
  return eyes?.length ? eyes : [camera];
};

/** Four numbers for each plane. */
type Planes = readonly number[];

/** The six planes round what a camera sees, in the space that `toWorld` leads out of. */
function planesOf(camera: Camera, toWorld: Matrix4): Planes {
  matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(toWorld);
  frustum.setFromProjectionMatrix(matrix, camera.coordinateSystem, camera.reversedDepth);
  const planes: number[] = [];
  for (const { normal, constant } of frustum.planes) planes.push(normal.x, normal.y, normal.z, constant);
  return planes;
}

/** What a camera can see, in the space of the instances. */
export class CameraView {
  private constructor(
    readonly position: Vector3,
    /** What turns a distance here into one that an LOD would go by: in world units, and less when zoomed in. */
    readonly scale: number,
    /** World units in one of this space's. */
    readonly worldScale: number,
    /** Those of each eye. With none, every direction is in view. */
    private readonly frusta: readonly Planes[],
  ) {}

  static of(camera: Camera, toWorld: Matrix4): CameraView {
    const position = new Vector3()
      .setFromMatrixPosition(camera.matrixWorld)
      .applyMatrix4(matrix.copy(toWorld).invert());
    const zoom: number = Reflect.get(camera, 'zoom') ?? 1;
    const worldScale = toWorld.getMaxScaleOnAxis();
    // A map of the level shows all of it, as from close by.
    const scale = camera.userData.midplayMap === true ? 0 : worldScale / zoom;
    const frusta = eyesOf(camera).map((eye) => planesOf(eye, toWorld));
    return new CameraView(position, scale, worldScale, frusta);
  }

  /** Before any camera has drawn: everything, as from close by. */
  static ofEverything(): CameraView {
    return new CameraView(new Vector3(), 0, 1, []);
  }

  /** From the same place, in every direction. */
  allRound(): CameraView {
    return new CameraView(this.position, this.scale, this.worldScale, []);
  }

  isAt(other: CameraView): boolean {
    return this.scale === other.scale && this.position.equals(other.position);
  }

  equals(other: CameraView): boolean {
    const isSameEye = (planes: Planes, eye: number) =>
      planes.every((value, at) => Object.is(value, other.frusta[eye]?.[at]));
    return this.isAt(other) && this.frusta.length === other.frusta.length && this.frusta.every(isSameEye);
  }

  /** How much of a box is in view and in range. */
  shareOf(box: Box3, range: DistanceRange): Share {
    const inRange = this.#shareInRange(box, range);
    const inView = inRange === 'none' ? inRange : shareInsideAny(this.frusta, box);
    return inView === 'all' ? inRange : inView;
  }

  /** Calls `take` for each unbroken run of a block's instances that are in view and in range. */
  forEachRun(page: Page, block: Block, range: DistanceRange, take: (start: number, end: number) => void): void {
    const frusta = this.frusta.map((planes) => planesThrough(planes, block.box));
    let start = block.start;
    const leaveOut = (from: number, to: number) => {
      if (from > start) take(start, from);
      start = to;
    };
    for (const cell of block.cells) {
      const inRange = this.#shareInRange(cell.box, range);
      const inView = shareInsideAny(frusta, cell.box);
      if (inRange === 'none' || inView === 'none') leaveOut(cell.start, cell.end);
      else if (inRange === 'some' || inView === 'some') {
        for (let slot = cell.start; slot < cell.end; slot++) {
          const isNear = inRange === 'all' || this.isInRange(page.matrices, slot, range);
          if (!isNear || !touchesAny(frusta, page.spheres, slot)) leaveOut(slot, slot + 1);
        }
      }
    }
    leaveOut(block.end, block.end);
  }

  /** It goes by an instance's pivot, as an LOD does. */
  isInRange(matrices: ArrayLike<number>, slot: number, { near, far }: DistanceRange): boolean {
    const x = (matrices[slot * 16 + 12] ?? 0) - this.position.x;
    const y = (matrices[slot * 16 + 13] ?? 0) - this.position.y;
    const z = (matrices[slot * 16 + 14] ?? 0) - this.position.z;
    const distance = Math.sqrt(x * x + y * y + z * z) * this.scale;
    return distance >= near && distance < far;
  }

  /** Whether any of a sphere is in view. `spheres` holds a centre and a radius for each. */
  touches(spheres: Float32Array, slot: number): boolean {
    return touchesAny(this.frusta, spheres, slot);
  }

  /** How far a box lies outside the view, by the plane that it is furthest beyond: 0 if it may be in view. */
  distanceOutside(centre: Vector3, halfSize: Vector3): number {
    let least = this.frusta.length > 0 ? Infinity : 0;
    for (const planes of this.frusta) least = Math.min(least, distanceOutside(planes, centre, halfSize));
    return least;
  }

  #shareInRange({ min, max }: Box3, { near, far }: DistanceRange): Share {
    if (near === 0 && far === Infinity) return 'all';
    const { x, y, z } = this.position;
    const gap = (low: number, at: number, high: number) => Math.max(low - at, at - high, 0) ** 2;
    const span = (low: number, at: number, high: number) => Math.max(at - low, high - at) ** 2;
    const least = Math.sqrt(gap(min.x, x, max.x) + gap(min.y, y, max.y) + gap(min.z, z, max.z)) * this.scale;
    const most = Math.sqrt(span(min.x, x, max.x) + span(min.y, y, max.y) + span(min.z, z, max.z)) * this.scale;
    if (most < near || least >= far) return 'none';
    return least >= near && most < far ? 'all' : 'some';
  }
}

// An endless view has a far plane of NaN, so these are written to let NaN pass.

/** How much of a box lies inside the plane that begins at `at`. */
function shareInsidePlane(planes: Planes, at: number, { min, max }: Box3): Share {
  const a = planes[at] ?? 0;
  const b = planes[at + 1] ?? 0;
  const c = planes[at + 2] ?? 0;
  const middle = (a * (min.x + max.x) + b * (min.y + max.y) + c * (min.z + max.z)) / 2 + (planes[at + 3] ?? 0);
  const reach = (Math.abs(a) * (max.x - min.x) + Math.abs(b) * (max.y - min.y) + Math.abs(c) * (max.z - min.z)) / 2;
  if (middle < -reach) return 'none';
  return middle < reach ? 'some' : 'all';
}

function distanceOutside(planes: Planes, centre: Vector3, half: Vector3): number {
  let most = 0;
  for (let at = 0; at < planes.length; at += 4) {
    const a = planes[at] ?? 0;
    const b = planes[at + 1] ?? 0;
    const c = planes[at + 2] ?? 0;
    const middle = a * centre.x + b * centre.y + c * centre.z + (planes[at + 3] ?? 0);
    const outside = -middle - Math.abs(a) * half.x - Math.abs(b) * half.y - Math.abs(c) * half.z;
    if (outside > most) most = outside;
  }
  return most;
}

function shareInside(planes: Planes, box: Box3): Share {
  let share: Share = 'all';
  for (let at = 0; at < planes.length; at += 4) {
    const inside = shareInsidePlane(planes, at, box);
    if (inside === 'none') return inside;
    if (inside === 'some') share = inside;
  }
  return share;
}

function shareInsideAny(frusta: readonly Planes[], box: Box3): Share {
  let most: Share = frusta.length > 0 ? 'none' : 'all';
  for (const planes of frusta) {
    const share = shareInside(planes, box);
    if (share === 'all') return share;
    if (share === 'some') most = share;
  }
  return most;
}

/** The planes that could cull something in a box: mostly one or two of the six. */
function planesThrough(planes: Planes, box: Box3): Planes {
  const through: number[] = [];
  for (let at = 0; at < planes.length; at += 4) {
    if (shareInsidePlane(planes, at, box) !== 'all') through.push(...planes.slice(at, at + 4));
  }
  return through;
}

function touchesAny(frusta: readonly Planes[], spheres: Float32Array, slot: number): boolean {
  for (const planes of frusta) if (touches(planes, spheres, slot * 4)) return true;
  return frusta.length === 0;
}

function touches(planes: Planes, spheres: Float32Array, start: number): boolean {
  const x = spheres[start] ?? 0;
  const y = spheres[start + 1] ?? 0;
  const z = spheres[start + 2] ?? 0;
  const radius = spheres[start + 3] ?? 0;
  for (let at = 0; at < planes.length; at += 4) {
    const inside =
      (planes[at] ?? 0) * x + (planes[at + 1] ?? 0) * y + (planes[at + 2] ?? 0) * z + (planes[at + 3] ?? 0);
    if (inside < -radius) return false;
  }
  return true;
}
