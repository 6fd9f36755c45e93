import type { Mesh } from 'three';
import { layersOf } from '../prefabs/prefab-nodes';

/** What a game may set on a mesh that it finds in its scene, beside its layers. */
const fields = [
  'material',
  'castShadow',
  'receiveShadow',
  'visible',
  'renderOrder',
  'customDepthMaterial',
  'customDistanceMaterial',
] as const;

type Look = Pick<Mesh, (typeof fields)[number]>;

function lookOf(mesh: Mesh): Look {
  const { material, castShadow, receiveShadow, visible, renderOrder } = mesh;
  const { customDepthMaterial, customDistanceMaterial } = mesh;
  return { material, castShadow, receiveShadow, visible, renderOrder, customDepthMaterial, customDistanceMaterial };
}

/**
 * Keeps all the meshes of one part alike, since a game finds some of them and its cameras draw others. Each has its own
 * fields, and they are only brought into line between a game's traversals. With shared fields, a game that swaps each
 * mesh's material and puts it back later would take its own swap for the second mesh's original.
 */
export class PartLook {
  readonly #meshes = new Set<Mesh>();
  #look: Look;
  #layers: number;

  constructor(prefabMesh: Mesh) {
    // An LOD hides the levels that it isn't showing.
    this.#look = { ...lookOf(prefabMesh), visible: true };
    this.#layers = layersOf(prefabMesh);
  }

  get castsShadow(): boolean {
    return this.#look.castShadow;
  }

  add(mesh: Mesh): void {
    this.#meshes.add(mesh);
    this.#applyTo(mesh);
  }

  delete(mesh: Mesh): void {
    this.#meshes.delete(mesh);
  }

  /** Passes on what the game has set on one mesh to all the others. */
  takeFrom(lead: Mesh): void {
    if (lead.layers.mask === this.#layers && fields.every((field) => lead[field] === this.#look[field])) return;
    this.#look = lookOf(lead);
    this.#layers = lead.layers.mask;
    for (const mesh of this.#meshes) this.#applyTo(mesh);
  }

  #applyTo(mesh: Mesh): void {
    Object.assign(mesh, this.#look);
    mesh.layers.mask = this.#layers;
  }
}
