import type { Action, HudElement } from '../kind';
import type { HudValue, ReadValue } from '../values';
import type { HudView } from '../view';

/** What the pointer, the keyboard and the gamepad work the HUD through. */
export interface Operator {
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
export function activate(operator: Operator, { type, value, actions }: HudElement): void {
  if (type === 'checkbox' && value) operator.change(value, !operator.read(value));
  operator.run(actions);
}
