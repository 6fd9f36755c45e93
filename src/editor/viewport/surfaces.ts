import { BackSide, type Intersection, Matrix4, type Object3D, Plane, type Ray, Raycaster, Vector3 } from 'three';
import type { Document } from '../../document/types';
import { type Drawable, isDrawn, isMesh, isSprite } from '../../scene/nodes';
import { castAt } from '../../scene/raycast';
import { shapesOf } from '../../scene/shapes';
import { worldLink } from '../../world/link';
import type { Item } from '../selection/selection';
import type { GameView } from './game-view';

type Hit = Pick<Intersection, 'object' | 'point' | 'distance'>;

/** Casts rays at the scene, as it is drawn. */
export class Surfaces {
  constructor(
    private readonly view: GameView,
    private readonly document: Document,
  ) {}

  /** At the game's own objects. */
  raycast(ray: Ray, accepts: (object: Object3D) => boolean = () => true): Hit | undefined {
    return this.#cast(ray, accepts, (object) => object.userData.midplay === true);
  }

  /** At what is solid, or else at the level plane through the origin. */
  groundAt(ray: Ray, accepts?: (item: Item) => boolean): Vector3 | undefined {
    return this.hitAt(ray, accepts)?.point ?? ray.intersectPlane(new Plane(this.view.up), new Vector3()) ?? undefined;
  }

  /** At what is solid, whether the game or Midplay draws it. */
  hitAt(ray: Ray, accepts?: (item: Item) => boolean): { point: Vector3 } | undefined {
    const world = worldLink.find(this.document);
    const hits = [
      this.#cast(ray, isSolid, (object) => world?.draws(object) ?? false),
      world?.pick(ray, { accepts, isSolid: true, camera: this.view.camera }),
    ];
    const [nearest] = hits.flatMap((hit) => hit ?? []).sort((a, b) => a.distance - b.distance);
    return nearest;
  }

  #cast(ray: Ray, accepts: (object: Object3D) => boolean, skips: (branch: Object3D) => boolean): Hit | undefined {
    const { scene, camera } = this.view;
    let nearest: Hit | undefined;
    const visit = (object: Object3D) => {
      if (!object.visible || skips(object)) return;
      const points = isDrawn(object) && object.layers.test(camera.layers) ? this.#pointsOn(object, ray, accepts) : [];
      for (const point of points) {
        const distance = point.distanceTo(ray.origin);
        if (distance < (nearest?.distance ?? Infinity)) nearest = { object, point, distance };
      }
      object.children.forEach(visit);
    };
    visit(scene);
    return nearest;
  }

  #pointsOn(object: Drawable, ray: Ray, accepts: (object: Object3D) => boolean): Vector3[] {
    if (!(isMesh(object) || isSprite(object)) || !accepts(object)) return [];
    if (isSprite(object) || 'isInstancedBufferGeometry' in object.geometry) {
      // A shader places these, and only their own class knows where.
      const hits: Intersection[] = [];
      object.raycast(Object.assign(new Raycaster(ray.origin, ray.direction), { camera: this.view.camera }), hits);
      return hits.map(({ point }) => point);
    }
    const placed = new Matrix4();
    return shapesOf(object).flatMap(({ geometry, matrices }) =>
      matrices.flatMap(
        (own) => castAt(ray, geometry, object.material, placed.multiplyMatrices(object.matrixWorld, own)) ?? [],
      ),
    );
  }
}

/** Not a sky dome, a glow or a sprite. */
const isSolid = (object: Object3D) =>
  isMesh(object) && [object.material].flat().some(({ side, depthWrite }) => depthWrite && side !== BackSide);
