import type { Item } from 'midplay/editor/shell';
import { Ray, Vector3 } from 'three';
import { heightAt } from '../../ground';
import { curveKind, isStacked } from '../../kind';
import { level } from '../../scatter/place-paint';
import type { CurvesToolState } from '../state';

/** What rules drop onto, something that is placed such as a room or a prop, or any other mesh of the game's. */
export type SurfaceSort = 'ground' | 'placed' | 'mesh';

/** How far a game's mesh may be from its `ground`, and still be the picture of it. */
const groundSlack = 0.3;
/** How far a road's surface may be above the ground that it lies on. */
const roadDepth = 0.6;
/** Near the horizon, a pixel is a mile. */
const furthest = 1e4;

/** Finds what the brush may paint on. Points and rays are in the world. */
export class Surfaces {
  constructor(private readonly state: CurvesToolState) {}

  under(ray: Ray): { point: Vector3; sort: SurfaceSort } | undefined {
    const point = this.state.viewport.groundAt(ray, this.#bearsPaint);
    const distance = point?.distanceTo(ray.origin) ?? Infinity;
    if (!point || distance > furthest) return undefined;
    const isThere = (hit: Vector3 | undefined) => (hit?.distanceTo(ray.origin) ?? Infinity) < distance + 1e-3;
    const ground = this.groundUnder(point);
    const placed = this.#placedAlong(ray);
    if (placed && isThere(placed.point)) {
      const isBent = placed.source.kind === curveKind && placed.source.piece !== undefined;
      // A road that lies on the ground goes where that does, and paint at a height of its own would be left behind.
      const isOnRoad = isBent && ground && ground.distanceTo(point) < roadDepth;
      return { point, sort: isOnRoad ? 'ground' : 'placed' };
    }
    // From afar a terrain is drawn coarsely, so only a mesh of the game's is judged by its height.
    const isOnMesh = isThere(this.pointOn('mesh', ray));
    if (isOnMesh && !(ground && ground.distanceTo(point) < groundSlack)) return { point, sort: 'mesh' };
    return ground && { point, sort: 'ground' };
  }

  /** Where a ray meets one sort of surface. It passes through what is placed, unless that is what it looks for. */
  pointOn(sort: SurfaceSort, ray: Ray): Vector3 | undefined {
    const { viewport } = this.state;
    if (sort === 'mesh') return viewport.raycast(ray)?.point;
    if (sort === 'placed') return this.#placedAlong(ray)?.point;
    const point = viewport.groundAt(ray, () => false);
    return point && point.distanceTo(ray.origin) <= furthest ? point : undefined;
  }

  below(sort: SurfaceSort, point: Vector3): Vector3 | undefined {
    return this.pointOn(sort, new Ray(point, this.state.viewport.up.clone().negate()));
  }

  groundUnder(point: Vector3): Vector3 | undefined {
    const { runtime, space } = this.state;
    const [x, , z] = space.fromWorld(point);
    const height = heightAt(runtime.ground ?? level, x, z);
    return height === undefined ? undefined : new Vector3(...space.toWorld([x, height, z]));
  }

  #placedAlong(ray: Ray) {
    return this.state.runtime.placements.pick(ray, { accepts: this.#bearsPaint, isSolid: true });
  }

  /** As a knot does, paint passes through a forest. Nor can it lie on what is itself stacked. */
  readonly #bearsPaint = (item: Item): boolean => {
    const { tool, bearsKnots } = this.state;
    const rule = item.kind === curveKind ? tool.document.get(curveKind, item.id)?.rules[item.part ?? ''] : undefined;
    return bearsKnots(item) && !(rule && isStacked(rule));
  };
}
