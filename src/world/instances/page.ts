import { Box3, Vector3 } from 'three';
import type { Batch, Instances } from './batch';
import { splitIntoRuns } from './split';

/** The most instances in a page. One that is wholly in view is a draw call, so 100,000 take fewer than 100. */
export const pageSize = 2048;
/** The most instances in a block, which is what a shadow camera culls. */
const blockSize = 256;

/** The most instances in a cell. Only in the cells at the edge of a view are instances culled one by one. */
const cellSize = 32;

/** Some neighbours within a page. */
export interface Cell {
  readonly start: number;
  readonly end: number;
  /** Round their spheres and their pivots. */
  readonly box: Box3;
}

/** Some neighbouring cells. */
export interface Block extends Cell {
  readonly cells: readonly Cell[];
}

/** Instances of one model that stand near each other. A page never changes: an edit replaces it. */
export interface Page extends Readonly<Instances> {
  readonly count: number;
  readonly matrices: Float32Array;
  /** A centre and a radius for each. */
  readonly spheres: Float32Array;
  readonly blocks: readonly Block[];
  readonly box: Box3;
}

/** Sorts instances into pages, each at least half full unless there is only one. `extent` is round their model. */
export function paginate(instances: Instances, extent: Box3): Page[] {
  const { batches, indices } = instances;
  if (batches.length === 0) return [];
  const pivots = new Float32Array(batches.length * 3);
  const order = new Uint32Array(batches.length);
  batches.forEach(({ matrices }, at) => {
    const start = (indices[at] ?? 0) * 16 + 12;
    for (let axis = 0; axis < 3; axis++) pivots[at * 3 + axis] = matrices[start + axis] ?? 0;
    order[at] = at;
  });
  return splitIntoRuns(order, pivots, pageSize).map((end, page, ends) => {
    const members = order.subarray(ends[page - 1] ?? 0, end);
    const blocks = splitIntoRuns(members, pivots, blockSize).map((end, block, ends) => {
      const start = ends[block - 1] ?? 0;
      const cellEnds = splitIntoRuns(members.subarray(start, end), pivots, cellSize);
      return [start, ...cellEnds.map((cellEnd) => start + cellEnd)];
    });
    return createPage(instances, members, blocks, extent);
  });
}

/** `edges` holds, for each block, where each of its cells starts and where the last one ends. */
function createPage(all: Instances, members: Uint32Array, edges: readonly number[][], extent: Box3): Page {
  const count = members.length;
  const batches: Batch[] = [];
  const indices: number[] = [];
  const matrices = new Float32Array(count * 16);
  for (const member of members) {
    const batch = all.batches[member];
    const index = all.indices[member] ?? 0;
    if (!batch) continue;
    const start = batches.length * 16;
    for (let cell = 0; cell < 16; cell++) matrices[start + cell] = batch.matrices[index * 16 + cell] ?? 0;
    batches.push(batch);
    indices.push(index);
  }
  const spheres = spheresAround(matrices, extent);
  const blocks = edges.map(([first = 0, ...ends]) => {
    const cells = ends.map((end, cell) => {
      const start = ends[cell - 1] ?? first;
      return { start, end, box: boxAround(matrices, spheres, start, end) };
    });
    return { start: first, end: ends.at(-1) ?? first, box: unionOf(cells), cells };
  });
  return { count, batches, indices, matrices, spheres, blocks, box: unionOf(blocks) };
}

const unionOf = (cells: readonly Cell[]) => cells.reduce((whole, { box }) => whole.union(box), new Box3());

/** For each matrix, a sphere that holds a box as that places it, sheared or not. */
export function spheresAround(matrices: Float32Array, box: Box3): Float32Array {
  const centre = box.getCenter(new Vector3());
  const half = box.getSize(new Vector3()).multiplyScalar(0.5);
  const spheres = new Float32Array(matrices.length / 4);
  for (let at = 0; at < matrices.length; at += 16) {
    let squares = 0;
    let xy = 0;
    let xz = 0;
    let yz = 0;
    for (let row = 0; row < 3; row++) {
      const x = matrices[at + row] ?? 0;
      const y = matrices[at + row + 4] ?? 0;
      const z = matrices[at + row + 8] ?? 0;
      spheres[at / 4 + row] = x * centre.x + y * centre.y + z * centre.z + (matrices[at + row + 12] ?? 0);
      squares += (x * half.x) ** 2 + (y * half.y) ** 2 + (z * half.z) ** 2;
      xy += x * y;
      xz += x * z;
      yz += y * z;
    }
    const shear = Math.abs(xy) * half.x * half.y + Math.abs(xz) * half.x * half.z + Math.abs(yz) * half.y * half.z;
    // A little over, for the rounding to Float32.
    spheres[at / 4 + 3] = Math.sqrt(squares + 2 * shear) * 1.001;
  }
  return spheres;
}

/** The box round some instances' spheres and pivots. */
export function boxAround(matrices: Float32Array, spheres: Float32Array, start: number, end: number): Box3 {
  const box = new Box3();
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let slot = start; slot < end; slot++) {
      const centre = spheres[slot * 4 + axis] ?? 0;
      const radius = spheres[slot * 4 + 3] ?? 0;
      const pivot = matrices[slot * 16 + 12 + axis] ?? 0;
      min = Math.min(min, centre - radius, pivot);
      max = Math.max(max, centre + radius, pivot);
    }
    box.min.setComponent(axis, min);
    box.max.setComponent(axis, max);
  }
  return box;
}
