import type { Object3D } from 'three';
import { withoutOverrides } from '../live/override';

/** The owners of an object's own fields, as tuning and edits reach them. */
const ownersIn = (node: Object3D): object[] => [node, node.position, node.rotation, node.scale, node.layers];

/** Runs `look` while an object and all inside it are as the game made them, whatever has been tuned or edited. */
export function asMade<Result>(object: Object3D, look: () => Result): Result {
  const owners: object[] = [];
  object.traverse((node) => owners.push(...ownersIn(node)));
  return withoutOverrides(owners, look);
}
