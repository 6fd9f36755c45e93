import { type InstancedMesh, type Intersection, type Ray, type Raycaster, Sphere } from 'three';
import { type Block, type Page, pageSize } from '../instances/page';
import type { Pool } from '../instances/pools';
import type { Level } from '../prefabs/model';
import { CameraView } from './camera-view';
import { DynamicMeshes, type Run } from './dynamic-meshes';
import type { MeshParent } from './mesh-parent';
import { PageMeshes } from './page-meshes';

const isRanged = ({ near, far }: Level) => near > 0 || far < Infinity;

/** Chooses the instanced meshes that draw one model. */
export class PoolDrawing {
  /** Whether its resting meshes depend on where the camera is: a shadow must have the shape of what is drawn. */
  readonly followsCamera: boolean;
  #pages = new Map<Page, PageMeshes>();
  /** A sphere round each page, side by side, so that a frame passes over most pages without reading them. */
  #spheres = new Float32Array();
  /** For each level, by camera or by the block that a range cuts through. */
  readonly #dynamicMeshesByKey = new Map<Level, Map<object, DynamicMeshes>>();

  constructor(
    private readonly pool: Pool,
    private readonly meshParent: MeshParent,
  ) {
    const { levels, parts } = pool.measurements;
    this.followsCamera = levels.some(isRanged) && parts.some(({ mesh }) => mesh.castShadow);
    for (const level of levels) this.#dynamicMeshesByKey.set(level, new Map());
  }

  /** Takes the pool's new pages, and frees the old. */
  sync(): void {
    const pages = new Map(
      this.pool.pages.map((page) => [page, this.#pages.get(page) ?? new PageMeshes(page, this.meshParent)]),
    );
    for (const [page, meshes] of this.#pages) if (!pages.has(page)) this.#free(meshes);
    this.#pages = pages;
    const spheres = this.pool.pages.map(({ box }) => box.getBoundingSphere(new Sphere()));
    this.#spheres = new Float32Array(spheres.flatMap(({ center, radius }) => [...center, radius]));
  }

  /** Adds what a camera sees: a full page that is all in view as it is, and the rest instance by instance. */
  addInView(viewer: object, seen: CameraView, chosen: InstancedMesh[]): void {
    const { levels, isCulled } = this.pool.measurements;
    const cameraView = isCulled ? seen : seen.allRound();
    const nearView = [...this.#pages.values()].filter((_, index) => cameraView.touches(this.#spheres, index));
    for (const level of levels) {
      const runs: Run[] = [];
      for (const meshes of nearView) {
        const { page } = meshes;
        const share = cameraView.shareOf(page.box, level);
        if (share === 'none') continue;
        if (share === 'all' && page.count >= pageSize / 2)
          for (const part of level.parts) chosen.push(meshes.meshOf(part));
        else for (const block of page.blocks) addRuns(meshes, block, level, cameraView, runs);
      }
      if (runs.length > 0) chosen.push(...this.#dynamicMeshesFor(level, viewer).gather(runs));
    }
  }

  /** Adds meshes for every block, in view or not, at the levels that the last camera saw them at. */
  addResting(seen: CameraView, chosen: InstancedMesh[]): void {
    const cameraView = this.followsCamera ? seen.allRound() : CameraView.ofEverything();
    for (const level of this.pool.measurements.levels) {
      for (const [page, meshes] of this.#pages) {
        if (cameraView.shareOf(page.box, level) === 'none') continue;
        for (const block of page.blocks) {
          const share = cameraView.shareOf(block.box, level);
          if (share === 'all') for (const part of level.parts) chosen.push(meshes.meshOf(part, block));
          if (share !== 'some') continue;
          const runs: Run[] = [];
          addRuns(meshes, block, level, cameraView, runs);
          chosen.push(...this.#dynamicMeshesFor(level, block, block).gather(runs));
        }
      }
    }
  }

  /** For the game's own raycasts: the finest level, at any distance. `ray` is the raycaster's, in the pages' space. */
  raycast(raycaster: Raycaster, ray: Ray, hits: Intersection[]): void {
    const parts = this.pool.measurements.finest.filter(({ isCloned }) => !isCloned);
    for (const [page, meshes] of this.#pages) {
      const blocks = ray.intersectsBox(page.box) ? page.blocks.filter(({ box }) => ray.intersectsBox(box)) : [];
      for (const mesh of blocks.flatMap((block) => parts.map((part) => meshes.meshOf(part, block)))) {
        if (mesh.layers.test(raycaster.layers)) mesh.raycast(raycaster, hits);
      }
    }
  }

  /** Frees what was gathered for a camera or a block. */
  forget(key: object): void {
    for (const dynamicMeshesByKey of this.#dynamicMeshesByKey.values()) {
      dynamicMeshesByKey.get(key)?.dispose();
      dynamicMeshesByKey.delete(key);
    }
  }

  dispose(): void {
    for (const meshes of this.#pages.values()) this.#free(meshes);
    for (const dynamicMeshesByKey of this.#dynamicMeshesByKey.values())
      for (const dynamicMeshes of dynamicMeshesByKey.values()) dynamicMeshes.dispose();
  }

  #free(meshes: PageMeshes): void {
    meshes.dispose();
    for (const block of meshes.page.blocks) this.forget(block);
  }

  #dynamicMeshesFor(level: Level, key: object, block?: Block): DynamicMeshes {
    const dynamicMeshesByKey = this.#dynamicMeshesByKey.get(level);
    const dynamicMeshes = dynamicMeshesByKey?.get(key) ?? new DynamicMeshes(level.parts, this.meshParent, block?.box);
    dynamicMeshesByKey?.set(key, dynamicMeshes);
    return dynamicMeshes;
  }
}

function addRuns(meshes: PageMeshes, block: Block, level: Level, cameraView: CameraView, runs: Run[]): void {
  const share = cameraView.shareOf(block.box, level);
  if (share === 'all') runs.push({ meshes, start: block.start, end: block.end });
  if (share === 'some')
    cameraView.forEachRun(meshes.page, block, level, (start, end) => runs.push({ meshes, start, end }));
}
