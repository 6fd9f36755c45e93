import { Group, type Object3D } from 'three';

/** Puts an empty in a node's place, with its name, its pose and its children. */
export function replaceWithHolder(node: Object3D): Group {
  const holder = new Group().copy(node, false);
  for (const child of [...node.children]) holder.add(child);
  const { parent } = node;
  // In the same order, by which doors with no names are numbered.
  parent?.children.splice(parent.children.indexOf(node), 1, holder);
  holder.parent = parent;
  node.parent = null;
  return holder;
}
