import { keyOfItem } from '../selection/selection';
import type { Branch, BranchSource } from './branch';

/** Chooses branches. A tree asks again only when it is handed another filter. */
export type Filter = (branch: Branch) => boolean;

/** The line above a tree that shares its list with others. */
export interface Heading {
  readonly label: string;
  readonly icon?: string;
  isOpen: boolean;
  warning(): string | undefined;
}

/** Turns a source's branches into those on show, and remembers which are open. */
export class Tree {
  readonly #open = new Map<string, boolean>();
  #known?: { roots: readonly Branch[]; filter?: Filter; shown: readonly Branch[] };

  constructor(
    readonly source: BranchSource,
    readonly heading?: Heading,
  ) {}

  /** Undefined for a branch with no children. */
  isOpen(branch: Branch): boolean | undefined {
    return branch.children().length > 0 ? this.#isUnfolded(branch) : undefined;
  }

  setOpen(branch: Branch, isOpen: boolean): void {
    if (this.#isUnfolded(branch) === isOpen) return;
    this.#open.set(keyOfItem(branch.item), isOpen);
    this.#known = undefined;
  }

  /** Opens the way to a branch. */
  reveal({ parent }: Branch): void {
    if (this.heading) this.heading.isOpen = true;
    if (!parent) return;
    this.setOpen(parent, true);
    this.reveal(parent);
  }

  /** With a filter, the branches that it accepts at any depth. It stays the same array while nothing changes. */
  shown(filter?: Filter): readonly Branch[] {
    const roots = this.source.roots();
    if (this.#known?.roots !== roots || this.#known.filter !== filter) {
      this.#known = { roots, filter, shown: filter ? this.source.searched().filter(filter) : this.#unfold(roots) };
    }
    return this.#known.shown;
  }

  #isUnfolded({ item }: Branch): boolean {
    return this.#open.get(keyOfItem(item)) ?? this.source.startsOpen;
  }

  #unfold(branches: readonly Branch[]): readonly Branch[] {
    if (this.#open.size === 0 && !this.source.startsOpen) return branches;
    return branches.flatMap((branch) =>
      this.#isUnfolded(branch) ? [branch, ...this.#unfold(branch.children())] : branch,
    );
  }
}
