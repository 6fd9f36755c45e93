import { type BufferGeometry, LOD, type Mesh, type Object3D } from 'three';
import { isSolidMarker, readMarker } from '../../scene/markers';
import { isMesh } from '../../scene/nodes';
import { replaceWithHolder } from './holders';
import { simplify } from './simplify';

/** Each level is this much further off than the last, and has about this many times fewer triangles. */
const step = 2.5;
/** How far the first level may stray from the model, as a share of its size. It grows with each step. */
const firstError = 0.01;

const isRigid = (node: Object3D): node is Mesh =>
  isMesh(node) && node.type === 'Mesh' && !('isInstancedMesh' in node) && !node.morphTargetInfluences?.length;

/** The meshes that get levels. A marker's own is only measured, and levels under a socket would be drawn. */
function meshesUnder(node: Object3D): Mesh[] {
  if (isSolidMarker(node) || readMarker(node, 'box', 'roomBox')) return [];
  const own = isRigid(node) && !readMarker(node, 'socket', 'socket') ? [node] : [];
  return [...own, ...node.children.flatMap(meshesUnder)];
}

/** The simpler versions of one file's geometries. Each is made once, however many assets or settings ask. */
export class SimplerLevels {
  readonly #made = new Map<BufferGeometry, Promise<BufferGeometry>[]>();

  /** Gives each mesh under `root` its own levels, so that the model's markers, lights and doors stay single. */
  async addTo(root: Object3D, count: number, firstDistance: number): Promise<void> {
    for (const mesh of meshesUnder(root)) {
      const geometries = [mesh.geometry];
      for (let level = 1; level <= count; level++) geometries.push(await this.#at(mesh.geometry, level));
      if (geometries.every((geometry) => geometry === mesh.geometry)) continue;
      const lod = new LOD();
      for (const [level, geometry] of geometries.entries()) {
        const shown = Object.assign(mesh.clone(false), { name: '', userData: {}, geometry });
        shown.matrix.identity().decompose(shown.position, shown.quaternion, shown.scale);
        lod.addLevel(shown, level && firstDistance * step ** (level - 1));
      }
      replaceWithHolder(mesh).add(lod);
    }
  }

  dispose(): void {
    for (const made of [...this.#made.values()].flat()) made.then((geometry) => geometry.dispose(), console.error);
  }

  #at(geometry: BufferGeometry, level: number): Promise<BufferGeometry> {
    const levels = this.#made.get(geometry) ?? [];
    const made =
      levels[level] ?? simplify(geometry, { share: step ** -level, error: firstError * step ** (level - 1) });
    levels[level] = made;
    this.#made.set(geometry, levels);
    return made;
  }
}
