import type { ToolContext } from 'midplay/editor/shell';
import { gradientKind } from '../../kind';
import type { ChosenKeys } from '../chosen-keys';
import { KeyBar } from '../key-bar';

/** The gradient that something coming in could recolour. */
export interface Aim {
  readonly id: string;
  /** Absent while its keys aren't on show. */
  readonly chosen?: ChosenKeys;
  /** Whether recolouring it is likelier meant than adding a gradient. */
  readonly isMeant: boolean;
  onRecolour?(): void;
}

export function aimOnShow(tool: ToolContext): Aim | undefined {
  const bar = KeyBar.onShow(tool.document);
  if (!bar || !tool.mayChange(gradientKind, bar.chosen.id)) return undefined;
  return { id: bar.chosen.id, chosen: bar.chosen, isMeant: Boolean(bar.options.isInPicker) };
}

export function aimAt(tool: ToolContext, id: string): Aim {
  const shown = aimOnShow(tool);
  return shown?.id === id ? shown : { id, isMeant: true };
}
