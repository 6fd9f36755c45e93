/** What the editor's parts tell each other. */
export type EditorEvents = {
  /** Once a frame, with its length in seconds. */
  frame: number;
  render: undefined;
  /** The editor took the input, or gave it back. */
  capture: boolean;
  /** What is selected, hidden or locked has changed. */
  select: undefined;
  /** Someone wants to see what is selected. */
  reveal: undefined;
};
