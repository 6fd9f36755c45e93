import { Box3, type Camera, Frustum, Matrix4, Quaternion, Vector3 } from 'three';
import { distanceTo, Grid } from '../grid';
import type { PhysicsRuntime } from '../link';
import type { Collider, ColliderShape } from '../types';

/** A collider as the editor looks at it. */
export interface Sight {
  readonly collider: Collider;
  readonly matrix: Matrix4;
  readonly bounds: Box3;
}

const shapeBounds = new WeakMap<ColliderShape, Box3>();

function boundsOf(shape: ColliderShape): Box3 {
  const corners = () =>
    shape.type === 'box' ? [...shape.halfExtents, ...shape.halfExtents.map((half) => -half)] : shape.vertices;
  const bounds = shapeBounds.get(shape) ?? new Box3().setFromArray(corners());
  shapeBounds.set(shape, bounds);
  return bounds;
}

/** The search stops widening once it has met this many, in view or not. */
const mostSearched = 5000;

/** Finds the colliders in view that are nearest to a camera. It follows the engine from when it is made until it is disposed. */
export class Sights {
  readonly #grid = new Grid<Sight>(4);
  readonly #sights = new Map<Collider, Sight>();
  readonly #stops;
  #last: { readonly view: Matrix4; readonly found: readonly Sight[] } | undefined;

  constructor(physics: PhysicsRuntime) {
    for (const collider of physics.list()) this.#add(collider);
    this.#stops = [physics.on('add', (added) => this.#add(added)), physics.on('remove', (gone) => this.#remove(gone))];
  }

  /** At most `count`, the nearest first. It is the same list until the camera or a collider moves. */
  nearest(camera: Camera, count: number): readonly Sight[] {
    const view = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    if (this.#last?.view.equals(view)) return this.#last.found;
    const frustum = new Frustum().setFromProjectionMatrix(view, camera.coordinateSystem, camera.reversedDepth);
    const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    let inView: Sight[] = [];
    for (let radius = 4; inView.length < count && radius < 1e8; radius *= 1.5) {
      const around = this.#grid.within(eye, radius);
      inView = around.filter(({ bounds }) => frustum.intersectsBox(bounds));
      if (around.length >= Math.min(this.#sights.size, mostSearched)) break;
    }
    const ranked = inView.map((sight) => ({ sight, distance: distanceTo(sight.bounds, eye) }));
    const found = ranked
      .sort((a, b) => a.distance - b.distance)
      .slice(0, count)
      .map(({ sight }) => sight);
    this.#last = { view, found };
    return found;
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
  }

  #add(collider: Collider): void {
    const { position, quaternion, shape } = collider;
    const matrix = new Matrix4().makeRotationFromQuaternion(new Quaternion(...quaternion)).setPosition(...position);
    const sight = { collider, matrix, bounds: boundsOf(shape).clone().applyMatrix4(matrix) };
    this.#sights.set(collider, sight);
    this.#grid.add(sight);
    this.#last = undefined;
  }

  #remove(collider: Collider): void {
    const sight = this.#sights.get(collider);
    if (sight) this.#grid.delete(sight);
    this.#sights.delete(collider);
    this.#last = undefined;
  }
}
