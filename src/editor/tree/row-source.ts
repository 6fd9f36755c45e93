import { isEqual } from '../../document/json';
import { foldText } from '../panel/search';
import type { ListOptions, Row } from '../panel/types';
import type { Redraw } from '../redraw';
import { type Item, keyOfItem } from '../selection/selection';
import type { Branch, BranchSource } from './branch';

type RowOptions = Pick<ListOptions, 'rows' | 'watch' | 'expanded' | 'rename' | 'move'>;

export function branchOf(row: Row, parent?: Branch): Branch {
  const branch: Branch = {
    item: row.item,
    label: row.label,
    get words() {
      return foldText(`${row.label} ${row.detail ?? ''}`);
    },
    parent,
    look: () => row,
    children: () => children,
  };
  const children = (row.children ?? []).map((child) => branchOf(child, branch));
  return branch;
}

const withDescendants = (branch: Branch): Branch[] => [branch, ...branch.children().flatMap(withDescendants)];

/** The branches of a tool that lists its own rows. */
export class RowSource implements BranchSource {
  readonly startsOpen;
  readonly move;
  #seen: unknown;
  #rows?: readonly Row[];
  #roots: Branch[] = [];
  #byKey?: Map<string, Branch>;

  constructor(
    private readonly redraw: Redraw,
    private readonly options: RowOptions,
  ) {
    this.startsOpen = options.expanded ?? false;
    this.move = options.move?.bind(options);
  }

  roots(): readonly Branch[] {
    const now = [this.redraw.revision, this.options.watch?.()];
    if (isEqual(now, this.#seen)) return this.#roots;
    this.#seen = now;
    const rows = this.options.rows();
    if (rows !== this.#rows || !Object.isFrozen(rows)) {
      this.#rows = rows;
      this.#roots = rows.map((row) => branchOf(row));
      this.#byKey = undefined;
    }
    return this.#roots;
  }

  searched(): readonly Branch[] {
    return this.roots().flatMap(withDescendants);
  }

  find(item: Item): Branch | undefined {
    this.roots();
    this.#byKey ??= new Map(this.searched().map((branch) => [keyOfItem(branch.item), branch]));
    return this.#byKey.get(keyOfItem(item));
  }

  renamerOf(item: Item): ((name: string) => void) | undefined {
    const { options } = this;
    return options.rename && ((name) => options.rename?.(item, name));
  }
}
