import { type Measurements, measurementsOf, mirroredMeasurements } from '../prefabs/model';
import type { Batch, Instances } from './batch';
import { type Page, pageSize, paginate } from './page';

/** Every instance of one model, whichever records placed them. Those that are mirrored have a pool of their own. */
export interface Pool {
  readonly measurements: Measurements;
  /** It stays the same array until an instance comes or goes. */
  pages: readonly Page[];
}

const noInstances = (): Instances => ({ batches: [], indices: [] });

/** Whether the matrix that begins at `at` has a negative determinant. */
function isMirrored(matrices: Float32Array, at: number): boolean {
  const cell = (index: number) => matrices[at + index] ?? 0;
  const x = cell(5) * cell(10) - cell(6) * cell(9);
  const y = cell(6) * cell(8) - cell(4) * cell(10);
  const z = cell(4) * cell(9) - cell(5) * cell(8);
  return cell(0) * x + cell(1) * y + cell(2) * z < 0;
}

/** Keeps batches sorted by model and by place. An edit rebuilds only the pages that held what it changed. */
export class Pools {
  readonly #byMeasurements = new Map<Measurements, Pool>();
  /** The batches as of the last flush, each with the pages that hold it. */
  readonly #pagesOf = new Map<Batch, Page[]>();
  readonly #added = new Set<Batch>();
  readonly #removed = new Set<Batch>();

  /** As of the last flush. */
  get all(): Pool[] {
    return [...this.#byMeasurements.values()];
  }

  get hasChanges(): boolean {
    return this.#added.size > 0 || this.#removed.size > 0;
  }

  add(batch: Batch): void {
    if (!this.#removed.delete(batch)) this.#added.add(batch);
  }

  remove(batch: Batch): void {
    if (!this.#added.delete(batch) && this.#pagesOf.has(batch)) this.#removed.add(batch);
  }

  /** Brings the pools up to date. Returns whether any changed. */
  flush(): boolean {
    if (!this.hasChanges) return false;
    const stale = new Set<Page>();
    for (const batch of this.#removed) {
      for (const page of this.#pagesOf.get(batch) ?? []) stale.add(page);
      this.#pagesOf.delete(batch);
    }
    const arrivals = this.#arrivals();
    for (const measurements of arrivals.keys()) {
      if (!this.#byMeasurements.has(measurements)) this.#byMeasurements.set(measurements, { measurements, pages: [] });
    }
    for (const [measurements, pool] of this.#byMeasurements) {
      const arriving = arrivals.get(measurements);
      if (arriving || pool.pages.some((page) => stale.has(page))) this.#repage(pool, stale, arriving ?? noInstances());
      if (pool.pages.length === 0) this.#byMeasurements.delete(measurements);
    }
    this.#added.clear();
    this.#removed.clear();
    return true;
  }

  #arrivals(): Map<Measurements, Instances> {
    const arrivals = new Map<Measurements, Instances>();
    for (const batch of this.#added) {
      this.#pagesOf.set(batch, []);
      batch.models.forEach((model, index) => {
        const own = measurementsOf(model);
        const measurements = isMirrored(batch.matrices, index * 16) ? mirroredMeasurements(own) : own;
        const instances = arrivals.get(measurements) ?? noInstances();
        if (instances.batches.length === 0) arrivals.set(measurements, instances);
        instances.batches.push(batch);
        instances.indices.push(index);
      });
    }
    return arrivals;
  }

  /**
   * What is left of a stale page stays together if it still half fills one. Otherwise it is sorted afresh with the
   * arrivals, so that what is being dragged soon has pages of its own, and at most one page is less than half full.
   */
  #repage(pool: Pool, stale: ReadonlySet<Page>, loose: Instances): void {
    const { extent } = pool.measurements;
    const kept: Page[] = [];
    const made: Page[] = [];
    for (const page of pool.pages) {
      if (!stale.has(page) && page.count >= pageSize / 2) {
        kept.push(page);
        continue;
      }
      const left = this.#dissolve(page);
      if (left.batches.length >= pageSize / 2) made.push(...paginate(left, extent));
      else {
        loose.batches.push(...left.batches);
        loose.indices.push(...left.indices);
      }
    }
    made.push(...paginate(loose, extent));
    for (const page of made) for (const batch of new Set(page.batches)) this.#pagesOf.get(batch)?.push(page);
    pool.pages = [...kept, ...made];
  }

  /** Forgets a page. Returns those of its instances that are staying. */
  #dissolve(page: Page): Instances {
    const staying = new Set<Batch>();
    for (const batch of new Set(page.batches)) {
      const pages = this.#pagesOf.get(batch);
      if (pages?.splice(pages.indexOf(page), 1)) staying.add(batch);
    }
    const isStaying = page.batches.map((batch) => staying.has(batch));
    return {
      batches: page.batches.filter((_, slot) => isStaying[slot]),
      indices: page.indices.filter((_, slot) => isStaying[slot]),
    };
  }
}
