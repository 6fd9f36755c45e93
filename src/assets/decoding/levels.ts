import { BufferAttribute, BufferGeometry, Group, LOD, type Mesh, type Object3D } from 'three';
import { isSolidMarker } from '../../scene/markers';
import { isMesh } from '../../scene/nodes';
import { letGameDraw } from '../pacing';

/** Each level is this much further off than the last, and has about this many times fewer triangles. */
const step = 2.5;
/** How far the first level may stray from the model, as a share of its size. It grows with each step. */
const firstError = 0.01;

const isRigid = (node: Object3D): node is Mesh =>
  isMesh(node) && node.type === 'Mesh' && !('isInstancedMesh' in node) && !node.morphTargetInfluences?.length;

/** These attributes side by side, as plain floats. */
function floatsOf(geometry: BufferGeometry, names: readonly string[]): { values: Float32Array; stride: number } {
  const attributes = names.flatMap((name) => geometry.attributes[name] ?? []);
  const stride = attributes.reduce((sum, { itemSize }) => sum + itemSize, 0);
  const count = geometry.attributes.position?.count ?? 0;
  const values = new Float32Array(count * stride);
  for (let vertex = 0, at = 0; vertex < count; vertex++) {
    for (const attribute of attributes) {
      for (let axis = 0; axis < attribute.itemSize; axis++) values[at++] = attribute.getComponent(vertex, axis);
    }
  }
  return { values, stride };
}

/** It shares the vertices, and has fewer triangles among them. */
async function simplify(geometry: BufferGeometry, level: number): Promise<BufferGeometry> {
  const { MeshoptSimplifier } = await import('meshoptimizer/simplifier');
  await MeshoptSimplifier.ready;
  await letGameDraw();
  const positions = floatsOf(geometry, ['position']).values;
  const looks = floatsOf(geometry, ['normal', 'uv', 'color']);
  const all = Uint32Array.from(geometry.index?.array ?? new Uint8Array(positions.length / 3).keys());
  const corners = all.subarray(0, all.length - (all.length % 3));
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    corners,
    positions,
    3,
    looks.values,
    looks.stride,
    Array<number>(looks.stride).fill(0.1),
    null,
    Math.ceil(corners.length / 3 / step ** level) * 3,
    firstError * step ** (level - 1),
    // A flat-shaded model has a seam at every edge, and would otherwise stay as it is.
    ['Permissive'],
  );
  if (kept.length === 0 || kept.length === corners.length) return geometry;
  const simpler = new BufferGeometry().setIndex(new BufferAttribute(kept, 1));
  for (const [name, attribute] of Object.entries(geometry.attributes)) simpler.setAttribute(name, attribute);
  return simpler;
}

/** The simpler versions of one file's geometries. Each is made once, however many assets or settings ask. */
export class SimplerLevels {
  readonly #made = new Map<BufferGeometry, Promise<BufferGeometry>[]>();

  /** Gives each mesh under `root` its own levels, so that the model's markers, lights and doors stay single. */
  async addTo(root: Object3D, count: number, firstDistance: number): Promise<void> {
    const meshes = root.getObjectsByProperty('isMesh', true).filter(isRigid);
    for (const mesh of meshes.filter((each) => !isSolidMarker(each))) {
      const lod = new LOD();
      for (let level = 0; level <= count; level++) {
        const shown = mesh.clone(false);
        Object.assign(shown, { name: '', userData: {}, geometry: await this.#at(mesh.geometry, level) });
        shown.matrix.identity().decompose(shown.position, shown.quaternion, shown.scale);
        lod.addLevel(shown, level && firstDistance * step ** (level - 1));
      }
      const holder = new Group().copy(mesh, false).add(lod, ...mesh.children);
      mesh.parent?.add(holder).remove(mesh);
    }
  }

  dispose(): void {
    for (const made of [...this.#made.values()].flat()) made.then((geometry) => geometry.dispose(), console.error);
  }

  async #at(geometry: BufferGeometry, level: number): Promise<BufferGeometry> {
    if (level === 0) return geometry;
    const levels = this.#made.get(geometry) ?? [];
    this.#made.set(geometry, levels);
    levels[level - 1] ??= simplify(geometry, level);
    return levels[level - 1] ?? geometry;
  }
}
