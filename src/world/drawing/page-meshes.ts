import { type InstancedMesh, Matrix4 } from 'three';
import type { Block, Page } from '../instances/page';
import type { Part } from '../prefabs/model';
import { type MeshParent, mirror } from './mesh-parent';

const identity = /* @__PURE__ */ new Matrix4();

/** A part's matrices for some instances of its model, as a mesh of that part takes them. */
export function matricesOfPart({ matrices: inModel, isMirrored }: Part, instances: Float32Array): Float32Array {
  if (!isMirrored && inModel.length === 1 && inModel[0]?.equals(identity)) return instances;
  const all = new Float32Array(instances.length * inModel.length);
  const instance = new Matrix4();
  const product = new Matrix4();
  let written = 0;
  for (let start = 0; start < instances.length; start += 16) {
    instance.fromArray(instances, start);
    if (isMirrored) instance.premultiply(mirror);
    for (const matrix of inModel) product.multiplyMatrices(instance, matrix).toArray(all, 16 * written++);
  }
  return all;
}

/** The meshes that draw a page, or one of its blocks, whole. Each is made when it is first needed, and never changes. */
export class PageMeshes {
  readonly #byPart = new Map<Part, { matrices: Float32Array; meshes: Map<Block | Page, InstancedMesh> }>();

  constructor(
    readonly page: Page,
    private readonly meshParent: MeshParent,
  ) {}

  matricesOf(part: Part): Float32Array {
    return this.#madeFor(part).matrices;
  }

  meshOf(part: Part, block?: Block): InstancedMesh {
    const { matrices, meshes } = this.#madeFor(part);
    const region = block ?? this.page;
    const stride = part.matrices.length * 16;
    const mesh =
      meshes.get(region) ??
      this.meshParent.createMesh(
        part,
        block ? matrices.subarray(block.start * stride, block.end * stride) : matrices,
        region.box,
      );
    meshes.set(region, mesh);
    return mesh;
  }

  dispose(): void {
    for (const { meshes } of this.#byPart.values()) for (const mesh of meshes.values()) this.meshParent.retire(mesh);
  }

  #madeFor(part: Part) {
    const made = this.#byPart.get(part) ?? { matrices: matricesOfPart(part, this.page.matrices), meshes: new Map() };
    this.#byPart.set(part, made);
    return made;
  }
}
