import type { Camera, InstancedMesh, Intersection, Light, Object3D, Raycaster } from 'three';
import type { Pool } from '../instances/pools';
import { CameraView } from './camera-view';
import { Clones } from './clones';
import { LightLoan } from './light-loan';
import { LightPool, type Loans } from './light-pool';
import { MeshParent } from './mesh-parent';
import { PoolDrawing } from './pool-drawing';

/** Enough for a view, the six faces of a cube map, and a few mirrors and maps. */
const mostCameras = 12;

/** What a camera was last given. */
interface Viewer {
  cameraView?: CameraView;
  meshes: InstancedMesh[];
}

/** Draws pools under an object, at a cost that follows what each camera sees. */
export class Drawing {
  readonly #meshParent = new MeshParent({
    meshesFor: (camera) => this.#meshesFor(camera),
    traversed: () => this.#traversed(),
    raycast: (raycaster, hits) => this.#raycast(raycaster, hits),
  });
  readonly #pools = new Map<Pool, { instanced: PoolDrawing; clones?: Clones }>();
  /** Each camera has meshes of its own, since a mirror draws in the middle of another's frame. Oldest first. */
  readonly #viewers = new Map<Camera, Viewer>();
  readonly #loans = new Map<string, Loans>();
  #lights: LightPool;
  #lastCameraView = CameraView.ofEverything();

  constructor(
    private readonly root: Object3D,
    lights: number,
  ) {
    // First, so that the lights and clones are ready by the time that a renderer reaches them.
    root.add(this.#meshParent.object);
    this.#lights = new LightPool(root, lights, this.#loans);
  }

  setLightCount(count: number): void {
    if (count === this.#lights.size) return;
    this.#lights.dispose();
    this.#lights = new LightPool(this.root, count, this.#loans);
    this.show([...this.#pools.keys()]);
  }

  /** Has a pooled light stand for this one while it is among the nearest. Returns what ends that. */
  lendLight(light: Light): () => void {
    const loan = new LightLoan(light);
    const { model } = loan;
    const loans = this.#loans.get(model.type) ?? { model, lent: new Set() };
    this.#loans.set(model.type, loans);
    loans.lent.add(loan);
    this.#lights.provideFor(model);
    return () => {
      if (loans.lent.delete(loan)) loan.end();
    };
  }

  /** Brings the scene up to date with these pools, and no others. */
  show(pools: readonly Pool[]): void {
    // Before the meshes that the game has set something on are replaced.
    this.#takeLooks();
    const wanted = new Set(pools);
    for (const [pool, { instanced, clones }] of this.#pools) {
      if (wanted.has(pool)) continue;
      instanced.dispose();
      clones?.dispose();
      this.#pools.delete(pool);
    }
    this.#meshParent.object.updateWorldMatrix(true, false);
    for (const pool of pools) {
      const drawn = this.#pools.get(pool) ?? this.#start(pool);
      this.#pools.set(pool, drawn);
      drawn.instanced.sync();
      drawn.clones?.sync();
    }
    this.#lights.sync(pools);
    for (const viewer of this.#viewers.values()) viewer.cameraView = undefined;
    this.#rest();
    this.#lights.update(this.#lastCameraView);
    this.#showClonesInRange();
  }

  dispose(): void {
    this.show([]);
    this.#meshParent.dispose();
    this.#lights.dispose();
    this.#viewers.clear();
  }

  #start(pool: Pool) {
    const { clone } = pool.measurements;
    return { instanced: new PoolDrawing(pool, this.#meshParent), clones: clone && new Clones(pool, clone, this.root) };
  }

  #meshesFor(camera: Camera): InstancedMesh[] {
    const cameraView = CameraView.of(camera, this.#meshParent.object.matrixWorld);
    const hasMoved = !cameraView.isAt(this.#lastCameraView);
    const isNewView = hasMoved || !cameraView.equals(this.#lastCameraView);
    this.#lastCameraView = cameraView;
    const isStale = this.#takeLooks();
    if (isStale || (hasMoved && [...this.#pools.values()].some(({ instanced }) => instanced.followsCamera)))
      this.#rest();
    if (hasMoved) this.#showClonesInRange();
    this.#lights.update(cameraView, isNewView);

    const viewer = this.#viewerFor(camera);
    if (viewer.cameraView?.equals(cameraView)) return viewer.meshes;
    viewer.cameraView = cameraView;
    viewer.meshes = [];
    for (const { instanced } of this.#pools.values()) instanced.addInView(viewer, cameraView, viewer.meshes);
    return viewer.meshes;
  }

  #viewerFor(camera: Camera): Viewer {
    const viewer = this.#viewers.get(camera) ?? { meshes: [] };
    this.#viewers.delete(camera);
    this.#viewers.set(camera, viewer);
    for (const [oldCamera, oldViewer] of this.#viewers) {
      if (this.#viewers.size <= mostCameras) break;
      this.#viewers.delete(oldCamera);
      for (const { instanced } of this.#pools.values()) instanced.forget(oldViewer);
    }
    return viewer;
  }

  /** Returns whether the resting meshes are out of date. */
  #takeLooks(): boolean {
    let isStale = false;
    for (const { instanced } of this.#pools.values()) if (instanced.takeLooks()) isStale = true;
    return isStale;
  }

  #traversed(): InstancedMesh[] {
    const meshes: InstancedMesh[] = [];
    for (const { instanced } of this.#pools.values()) instanced.addTraversed(meshes);
    return meshes;
  }

  #rest(): void {
    const meshes: InstancedMesh[] = [];
    for (const { instanced } of this.#pools.values()) instanced.addResting(this.#lastCameraView, meshes);
    this.#meshParent.setResting(meshes);
  }

  #showClonesInRange(): void {
    for (const { clones } of this.#pools.values()) clones?.showInRange(this.#lastCameraView);
  }

  #raycast(raycaster: Raycaster, hits: Intersection[]): void {
    const ray = raycaster.ray.clone().applyMatrix4(this.#meshParent.object.matrixWorld.clone().invert());
    for (const { instanced } of this.#pools.values()) instanced.raycast(raycaster, ray, hits);
  }
}
