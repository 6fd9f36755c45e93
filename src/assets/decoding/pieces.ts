import { Box3, type Object3D, Vector3 } from 'three';
import { isMesh } from '../../scene/nodes';
import type { Piece } from './types';

const drawsAnything = (node: Object3D): boolean => isMesh(node) || node.children.some(drawsAnything);

/** GLTFLoader makes a node with several materials a group of meshes, which have no written names. */
const isOneThing = (node: Object3D) => isMesh(node) || node.children.every((child) => !('name' in child.userData));

/** The separate things in a file, by the names that find them again in a later export. */
export function nodesOfPieces(scene: Object3D): Map<string, Object3D> {
  const nodes = scene.children.filter(drawsAnything);
  const [only] = nodes;
  // Exporters wrap a scene in roots of their own.
  if (only && nodes.length === 1 && !isOneThing(only)) return nodesOfPieces(only);
  return new Map(nodes.map((node, index) => [node.name.slice(0, 200) || `#${index + 1}`, node]));
}

export function describePiece([part, node]: [string, Object3D]): Piece {
  const box = new Box3().setFromObject(node);
  const size = Math.max(...box.getSize(new Vector3()).toArray());
  // Quantizing moves a mesh's origin to its middle.
  const isQuantized = isMesh(node) && node.geometry.attributes.position?.normalized;
  const hasPivot = !isQuantized && box.distanceToPoint(node.getWorldPosition(new Vector3())) <= size / 10;
  return { part, name: String(node.userData.name ?? part).slice(0, 200), size, hasPivot };
}
