import { Box3, type InstancedMesh, type Intersection, type Ray, type Raycaster, Sphere } from 'three';
import { type Block, type Page, pageSize } from '../instances/page';
import type { Pool } from '../instances/pools';
import type { Level, Part } from '../prefabs/model';
import type { DistanceRange } from '../prefabs/prefab-nodes';
import { CameraView } from './camera-view';
import { DynamicMeshes, type Run } from './dynamic-meshes';
import type { MeshParent } from './mesh-parent';
import { OutOfRange } from './out-of-range';
import { PageMeshes } from './page-meshes';

const isRanged = ({ near, far }: Level) => near > 0 || far < Infinity;

/** Chooses the instanced meshes that draw one model. */
export class PoolDrawing {
  /** The instanced parts that show from close by. */
  readonly #finest: readonly Part[];
  /** An empty mesh for each other part, so that a traversal reaches an LOD's further levels too. */
  readonly #standIns = new Map<Part, InstancedMesh>();
  /** For each part, the first mesh that a traversal visits. The others take their look from it. */
  #leads = new Map<Part, InstancedMesh>();
  readonly #outOfRange: OutOfRange;
  #pages = new Map<Page, PageMeshes>();
  #synced: readonly Page[] | undefined;
  /** A sphere round each page, side by side, so that a frame passes over most pages without reading them. */
  #spheres = new Float32Array();
  /** For each level, by camera or by the block that a range cuts through. */
  readonly #dynamicMeshesByLevel = new Map<Level, Map<object, DynamicMeshes>>();

  constructor(
    private readonly pool: Pool,
    private readonly meshParent: MeshParent,
  ) {
    const { levels } = pool.measurements;
    const parts = levels.flatMap((level) => level.parts);
    this.#finest = parts.filter(({ near }) => near === 0);
    this.#outOfRange = new OutOfRange(this.#finest, meshParent);
    for (const part of parts.filter(({ near }) => near > 0))
      this.#standIns.set(part, meshParent.createMesh(part, new Float32Array(), new Box3()));
    for (const level of levels) this.#dynamicMeshesByLevel.set(level, new Map());
  }

  /** Whether its resting meshes depend on where the camera is: a shadow must have the shape of what is drawn. */
  get followsCamera(): boolean {
    const { levels } = this.pool.measurements;
    const castsShadow = (part: Part) => this.meshParent.lookOf(part).castsShadow;
    return levels.some(isRanged) && levels.some(({ parts }) => parts.some(castsShadow));
  }

  /** Passes on what the game has set on the meshes that it found. Returns whether the resting meshes are out of date. */
  takeLooks(): boolean {
    let isStale = false;
    for (const [part, lead] of this.#leads) {
      const look = this.meshParent.lookOf(part);
      isStale ||= lead.castShadow !== look.castsShadow;
      look.takeFrom(lead);
    }
    return isStale;
  }

  /** Takes the pool's new pages, and frees the old. */
  sync(): void {
    if (this.#synced === this.pool.pages) return;
    this.#synced = this.pool.pages;
    const pages = new Map(
      this.pool.pages.map((page) => [page, this.#pages.get(page) ?? new PageMeshes(page, this.meshParent)]),
    );
    for (const [page, meshes] of this.#pages) if (!pages.has(page)) this.#free(meshes);
    this.#pages = pages;
    const spheres = this.pool.pages.map(({ box }) => box.getBoundingSphere(new Sphere()));
    this.#spheres = new Float32Array(spheres.flatMap(({ center, radius }) => [...center, radius]));
    const [first] = pages.values();
    this.#leads = new Map(this.#standIns);
    if (first) for (const part of this.#finest) this.#leads.set(part, first.meshOf(part, first.page.blocks[0]));
  }

  /** Adds meshes that hold every instance at the finest level, wherever the camera is, and the stand-ins. */
  addTraversed(chosen: InstancedMesh[]): void {
    for (const [page, meshes] of this.#pages)
      for (const block of page.blocks) for (const part of this.#finest) chosen.push(meshes.meshOf(part, block));
    chosen.push(...this.#standIns.values());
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

  /** Adds meshes for every block, in view or not, at the levels that the last camera saw them at, if it did. */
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
    this.#addOutOfRange(cameraView, chosen);
  }

  /** For the game's own raycasts: the finest level, at any distance. `ray` is the raycaster's, in the pages' space. */
  raycast(raycaster: Raycaster, ray: Ray, hits: Intersection[]): void {
    for (const [page, meshes] of this.#pages) {
      const blocks = ray.intersectsBox(page.box) ? page.blocks.filter(({ box }) => ray.intersectsBox(box)) : [];
      for (const mesh of blocks.flatMap((block) => this.#finest.map((part) => meshes.meshOf(part, block)))) {
        if (mesh.layers.test(raycaster.layers)) mesh.raycast(raycaster, hits);
      }
    }
  }

  /** Frees what was gathered for a camera or a block. */
  forget(key: object): void {
    for (const byKey of this.#dynamicMeshesByLevel.values()) {
      byKey.get(key)?.dispose();
      byKey.delete(key);
    }
  }

  dispose(): void {
    this.#outOfRange.dispose();
    for (const mesh of this.#standIns.values()) this.meshParent.retire(mesh);
    for (const meshes of this.#pages.values()) this.#free(meshes);
    for (const byKey of this.#dynamicMeshesByLevel.values())
      for (const dynamicMeshes of byKey.values()) dynamicMeshes.dispose();
  }

  #addOutOfRange(cameraView: CameraView, chosen: InstancedMesh[]): void {
    const beyond = { near: Math.max(...this.pool.measurements.levels.map(({ far }) => far)), far: Infinity };
    if (!this.followsCamera || beyond.near === Infinity) return;
    const pages = [...this.#pages.values()];
    const runsIn = (meshes: PageMeshes, block: Block) => {
      const runs: Run[] = [];
      addRuns(meshes, block, beyond, cameraView, runs);
      return runs;
    };
    // An exporter can't write an empty mesh. The search mostly ends at its first block.
    if (!pages.some((meshes) => meshes.page.blocks.some((block) => runsIn(meshes, block).length > 0))) return;
    const findRuns = () => pages.flatMap((meshes) => meshes.page.blocks.flatMap((block) => runsIn(meshes, block)));
    chosen.push(...this.#outOfRange.meshesOf(findRuns));
  }

  #free(meshes: PageMeshes): void {
    meshes.dispose();
    for (const block of meshes.page.blocks) this.forget(block);
  }

  #dynamicMeshesFor(level: Level, key: object, block?: Block): DynamicMeshes {
    const byKey = this.#dynamicMeshesByLevel.get(level);
    const dynamicMeshes = byKey?.get(key) ?? new DynamicMeshes(level.parts, this.meshParent, block?.box);
    byKey?.set(key, dynamicMeshes);
    return dynamicMeshes;
  }
}

function addRuns(meshes: PageMeshes, block: Block, range: DistanceRange, cameraView: CameraView, runs: Run[]): void {
  const share = cameraView.shareOf(block.box, range);
  if (share === 'all') runs.push({ meshes, start: block.start, end: block.end });
  if (share === 'some')
    cameraView.forEachRun(meshes.page, block, range, (start, end) => runs.push({ meshes, start, end }));
}
