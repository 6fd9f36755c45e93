import type { SimplifierFlags } from 'meshoptimizer/simplifier';
import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { cornerCount } from '../../scene/shapes';
import { letGameDraw } from '../files/pacer';
import { boundsOf, patchesOf } from './patches';

export interface Simplicity {
  /** The share of the triangles to aim for. */
  readonly share: number;
  /** How far it may stray from the mesh, as a share of that one's size. */
  readonly error: number;
}

/** The simplifier can't be interrupted, and takes about a frame for this many. */
const trianglesAtOnce = 16_000;

/** These attributes of these vertices side by side, as plain floats. */
function floatsOf(geometry: BufferGeometry, names: readonly string[], vertices: readonly number[]) {
  const attributes = names.flatMap((name) => geometry.attributes[name] ?? []).filter(({ itemSize }) => itemSize <= 4);
  const stride = attributes.reduce((sum, { itemSize }) => sum + itemSize, 0);
  const values = new Float32Array(vertices.length * stride);
  let at = 0;
  for (const vertex of vertices) {
    for (const attribute of attributes) {
      for (let axis = 0; axis < attribute.itemSize; axis++) values[at++] = attribute.getComponent(vertex, axis) || 0;
    }
  }
  return { values, stride };
}

/** The vertices that these corners use, and the corners as places in that list. */
function renumbered(given: Uint32Array): { vertices: number[]; corners: Uint32Array } {
  const places = new Map<number, number>();
  const corners = given.map((vertex) => {
    const place = places.get(vertex) ?? places.size;
    places.set(vertex, place);
    return place;
  });
  return { vertices: [...places.keys()], corners };
}

/** A geometry that shares the vertices and has fewer triangles among them, or else the same one. */
export async function simplify(geometry: BufferGeometry, { share, error }: Simplicity): Promise<BufferGeometry> {
  const { MeshoptSimplifier } = await import('meshoptimizer/simplifier');
  await MeshoptSimplifier.ready;
  const patches = await patchesOf(geometry, trianglesAtOnce);
  const size = Math.max(0, ...boundsOf(geometry).getSize(new Vector3()));
  // A flat-shaded model has a seam at every edge, and stays as it is unless the simplifier is permissive.
  const flags: SimplifierFlags[] = ['Permissive', 'ErrorAbsolute'];
  if (patches.length > 1) flags.push('LockBorder');

  const kept = new Uint32Array(cornerCount(geometry));
  let count = 0;
  for (const patch of patches) {
    await letGameDraw();
    const { vertices, corners } = renumbered(patch);
    const looks = floatsOf(geometry, ['normal', 'uv', 'color'], vertices);
    const [fewer] = MeshoptSimplifier.simplifyWithAttributes(
      corners,
      floatsOf(geometry, ['position'], vertices).values,
      3,
      looks.values,
      looks.stride,
      Array<number>(looks.stride).fill(0.1),
      null,
      Math.ceil((corners.length / 3) * share) * 3,
      error * size,
      flags,
    );
    for (const corner of fewer) kept[count++] = vertices[corner] ?? 0;
  }
  if (count === 0 || count === kept.length) return geometry;
  const simpler = new BufferGeometry().setIndex(new BufferAttribute(kept.slice(0, count), 1));
  for (const [name, attribute] of Object.entries(geometry.attributes)) simpler.setAttribute(name, attribute);
  return simpler;
}
