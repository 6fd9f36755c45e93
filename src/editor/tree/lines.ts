import { type Item, wholeOf } from '../selection/selection';
import type { Branch } from './branch';
import type { Filter, Tree } from './tree';

/** A branch where it stands in a list, or without one, its tree's heading. */
export interface Line {
  readonly tree: Tree;
  readonly branch?: Branch;
}

interface Run {
  readonly tree: Tree;
  /** The index of its heading, if it has one, and of its first branch. */
  readonly start: number;
  readonly first: number;
  readonly branches: readonly Branch[];
}

const none: readonly Branch[] = [];

/** Several trees as one numbered list. Making one costs nothing for each branch. */
export class Lines {
  readonly length: number = 0;
  readonly #runs: Run[] = [];

  constructor(
    trees: readonly Tree[],
    readonly filter?: Filter,
  ) {
    for (const tree of trees) {
      const all = tree.shown(filter);
      if (all.length === 0) continue;
      // What a search finds is never folded away.
      const branches = filter || (tree.heading?.isOpen ?? true) ? all : none;
      const first = this.length + (tree.heading ? 1 : 0);
      this.#runs.push({ tree, start: this.length, first, branches });
      this.length = first + branches.length;
    }
  }

  at(index: number): Line | undefined {
    const run = index < this.length ? this.#runs.findLast(({ start }) => start <= index) : undefined;
    return run && { tree: run.tree, branch: run.branches[index - run.first] };
  }

  /** It also finds a line whose branch has since been made afresh. */
  indexOf(line: Line | undefined): number {
    const run = this.#runs.find(({ tree }) => tree === line?.tree);
    if (!run || !line?.branch) return run?.start ?? -1;
    const branch = run.tree.source.find(line.branch.item);
    const index = branch ? run.branches.indexOf(branch) : -1;
    return index < 0 ? -1 : run.first + index;
  }

  /** The items from one line to another, in that direction. */
  itemsBetween(from: number, to: number): Item[] {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const items = this.#runs.flatMap(({ first, branches }) =>
      branches.slice(Math.max(low - first, 0), Math.max(high + 1 - first, 0)).map(({ item }) => item),
    );
    return from > to ? items.reverse() : items;
  }

  isSameAs(other: Lines): boolean {
    const isSame = ({ tree, branches }: Run, index: number) =>
      other.#runs[index]?.tree === tree && other.#runs[index].branches === branches;
    return this.#runs.length === other.#runs.length && this.#runs.every(isSame);
  }
}

/** The line of an item in any of these trees. A part that has none is found by its record's. */
export function findLine(trees: readonly Tree[], item: Item, isSearched = false): Required<Line> | undefined {
  const found = trees.flatMap((tree) => {
    const branch = tree.source.find(item);
    return branch ? [{ tree, branch }] : [];
  });
  const line = found.find(({ tree, branch }) => tree.source.lists?.(branch, isSearched) ?? true) ?? found[0];
  if (line) return line;
  return item.part === undefined ? undefined : findLine(trees, wholeOf(item), isSearched);
}
