import type { Action, HudElement } from '../kind';
import type { HudValue, ReadValue } from '../state/values';
import type { HudView } from '../view/hud-view';

/** What the pointer, the keyboard and the gamepad work the HUD through. */
export interface InputTarget {
  /** False while the editor has the input. */
  readonly isLive: boolean;
  readonly read: ReadValue;
  /** The scenes on screen, up to date. */
  scenes(): HudView['shown'];
  touch(change: Parameters<HudView['touch']>[0]): void;
  /** Sets a value as the player. */
  change(name: string, value: HudValue): void;
  run(actions: readonly Action[]): void;
}

/** Presses a button or flips a checkbox. */
export function activate(hud: InputTarget, { type, value, actions }: HudElement): void {
  if (type === 'checkbox' && value) hud.change(value, !hud.read(value));
  hud.run(actions);
}
