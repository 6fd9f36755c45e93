import type { Vec3 } from 'midplay';
import type { Space, Viewport } from 'midplay/editor/viewport';
import { Box3, Ray, Vector3 } from 'three';
import type { Room } from '../kind';
import type { RoomsRuntime } from '../link';
import { matrixOf } from '../matrix';

/** Measures the game's own ground, in the space of the rooms. What Midplay has placed doesn't count. */
export class Ground {
  constructor(
    private readonly viewport: Viewport,
    private readonly space: Space,
    private readonly runtime: RoomsRuntime,
  ) {}

  /** Where a world ray meets the ground, if the game draws one there. */
  pointOn(ray: Ray): Vec3 | undefined {
    const { viewport, space } = this;
    const point = viewport.groundAt(ray, () => false);
    if (!point) return undefined;
    // With nothing there, the viewport imagines a plane through the origin.
    const mayBeImagined = Math.abs(point.dot(viewport.up)) < 1e-6;
    const isImagined =
      mayBeImagined && !((viewport.raycast(ray)?.distance ?? Infinity) < point.distanceTo(ray.origin) + 1e-3);
    return isImagined ? undefined : space.fromWorld(point);
  }

  /** The ground at the corners, the sides and the middle of some rooms, as seen from no higher than the camera. */
  under(rooms: readonly Room[]): Vec3[] {
    const { viewport, space, runtime } = this;
    const { min, max } = rooms.reduce(
      (all, room) => all.union(runtime.measured(room.prefab).alone.bounds.clone().applyMatrix4(matrixOf(room))),
      new Box3(),
    );
    const top = Math.max(max.y, space.fromWorld(viewport.camera.getWorldPosition(new Vector3()))[1]);
    const across = (low: number, high: number) => [low, (low + high) / 2, high];
    const plumb = (x: number, z: number) => new Ray(new Vector3(x, top, z), new Vector3(0, -1, 0));
    const points = across(min.x, max.x)
      .flatMap((x) => across(min.z, max.z).map((z) => this.pointOn(plumb(x, z).applyMatrix4(space.matrix))))
      .filter((point) => point !== undefined);
    // What rises more steeply than a slope is a tree or a mast.
    const usual = points.map(([, y]) => y).sort((a, b) => a - b)[points.length >> 1] ?? 0;
    return points.filter(([, y]) => y - usual <= Math.hypot(max.x - min.x, max.z - min.z) / 2);
  }
}

export const highestOf = (points: readonly Vec3[]): number => Math.max(...points.map(([, y]) => y));
