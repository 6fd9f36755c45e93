import { Box3, type BufferAttribute, type BufferGeometry, type InterleavedBufferAttribute, type Object3D } from 'three';
import { MidplayError } from '../../document/problem';
import { type Drawable, isDrawable, isInstanced, isMesh, isSkinned } from '../../scene/nodes';
import { letGameDraw } from '../files/pacer';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** Picking and physics square coordinates in 32 bits, after the asset's scale and its prop's. */
const furthest = 1e9;
const verticesAtOnce = 50_000;

const nowhere = 'it has a vertex that is nowhere';

/** NaN fails this too. */
const isNear = (value: number) => Math.abs(value) <= furthest;
const isIndexBelow = (count: number) => (value: number) => Number.isInteger(value) && value >= 0 && value < count;

async function holdsOnly(attribute: Attribute, isSound: (value: number) => boolean): Promise<boolean> {
  for (let vertex = 0; vertex < attribute.count; vertex++) {
    if (vertex % verticesAtOnce === 0) await letGameDraw();
    for (let axis = 0; axis < attribute.itemSize; axis++) {
      if (!isSound(attribute.getComponent(vertex, axis))) return false;
    }
  }
  return true;
}

async function faultOfGeometry({ attributes, morphAttributes, index }: BufferGeometry): Promise<string | undefined> {
  const { position } = attributes;
  if (!position) return undefined;
  const places = [position, ...(morphAttributes.position ?? [])];
  // Instancing adds attributes that have a value for each copy.
  const perVertex = Object.values(attributes).filter((each) => !('isInstancedBufferAttribute' in each));
  if ([...perVertex, ...places].some(({ count }) => count < position.count)) return 'a mesh is cut short';
  for (const each of places) if (each.itemSize !== 3 || !(await holdsOnly(each, isNear))) return nowhere;
  if (!index || (index.itemSize === 1 && (await holdsOnly(index, isIndexBelow(position.count))))) return undefined;
  return 'a mesh names a vertex that it doesn’t have';
}

/** Of what a node adds to its geometry. */
async function faultOfUse(node: Drawable): Promise<string | undefined> {
  const { index, attributes } = node.geometry;
  const { position, skinIndex, skinWeight } = attributes;
  if (!position || !isMesh(node)) return undefined;
  if ((index ?? position).count % 3 !== 0) return 'a mesh is cut short';
  if (!(node.morphTargetInfluences ?? []).every(isNear)) return nowhere;
  if (isInstanced(node) && !node.instanceMatrix.array.every(isNear)) return nowhere;
  if (!isSkinned(node)) return undefined;
  if (!node.skeleton || skinIndex?.itemSize !== 4 || skinWeight?.itemSize !== 4) return 'a skin has no bones';
  if (await holdsOnly(skinIndex, isIndexBelow(node.skeleton.bones.length))) return undefined;
  return 'a skin names a bone that it doesn’t have';
}

async function faultOf(scene: Object3D): Promise<string | undefined> {
  const nodes: Object3D[] = [];
  scene.traverse((node) => nodes.push(node));
  if (!nodes.every(({ matrixWorld }) => matrixWorld.elements.every(isNear))) return 'it has an object that is nowhere';
  const drawn = nodes.filter(isDrawable);
  for (const geometry of new Set(drawn.map((node) => node.geometry))) {
    const fault = await faultOfGeometry(geometry);
    if (fault) return fault;
    // The loader takes the file's word for these.
    Object.assign(geometry, { boundingBox: null, boundingSphere: null });
  }
  for (const node of drawn) {
    const fault = await faultOfUse(node);
    if (fault) return fault;
  }
  await letGameDraw();
  const bounds = new Box3().setFromObject(scene);
  return bounds.isEmpty() || [...bounds.min, ...bounds.max].every(isNear) ? undefined : nowhere;
}

/**
 * Refuses what only decoding can show, and three.js would draw without a word: picking's BVH and a physics engine
 * hang or crash on it. The scene's world matrices must be current.
 */
export async function assertSound(scene: Object3D, name: string): Promise<void> {
  const fault = await faultOf(scene);
  if (fault) throw new MidplayError({ code: 'content', message: `${name} is damaged: ${fault}. Export it again.` });
  if (scene.children.length > 0) return;
  throw new MidplayError({ code: 'content', message: `${name} is empty. Export it again with its objects selected.` });
}
