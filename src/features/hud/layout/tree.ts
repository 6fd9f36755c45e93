import type { HudElement } from '../kind';

export interface Branch {
  readonly id: string;
  readonly element: HudElement;
  readonly parent?: Branch;
  /** Back to front. */
  readonly children: Branch[];
}

/** Sorts `[id, record]` pairs back to front. */
export const byOrder = ([id, a]: [string, { order: number }], [otherId, b]: [string, { order: number }]) =>
  a.order - b.order || (id < otherId ? -1 : 1);

/** Each scene's top elements, by its id. An element whose parent is gone, or is on another scene, is one of them. */
export function buildTrees(elements: ReadonlyMap<string, HudElement>): Map<string, Branch[]> {
  const inScene = new Map<string, [string, HudElement][]>();
  const inParent = new Map<string, [string, HudElement][]>();
  for (const entry of [...elements].sort(byOrder)) {
    const { scene, parent } = entry[1];
    const isNested = parent !== undefined && elements.get(parent)?.scene === scene;
    const [lists, key] = isNested ? [inParent, parent] : [inScene, scene];
    if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
  }

  function grow([id, element]: [string, HudElement], parent?: Branch): Branch {
    const branch: Branch = { id, element, parent, children: [] };
    for (const child of inParent.get(id) ?? []) branch.children.push(grow(child, branch));
    return branch;
  }
  return new Map([...inScene].map(([scene, tops]) => [scene, tops.map((top) => grow(top))]));
}

/** The branches and all inside them, back to front. One that fails `include` is left out with its children. */
export function flatten(branches: readonly Branch[], include = (_: Branch) => true, found: Branch[] = []): Branch[] {
  for (const branch of branches.filter(include)) {
    found.push(branch);
    flatten(branch.children, include, found);
  }
  return found;
}
