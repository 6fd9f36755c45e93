import { writtenName } from 'midplay/scene';
import type { ModelMember } from 'midplay/world';
import type { Object3D } from 'three';

/** How a record names a node. */
export interface Address {
  /** The ids of the props that it lies in, if the prefab was made in the editor, each with a slash after it. */
  readonly scope: string;
  /** Its scope, and then its name. The second node of that name has "#2" after it. */
  readonly path: string;
}

/** The address of each node of a prefab. It outlasts a new export of the model, for as long as the names do. */
export function addressesIn(object: Object3D, members: readonly ModelMember[]): Map<Object3D, Address> {
  const addresses = new Map<Object3D, Address>();
  (function visit(root: Object3D, inner: readonly ModelMember[], scope: string) {
    for (const [index, { id, model }] of inner.entries()) {
      const child = root.children[index];
      if (child) visit(child, model.members, `${scope}${id}/`);
    }
    const counts = new Map<string, number>();
    root.traverse((node) => {
      if (addresses.has(node)) return;
      const name = writtenName(node);
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      addresses.set(node, { scope, path: scope + (count > 1 || !name ? `${name}#${count}` : name) });
    });
  })(object, members, '');
  return addresses;
}
