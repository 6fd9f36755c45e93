import type { Action } from '../kind';
import type { HudRow } from '../state/lists';
import type { HudValue } from '../state/values';
import type { Touched } from '../view/painter';
import type { ShownElement, ShownScene } from '../view/shown';

/** What the pointer, the keyboard and the gamepad work the HUD through. */
export interface InputTarget {
  /** False while the editor has the input. */
  readonly isLive: boolean;
  readonly touched: Touched;
  /** A value as an element sees it. */
  read(shown: ShownElement, name: string): HudValue | undefined;
  /** The scenes on screen, up to date. */
  scenes(): readonly ShownScene[];
  touch(change: Touched): void;
  /** Sets the value that a control is bound to, as the player. */
  change(shown: ShownElement, value: HudValue): void;
  run(actions: readonly Action[], row?: HudRow): void;
  /** Scrolls to an element. */
  reveal(shown: ShownElement): void;
  /** Says that something has been scrolled. */
  scrolled(): void;
}
