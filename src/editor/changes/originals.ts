import type { Json, Path } from '../../document/json';

/** What only a tool knows of a kind whose records hold differences from the game's own things. */
export interface Originals {
  /** What the game calls the thing that a record edits. */
  nameOf(id: string): string | undefined;
  /** What the game itself has at a path. */
  valueAt(id: string, path: Path): Json | undefined;
}
