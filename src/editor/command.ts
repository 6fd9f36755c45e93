/** Something that a button or a key does. */
export interface Action {
  readonly label: string;
  /** More words for its tooltip. */
  readonly hint?: string;
  /** An SVG path on a 16 × 16 grid. */
  readonly icon?: string;
  /** While this gives false, its button is hidden and its key is free for another command. */
  when?(): boolean;
  /** Why it can't be done now, if it can't. */
  disabled?(): string | false | undefined;
  /** Makes its button a toggle. */
  pressed?(): boolean;
  /** What it throws or rejects with is shown in the overlay. */
  run(): unknown;
}

/** An entry of the keymap. */
export interface Shortcut {
  /** What a game calls it in `editor.keys`. */
  readonly name: string;
  readonly label: string;
  /**
   * As `event.code` spells them, such as `'Mod+Shift+KeyZ'`. `Mod` is Ctrl or Cmd. A command's letter is the key that
   * types it, on any layout. A held key, and any key but a letter, goes by its place.
   */
  readonly keys?: string | readonly string[];
  when?(): boolean;
}

/** An action that is in the keymap and the help. */
export interface Command extends Action, Shortcut {}
