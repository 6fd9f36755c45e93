import { BackSide, Box3, type Intersection, Matrix4, type Object3D, Plane, Ray, Raycaster, Vector3 } from 'three';
import type { Document } from '../../document/types';
import { geometryBounds } from '../../scene/measure';
import { type Drawable, isDrawn, isMesh, isSprite } from '../../scene/nodes';
import { castAt, type Face, faceAt } from '../../scene/raycast';
import { shapesOf } from '../../scene/shapes';
import { worldLink } from '../../world/link';
import type { WorldHit } from '../../world/scenery';
import { RecordSet } from '../references/links';
import type { Item } from '../selection/selection';
import type { Bodies } from './bodies';
import type { GameView } from './game-view';
import { piecesOfInstance, piecesOfMesh } from './pieces';

type Hit = Pick<Intersection, 'object' | 'point' | 'distance' | 'normal'>;

export interface SolidFace extends Face {
  /** Round the mesh or the instance that it belongs to, in the world. */
  readonly bounds: Box3;
}

/** What some things can be stood on or against. */
export interface Surroundings {
  faceOn(ray: Ray): SolidFace | undefined;
  below(point: Vector3): SolidFace | undefined;
  /** Below a point, or above it if it is buried. */
  groundNear(point: Vector3): SolidFace | undefined;
}

/** Casts rays at the scene, as it is drawn. */
export class Surfaces {
  constructor(
    private readonly view: GameView,
    private readonly document: Document,
    private readonly bodies: Bodies,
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
  hitAt(ray: Ray, accepts?: (item: Item) => boolean, skipped?: ReadonlySet<Object3D>): Hit | WorldHit | undefined {
    const world = worldLink.find(this.document);
    const hits = [
      this.#cast(ray, isSolid, (object) => Boolean(skipped?.has(object) || world?.draws(object))),
      world?.pick(ray, { accepts, isSolid: true, camera: this.view.camera }),
    ];
    return hits.flatMap((hit) => hit ?? []).sort((a, b) => a.distance - b.distance)[0];
  }

  footingOn(ray: Ray, accepts?: (item: Item) => boolean): { item: Item; up: Vector3 } | undefined {
    if (![...this.bodies.kinds.values()].some((body) => body.gravityAt)) return undefined;
    const hit = this.hitAt(ray, accepts);
    const gravity = hit && this.bodies.gravityAt(hit.point);
    // A game's own floor may lie just over a planet.
    const isOnIt = gravity && this.bodies.isPartOf('source' in hit ? hit.source : hit.object, gravity.item);
    return isOnIt ? { item: gravity.item, up: gravity.up } : undefined;
  }

  /** All that is solid but some things, which are asked for afresh whenever a ray is cast. */
  apartFrom(itemsOf: () => readonly Item[], up = this.view.up): Surroundings {
    let known: { items: readonly Item[]; records: RecordSet; objects: Set<Object3D> } | undefined;
    const faceOn = (ray: Ray) => {
      const items = itemsOf();
      if (known?.items !== items) {
        const all = this.bodies.withParts(items);
        const objects = all.flatMap((item) => this.bodies.kinds.get(item.kind)?.object?.(item) ?? []);
        known = { items, records: new RecordSet(all), objects: new Set(objects) };
      }
      const { records, objects } = known;
      const hit = this.hitAt(ray, ({ kind, id }) => !records.has({ kind, id }), objects);
      return hit && this.#faceOf(hit, ray);
    };
    const below = (point: Vector3, lift = 1e-3) =>
      faceOn(new Ray(point.clone().addScaledVector(up, lift), up.clone().negate()));
    return { faceOn, below, groundNear: (point) => below(point) ?? below(point, 10) ?? below(point, 1000) };
  }

  #faceOf(hit: Hit | WorldHit, ray: Ray): SolidFace | undefined {
    const isPlaced = 'source' in hit;
    if (!isPlaced && hit.normal && castsItself(hit.object)) {
      const { point } = hit;
      const normal = hit.normal.clone().transformDirection(hit.object.matrixWorld);
      return { point, normal, corners: [point], bounds: new Box3().setFromObject(hit.object) };
    }
    const placed = isPlaced
      ? this.bodies.placedBy(hit.source).find(({ batch }) => batch.source === hit.source)
      : undefined;
    const ofGame = !isPlaced && isMesh(hit.object) ? piecesOfMesh(hit.object) : [];
    const pieces = placed && isPlaced ? piecesOfInstance(placed, hit.index) : ofGame;
    const faces = pieces.flatMap((piece) => {
      const face = faceAt(ray, piece.geometry, piece.material, piece.matrix);
      return face ? [{ ...face, piece }] : [];
    });
    const [face] = faces.sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin));
    if (!face) return undefined;
    const bounds = new Box3();
    for (const { geometry, matrix } of isPlaced ? pieces : [face.piece]) {
      bounds.union(geometryBounds(geometry).clone().applyMatrix4(matrix));
    }
    return { ...face, bounds };
  }

  #cast(ray: Ray, accepts: (object: Object3D) => boolean, skips: (branch: Object3D) => boolean): Hit | undefined {
    const { scene, camera } = this.view;
    let nearest: Hit | undefined;
    const visit = (object: Object3D) => {
      if (!object.visible || skips(object)) return;
      if (castsItself(object)) {
        const raycaster = Object.assign(new Raycaster(ray.origin, ray.direction), { layers: camera.layers });
        const [hit] = raycaster.intersectObject(object);
        if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = hit;
        return;
      }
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

/** Whether its own `raycast` knows its solid surface better than its meshes do, as a terrain's does from afar. */
const castsItself = (object: Object3D) => object.userData.midplayRaycast === true;

/** Not a sky dome, a glow or a sprite. */
const isSolid = (object: Object3D) =>
  isMesh(object) && [object.material].flat().some(({ side, depthWrite }) => depthWrite && side !== BackSide);
