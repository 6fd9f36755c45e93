import { el } from '../dom';
import type { Widget } from '../widget';
import type { Block, Control, PlannedControl } from './block';

interface SlotOptions {
  /** With a label, the widget stands where a control's value does. */
  readonly label?: string;
  isShown(): boolean;
}

/** A blade that holds a widget. */
export function planSlot(block: Block, widget: Widget, options: SlotOptions): PlannedControl {
  return {
    create: () => createSlot(block, widget, options),
    discard() {
      if (!widget.element.parentNode) widget.dispose?.();
    },
  };
}

function createSlot(block: Block, widget: Widget, { label, isShown }: SlotOptions): Control {
  const value = label ? el('div', 'tp-lblv_v') : undefined;
  const blade = block.addSlot(...(value ? [el('div', 'tp-lblv', el('div', 'tp-lblv_l', label ?? ''), value)] : []));
  const holder = value ?? blade.element;
  return {
    refresh() {
      blade.hidden = !isShown();
      // Where a panel is built twice, a widget that both were given goes to the one that shows it.
      const isFree = !widget.element.parentNode || !blade.hidden;
      if (isFree && widget.element.parentNode !== holder) holder.append(widget.element);
      if (!blade.hidden) widget.refresh?.();
    },
    dispose() {
      if (widget.element.parentNode === holder) widget.dispose?.();
    },
  };
}
