import { type Box3, DynamicDrawUsage, type InstancedMesh, MathUtils } from 'three';
import type { Part } from '../prefabs/model';
import type { MeshParent } from './mesh-parent';
import type { PageMeshes } from './page-meshes';

/** Instances that lie side by side in a page. */
export interface Run {
  readonly meshes: PageMeshes;
  readonly start: number;
  readonly end: number;
}

const isSameRun = (a: Run, b?: Run) => a.meshes === b?.meshes && a.start === b.start && a.end === b.end;

/** Draws a changing choice of instances, with one mesh for each part. Nothing is uploaded while the choice stays. */
export class DynamicMeshes {
  #meshes: InstancedMesh[] = [];
  #runs: readonly Run[] = [];
  #capacity = 0;

  /** Without `box`, which all the instances must lie in, three.js doesn't cull the meshes again. */
  constructor(
    private readonly parts: readonly Part[],
    private readonly meshParent: MeshParent,
    private readonly box?: Box3,
  ) {}

  gather(runs: readonly Run[]): readonly InstancedMesh[] {
    const [first] = runs;
    if (!first) return [];
    if (runs.length === this.#runs.length && runs.every((run, at) => isSameRun(run, this.#runs[at])))
      return this.#meshes;
    this.#runs = runs;
    const count = runs.reduce((sum, { start, end }) => sum + end - start, 0);
    if (count > this.#capacity) this.#grow(count, this.box ?? first.meshes.page.box);
    for (const [index, part] of this.parts.entries()) {
      const mesh = this.#meshes[index];
      if (mesh) copyRuns(runs, part, mesh);
    }
    return this.#meshes;
  }

  dispose(): void {
    for (const mesh of this.#meshes) this.meshParent.retire(mesh);
  }

  #grow(count: number, box: Box3): void {
    this.dispose();
    this.#capacity = MathUtils.ceilPowerOfTwo(count + 1);
    this.#meshes = this.parts.map((part) => {
      const mesh = this.meshParent.createMesh(part, new Float32Array(this.#capacity * part.matrices.length * 16), box);
      mesh.instanceMatrix.setUsage(DynamicDrawUsage);
      mesh.frustumCulled &&= this.box !== undefined;
      return mesh;
    });
  }
}

/** Below this many numbers, a loop is quicker than making a view to copy from. */
const shortRun = 128;

export function copyRuns(runs: readonly Run[], part: Part, mesh: InstancedMesh): void {
  const { instanceMatrix } = mesh;
  const { array } = instanceMatrix;
  const stride = part.matrices.length * 16;
  let written = 0;
  for (const { meshes, start, end } of runs) {
    const matrices = meshes.matricesOf(part);
    const length = (end - start) * stride;
    if (length > shortRun) array.set(matrices.subarray(start * stride, end * stride), written);
    else for (let cell = 0; cell < length; cell++) array[written + cell] = matrices[start * stride + cell] ?? 0;
    written += length;
  }
  mesh.count = written / 16;
  mesh.boundingBox = null;
  instanceMatrix.clearUpdateRanges();
  instanceMatrix.addUpdateRange(0, written);
  instanceMatrix.needsUpdate = true;
}
