import type { Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import type { DotDrag, Pointer } from '../view';

/** A drag that is one undo step. `changeAt` gives what to write, or nothing to keep what it last wrote. */
export function dragEditing<At extends Pointer>(
  tool: ToolContext,
  label: string,
  changeAt: (pointer: At) => ((tx: Transaction) => void) | undefined,
): DotDrag {
  const gesture = tool.begin(label);
  return {
    move(pointer: At) {
      const change = changeAt(pointer);
      if (change) gesture.preview(change);
    },
    release: () => gesture.commit(),
    abort: () => gesture.cancel(),
  };
}

export const snapped = (value: number, grid: number): number => Math.round(value / grid) * grid;
