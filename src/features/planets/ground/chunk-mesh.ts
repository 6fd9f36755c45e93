import { Box3, BufferAttribute, BufferGeometry, type Material, Mesh, Sphere, Vector3 } from 'three';
import type { BuiltChunk } from '../chunks/build';
import { middleOf } from '../chunks/lattice';
import type { Place } from '../chunks/place';
import { cornerCountOf, writeTriangles } from '../chunks/triangles';

/** One built chunk, as three.js draws it. */
export class ChunkMesh {
  readonly mesh: Mesh<BufferGeometry, Material>;
  /** The direction of its middle. */
  readonly middle: Vector3;
  readonly top: number;
  readonly #index: BufferAttribute;
  #coarserSides: number | undefined;

  constructor(
    readonly place: Place,
    private readonly cells: number,
    { positions, residues, normals, elevations, uvs, top }: BuiltChunk,
  ) {
    this.middle = new Vector3(...middleOf(place));
    this.top = top;
    this.#index = new BufferAttribute(new Uint16Array(cornerCountOf(cells)), 1);
    const geometry = new BufferGeometry()
      .setIndex(this.#index)
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('residue', new BufferAttribute(residues, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('elevation', new BufferAttribute(elevations, 1))
      .setAttribute('uv', new BufferAttribute(uvs, 2));
    geometry.boundingBox = new Box3().setFromArray(positions);
    geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new Sphere());
    this.mesh = Object.assign(new Mesh<BufferGeometry, Material>(geometry), {
      name: 'Ground',
      matrixAutoUpdate: false,
    });
  }

  /** Makes its edges meet those of its neighbours. */
  join(coarserSides: number): this {
    if (coarserSides === this.#coarserSides) return this;
    this.#coarserSides = coarserSides;
    writeTriangles(this.#index.array, this.cells, coarserSides);
    this.#index.needsUpdate = true;
    return this;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}
