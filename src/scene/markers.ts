import { Box3, Matrix4, type Object3D, Vector3 } from 'three';
import { exactBounds } from './measure';
import { isDrawable, matrixIn } from './nodes';

/** What a node's name or extras say of it, after the word that makes it a marker. */
export interface Marker {
  readonly name: string;
  readonly type?: string;
}

const text = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

/** GLTFLoader strips the colons from `name`, and keeps the original in `userData`. */
export const writtenName = ({ name, userData }: Object3D): string => text(userData.name) || name;

/** Reads a node that is named as "word:name:type", or that has an extra which means the same. */
export function readMarker(node: Object3D, word: string, extra: string): Marker | undefined {
  const { userData } = node;
  // Blender numbers a copy: "socket:north.001".
  const [first = '', name, type] = writtenName(node)
    .replace(/\.\d{3,}$/, '')
    .split(':')
    .map(text);
  // Without the colon, "box" is more likely a crate.
  const isNamed = name !== undefined && first.toLowerCase() === word;
  if (!isNamed && !userData[extra]) return undefined;
  return {
    name: text(userData[extra]) || (isNamed ? name : ''),
    type: text(userData.socketType) || (isNamed && type) || undefined,
  };
}

export const isSolidMarker = (node: Object3D): boolean => readMarker(node, 'solid', 'roomSolid') !== undefined;

/**
 * What takes a unit cube about the origin to a marker's box, in the marker's own axes: the bounds of its meshes, or the
 * cube from -1 to 1 that Blender draws for an empty. One with several materials is a group of meshes.
 */
export function markerBox(marker: Object3D): Matrix4 {
  const nodesOf = (node: Object3D): Object3D[] => [
    node,
    ...node.children.flatMap((child) => (isSolidMarker(child) ? [] : nodesOf(child))),
  ];
  const bounds = new Box3();
  for (const mesh of isDrawable(marker) ? [marker] : nodesOf(marker).filter(isDrawable)) {
    bounds.union(exactBounds(mesh, matrixIn(mesh, marker)));
  }
  if (bounds.isEmpty()) return new Matrix4().makeScale(2, 2, 2);
  return new Matrix4().scale(bounds.getSize(new Vector3())).setPosition(bounds.getCenter(new Vector3()));
}
