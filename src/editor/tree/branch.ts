import type { ListOptions, Row } from '../panel/types';
import type { Item } from '../selection/selection';

/** What a row shows beside its label. */
export type RowLook = Pick<Row, 'detail' | 'icon' | 'swatch' | 'warning'>;

/** One thing in a tree. What is costly is asked for only while its row is in view. */
export interface Branch {
  readonly item: Item;
  readonly label: string;
  /** What a search looks in, as `foldText` leaves it. */
  readonly words: string;
  readonly parent?: Branch;
  /** That of its kind, if it may be listed under another's heading. */
  readonly icon?: string;
  look(): RowLook;
  children(): readonly Branch[];
}

/** Where a tree's branches come from. */
export interface BranchSource extends Pick<ListOptions, 'move'> {
  /** Whether branches with children start open. */
  readonly startsOpen: boolean;
  /** It stays the same array until a branch comes, goes or moves. */
  roots(): readonly Branch[];
  /** The branches that a search looks at, in order. */
  searched(): readonly Branch[];
  find(item: Item): Branch | undefined;
  /** Of a branch that it has found: whether it has the line for it, where another source may have. */
  lists?(branch: Branch, isSearched: boolean): boolean;
  /** Whether some of its branches hang in the trees of other sources. */
  readonly isScattered?: boolean;
  /** What moves the selection under a branch of any source, if an item can be dragged there. */
  moverOf?(item: Item): ((items: readonly Item[], owner: Item | undefined) => void) | undefined;
  /** What renames an item, if it can be renamed. */
  renamerOf(item: Item): ((name: string) => void) | undefined;
}

export const depthOf = ({ parent }: Branch): number => (parent ? depthOf(parent) + 1 : 0);
