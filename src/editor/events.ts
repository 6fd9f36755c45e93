import type { Item } from './selection/selection';

/** What the editor's parts tell each other. */
export type EditorEvents = {
  /** Once a frame, with its length in seconds. */
  frame: number;
  render: undefined;
  /** A slice of the first opening. What can be made ready ahead asks the `TimeSlicer`, and does so. */
  prepare: undefined;
  /** The editor took the input, or gave it back. */
  capture: boolean;
  /** What is selected, hidden or locked has changed. */
  select: undefined;
  /** The pointer is on a thing's row in the outliner, or on none. */
  hover: Item | undefined;
  /** Someone wants the right-click menu there. */
  menu: Pick<MouseEvent, 'clientX' | 'clientY'>;
  /** Someone wants to see what is selected. */
  reveal: undefined;
};
