import type { ListOptions, Row } from '../panel/types';
import type { Item } from '../selection/selection';

/** How things are listed in the outliner. By default each record has a row, in the order of their names. */
export interface Outline extends Partial<Pick<ListOptions, 'watch' | 'expanded' | 'rename' | 'move'>> {
  /** The heading, as a plural: "Spawn points". */
  readonly label: string;
  /** An SVG path on a 16 × 16 grid. */
  readonly icon?: string;
  /**
   * A record that has an owner is listed under it. With this, its row can be dragged onto another of any kind, or out
   * to the top. `items` is the whole selection.
   */
  moveUnder?(items: readonly Item[], owner: Item | undefined): void;
  /** Whether a record has a row. It may read nothing but that record. */
  lists?(id: string): boolean;
  /** More for a record's row, with its parts as children. It is asked only of the rows in view. */
  describe?(id: string): Omit<Row, 'item' | 'label'> | undefined;
  /**
   * In place of a row for each record, for a tree or an order of the tool's own. It is read as a list's are. A frozen
   * array that is returned again isn't gone through again.
   */
  rows?(): readonly Row[];
}
