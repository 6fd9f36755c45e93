import { Box3, InstancedMesh } from 'three';
import type { Part } from '../prefabs/model';
import { copyRuns, type Run } from './dynamic-meshes';
import type { MeshParent } from './mesh-parent';

/**
 * Holds the instances that are too far off to cast a shadow, for a game that measures or exports its scene. No frame
 * draws these meshes, so their matrices are gathered only when they are read.
 */
export class OutOfRange {
  readonly #meshes = new Map<Part, InstancedMesh>();
  readonly #gathered = new Map<Part, InstancedMesh>();
  #findRuns = (): readonly Run[] => [];

  constructor(
    private readonly parts: readonly Part[],
    private readonly meshParent: MeshParent,
  ) {}

  /** A mesh for each part, which holds what `findRuns` gives. */
  meshesOf(findRuns: () => readonly Run[]): InstancedMesh[] {
    this.#findRuns = findRuns;
    this.#gathered.clear();
    return this.parts.map((part) => this.#meshes.get(part) ?? this.#create(part));
  }

  dispose(): void {
    for (const mesh of this.#meshes.values()) this.meshParent.retire(mesh);
  }

  #create(part: Part): InstancedMesh {
    const mesh = this.meshParent.createMesh(part, new Float32Array(), new Box3());
    // Whatever the part's look. A VSM shadow map takes what receives shadows too.
    for (const field of ['castShadow', 'receiveShadow'])
      Object.defineProperty(mesh, field, { get: () => false, set: () => {} });
    for (const field of ['count', 'instanceMatrix', 'boundingBox'] as const) {
      Object.defineProperty(mesh, field, {
        get: () => this.#gather(part)[field],
        set: (value: unknown) => Reflect.set(this.#gather(part), field, value),
      });
    }
    this.#meshes.set(part, mesh);
    return mesh;
  }

  #gather(part: Part): InstancedMesh {
    const known = this.#gathered.get(part);
    if (known) return known;
    const runs = this.#findRuns();
    const count = runs.reduce((sum, { start, end }) => sum + end - start, 0) * part.matrices.length;
    const gathered = new InstancedMesh(part.geometry, part.mesh.material, count);
    copyRuns(runs, part, gathered);
    this.#gathered.set(part, gathered);
    return gathered;
  }
}
