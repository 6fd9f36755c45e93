import { Box3, BufferAttribute, BufferGeometry, type Material, Mesh, Sphere } from 'three';
import type { BuiltChunk } from '../chunks/build';
import { trianglesOf, trianglesShowing } from '../chunks/triangles';
import type { Materials } from './materials';

/** Coats are drawn before any other see-through thing, the layers in their order and then the water. */
const firstCoatOrder = -10;
const waterOrder = -5;

type Attributes = Readonly<Record<string, BufferAttribute>>;

/** One draw call of a chunk. */
interface Sheet {
  readonly name: string;
  readonly attributes: Attributes;
  readonly material: Material;
  readonly box: Box3;
  readonly renderOrder: number;
  readonly shows?: Uint8Array;
}

function sheetsOf({ positions, normals, colors, uvs, textures, water }: BuiltChunk, materials: Materials): Sheet[] {
  const shape = { position: new BufferAttribute(positions, 3), normal: new BufferAttribute(normals, 3) };
  const box = new Box3().setFromArray(positions);
  const ground = { ...shape, color: new BufferAttribute(colors, 3), uv: new BufferAttribute(uvs, 2) };
  const sheets: Sheet[] = [{ name: 'Ground', attributes: ground, material: materials.ground, box, renderOrder: 0 }];
  for (const { layer, colors, uvs, shows } of textures) {
    const attributes = { ...shape, color: new BufferAttribute(colors, 4), uv: new BufferAttribute(uvs, 2) };
    const material = materials.ofLayer(layer);
    sheets.push({ name: `Layer ${layer + 1}`, attributes, material, box, shows, renderOrder: firstCoatOrder + layer });
  }
  if (!water) return sheets;
  const attributes = {
    position: new BufferAttribute(water.positions, 3),
    normal: new BufferAttribute(water.normals, 3),
    color: new BufferAttribute(water.colors, 4),
  };
  const level = new Box3().setFromArray(water.positions);
  return [
    ...sheets,
    { name: 'Water', attributes, material: materials.water, box: level, shows: water.shows, renderOrder: waterOrder },
  ];
}

/** The meshes of one built chunk: a set for each way in which it has met finer neighbours, all with the same vertices. */
export class ChunkMeshes {
  readonly #sheets: readonly Sheet[];
  readonly #cells: Uint8Array;
  readonly #bySides = new Map<number, readonly Mesh[]>();

  constructor(
    built: BuiltChunk,
    private readonly materials: Materials,
  ) {
    this.#sheets = sheetsOf(built, materials);
    this.#cells = built.cells;
  }

  with(finerSides: number): readonly Mesh[] {
    const meshes = this.#bySides.get(finerSides) ?? this.#make(trianglesOf(this.#cells, finerSides));
    this.#bySides.set(finerSides, meshes);
    return meshes;
  }

  dispose(): void {
    for (const meshes of this.#bySides.values()) for (const { geometry } of meshes) geometry.dispose();
  }

  #make(all: Uint16Array): Mesh[] {
    return this.#sheets.flatMap(({ name, attributes, material, box, renderOrder, shows }) => {
      const triangles = shows ? trianglesShowing(all, shows) : all;
      if (triangles.length === 0) return [];
      const geometry = new BufferGeometry().setIndex(new BufferAttribute(triangles, 1));
      for (const [key, attribute] of Object.entries(attributes)) geometry.setAttribute(key, attribute);
      geometry.boundingBox = box;
      geometry.boundingSphere = box.getBoundingSphere(new Sphere());
      const castShadow = material === this.materials.ground && this.materials.castsShadow;
      return Object.assign(new Mesh(geometry, material), { name, renderOrder, castShadow, receiveShadow: true });
    });
  }
}
