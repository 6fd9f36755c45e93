import { Box3, type Camera, Group, type Object3D, Ray, Vector3 } from 'three';
import { CameraView } from './drawing/camera-view';
import { Drawing } from './drawing/drawing';
import type { Batch, PlacedBy } from './instances/batch';
import { castAtPools } from './instances/cast';
import { boxAround, spheresAround } from './instances/page';
import { Pools } from './instances/pools';
import { measurementsOf } from './prefabs/model';

/** Where a ray meets something that is placed. */
export interface WorldHit {
  readonly source: PlacedBy;
  /** Which of the source's instances it is. */
  readonly index: number;
  readonly prefab: string;
  /** In the world. */
  readonly point: Vector3;
  readonly distance: number;
}

export interface PickOptions {
  accepts?(source: PlacedBy): boolean;
  /** Leaves out what has no mesh to stand on, such as a bare light. */
  readonly isSolid?: boolean;
  /** Leaves out what is past its `drawDistance` from this camera. */
  readonly camera?: Camera;
}

/** All that is placed in one of the game's objects, by whichever feature. */
export class Scenery {
  readonly root = new Group();
  readonly drawing: Drawing;
  readonly #shown = new Pools();
  /** What the editor hides is neither drawn nor picked, but what stands on it stays where it is. */
  readonly #hidden = new Pools();
  /** The batches that have come or gone since `takeChangedSurfaces`. */
  #changedSurfaces: Batch[] = [];
  #isDrawn = true;

  constructor(scene: Object3D, lights: number) {
    this.root.name = 'Midplay world';
    this.root.userData.midplay = true;
    scene.add(this.root);
    this.drawing = new Drawing(this.root, lights);
  }

  /** Whether nothing has come, gone or been hidden since it was last drawn. */
  get isSettled(): boolean {
    return this.#isDrawn && !this.#shown.hasChanges && this.#changedSurfaces.length === 0;
  }

  add(batch: Batch, isHidden: boolean): void {
    (isHidden ? this.#hidden : this.#shown).add(batch);
    if (!batch.isStacked) this.#changedSurfaces.push(batch);
  }

  remove(batch: Batch): void {
    this.#shown.remove(batch);
    this.#hidden.remove(batch);
    if (!batch.isStacked) this.#changedSurfaces.push(batch);
  }

  /** Moves a batch that is shown among the hidden, or the other way. */
  setHidden(batch: Batch, isHidden: boolean): void {
    (isHidden ? this.#shown : this.#hidden).remove(batch);
    (isHidden ? this.#hidden : this.#shown).add(batch);
  }

  /** Brings the scene up to date. */
  draw(): void {
    this.#sort();
    if (!this.#isDrawn) this.drawing.show(this.#shown.all);
    this.#isDrawn = true;
  }

  /** The nearest thing that is drawn on a world ray. */
  pick(ray: Ray, { accepts, isSolid = false, camera }: PickOptions): WorldHit | undefined {
    this.#sort();
    const { matrixWorld } = this.root;
    const local = ray.clone().applyMatrix4(matrixWorld.clone().invert());
    const hit = castAtPools(this.#shown.all, local, {
      accepts: ({ source }) => accepts?.(source) ?? true,
      hitsEmpty: !isSolid,
      view: camera && CameraView.of(camera, matrixWorld),
    });
    if (!hit) return undefined;
    const { batch, index } = hit;
    const point = local.at(hit.distance, new Vector3()).applyMatrix4(matrixWorld);
    const prefab = batch.prefabIds[index] ?? '';
    return { source: batch.source, index, prefab, point, distance: point.distanceTo(ray.origin) };
  }

  /** The height of the first surface straight below a point of this space, of those that things may be stacked on. */
  heightBelow(x: number, y: number, z: number, spend: (tests: number) => void): number | undefined {
    this.#sort();
    const pools = [...this.#shown.all, ...this.#hidden.all];
    const ray = new Ray(new Vector3(x, y, z), new Vector3(0, -1, 0));
    const hit = castAtPools(pools, ray, {
      accepts: ({ isStacked }) => !isStacked,
      hitsEmpty: false,
      hitsFooting: true,
      spend,
    });
    return hit && y - hit.distance;
  }

  /** Returns what gives the boxes in which surfaces have changed since the last call. Measuring them takes time. */
  takeChangedSurfaces(): () => Box3[] {
    const batches = this.#changedSurfaces;
    this.#changedSurfaces = [];
    return () => batches.map(boxOf);
  }

  dispose(): void {
    this.drawing.dispose();
    this.root.removeFromParent();
  }

  #sort(): void {
    this.#hidden.flush();
    if (this.#shown.flush()) this.#isDrawn = false;
  }
}

function boxOf({ models, matrices }: Batch): Box3 {
  const extent = [...new Set(models)].reduce((all, model) => all.union(measurementsOf(model).extent), new Box3());
  return boxAround(matrices, spheresAround(matrices, extent), 0, models.length);
}
