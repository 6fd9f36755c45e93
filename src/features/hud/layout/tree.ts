import type { HudElement } from '../kind';

export interface Branch {
  readonly id: string;
  /** `Trees.replace` writes to it. */
  element: HudElement;
  readonly parent?: Branch;
  /** Among its siblings. */
  readonly index: number;
  /** Back to front. */
  readonly children: Branch[];
}

/** Sorts `[id, record]` pairs back to front. */
export const byOrder = ([id, a]: [string, { order: number }], [otherId, b]: [string, { order: number }]) =>
  a.order - b.order || (id < otherId ? -1 : 1);

/** The elements as a tree for each scene. One whose parent is gone, or is on another scene, stands at the top. */
export class Trees {
  readonly branches = new Map<string, Branch>();
  /** Each scene's top elements, by its id. */
  readonly byScene: ReadonlyMap<string, Branch[]>;

  constructor(elements: ReadonlyMap<string, HudElement> = new Map()) {
    const inScene = new Map<string, [string, HudElement][]>();
    const inParent = new Map<string, [string, HudElement][]>();
    for (const entry of [...elements].sort(byOrder)) {
      const { scene, parent } = entry[1];
      const isNested = parent !== undefined && elements.get(parent)?.scene === scene;
      const [lists, key] = isNested ? [inParent, parent] : [inScene, scene];
      if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
    }

    const grow = ([id, element]: [string, HudElement], index: number, parent?: Branch): Branch => {
      const branch: Branch = { id, element, parent, index, children: [] };
      this.branches.set(id, branch);
      for (const child of inParent.get(id) ?? []) branch.children.push(grow(child, branch.children.length, branch));
      return branch;
    };
    this.byScene = new Map([...inScene].map(([scene, tops]) => [scene, tops.map((top, index) => grow(top, index))]));
  }

  tops(scene: string | undefined): Branch[] {
    return this.byScene.get(scene ?? '') ?? [];
  }

  /** Takes a changed record, unless the trees would then have another shape. Returns whether it did. */
  replace(id: string, element: HudElement | undefined): boolean {
    const branch = this.branches.get(id);
    if (!branch || !element) return !branch && !element;
    const keys = ['scene', 'parent', 'order', 'type'] as const;
    if (keys.some((key) => branch.element[key] !== element[key])) return false;
    branch.element = element;
    return true;
  }
}

/** From the outermost. */
export const ancestorsOf = ({ parent }: Pick<Branch, 'parent'>): Branch[] =>
  parent ? [...ancestorsOf(parent), parent] : [];

/** The branches and all inside them, back to front. One that fails `include` is left out with its children. */
export function flatten(branches: readonly Branch[], include = (_: Branch) => true, found: Branch[] = []): Branch[] {
  for (const branch of branches.filter(include)) {
    found.push(branch);
    flatten(branch.children, include, found);
  }
  return found;
}
