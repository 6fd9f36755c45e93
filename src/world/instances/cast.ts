import { castAt } from 'midplay/scene';
import { Matrix4, type Ray } from 'three';
import type { Part } from '../prefabs/model';
import type { DistanceRange } from '../prefabs/prefab-nodes';
import type { Batch } from './batch';
import type { Cell, Page } from './page';
import type { Pool } from './pools';

export interface CastOptions {
  accepts(batch: Batch): boolean;
  /** Lets a model with no mesh, such as a light, be hit near its pivot. */
  readonly hitsEmpty: boolean;
  /** Hits what rules stack things on, in place of what is drawn. */
  readonly hitsFooting?: boolean;
  /** Leaves out what is past its `drawDistance` from here. */
  readonly view?: { isInRange(matrices: Float32Array, slot: number, range: DistanceRange): boolean };
  /** Hears of the work, in tests of one instance's sphere. It may throw, to give up. */
  spend?(tests: number): void;
}

/** One instance on a ray. */
export interface CastHit {
  readonly batch: Batch;
  readonly index: number;
  readonly distance: number;
}

interface Candidate {
  readonly parts: readonly Part[];
  readonly page: Page;
  readonly slot: number;
  /** It can't be hit sooner than this. */
  readonly entry: number;
}

const testsToSort = 10;
const testsToCast = 50;

const placed = /* @__PURE__ */ new Matrix4();
const product = /* @__PURE__ */ new Matrix4();

/** The nearest instance that a ray hits. Triangles are tested only where it meets an instance's sphere, nearest first. */
export function castAtPools(pools: Iterable<Pool>, ray: Ray, options: CastOptions): CastHit | undefined {
  const candidates: Candidate[] = [];
  for (const pool of pools) findCandidates(pool, ray, options, candidates);

  options.spend?.(candidates.length * testsToSort);
  let nearest: CastHit | undefined;
  for (const { parts, page, slot, entry } of candidates.sort((a, b) => a.entry - b.entry)) {
    if (nearest && entry > nearest.distance) break;
    const batch = page.batches[slot];
    if (!batch || !options.accepts(batch)) continue;
    options.spend?.(testsToCast);
    const distance = parts.length > 0 ? distanceTo(parts, placed.fromArray(page.matrices, slot * 16), ray) : entry;
    if (distance < (nearest?.distance ?? Infinity)) nearest = { batch, index: page.indices[slot] ?? 0, distance };
  }
  return nearest;
}

function findCandidates({ measurements, pages }: Pool, ray: Ray, options: CastOptions, candidates: Candidate[]): void {
  const { finest, footing, drawDistance } = measurements;
  const parts = options.hitsFooting ? footing : finest;
  if (parts.length === 0 && !options.hitsEmpty) return;
  const range = { near: 0, far: drawDistance };
  const isOnRay = ({ box }: Cell | Page) => ray.intersectsBox(box);
  for (const page of pages.filter(isOnRay)) {
    for (const { start, end } of page.blocks.filter(isOnRay).flatMap(({ cells }) => cells.filter(isOnRay))) {
      options.spend?.(end - start);
      for (let slot = start; slot < end; slot++) {
        const entry = entryInto(page.spheres, slot, ray);
        if (entry === Infinity) continue;
        if (options.view?.isInRange(page.matrices, slot, range) ?? true) candidates.push({ parts, page, slot, entry });
      }
    }
  }
}

/** How far along a ray it is first inside a sphere, or Infinity if it never is. */
function entryInto(spheres: Float32Array, slot: number, { origin, direction }: Ray): number {
  const x = (spheres[slot * 4] ?? 0) - origin.x;
  const y = (spheres[slot * 4 + 1] ?? 0) - origin.y;
  const z = (spheres[slot * 4 + 2] ?? 0) - origin.z;
  const radius = spheres[slot * 4 + 3] ?? 0;
  const along = x * direction.x + y * direction.y + z * direction.z;
  const squareDepth = radius * radius - (x * x + y * y + z * z - along * along);
  if (squareDepth < 0) return Infinity;
  const depth = Math.sqrt(squareDepth);
  return along + depth < 0 ? Infinity : Math.max(along - depth, 0);
}

function distanceTo(parts: readonly Part[], instance: Matrix4, ray: Ray): number {
  let least = Infinity;
  for (const { mesh, geometry, matrices } of parts) {
    for (const matrix of matrices) {
      const point = castAt(ray, geometry, mesh.material, product.multiplyMatrices(instance, matrix));
      if (point) least = Math.min(least, point.distanceTo(ray.origin));
    }
  }
  return least;
}
