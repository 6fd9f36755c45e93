import { messageOf } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { el, setAttributes } from 'midplay/editor/widgets';
import type { Board } from './board';

export interface Typing {
  readonly label: string;
  readonly text: string;
  /** Is given other text, once the field is left. What it throws is shown. */
  take(text: string): void;
}

const leastWidth = 72;
const height = 22;

/** Lays a text field over a part of the board. It is in the screen's pixels, so it can be read at any zoom. */
export function typeOver(tool: ToolContext, board: Board, part: Element, { label, text, take }: Typing): void {
  const field = setAttributes(el('input', 'noise-typing'), { value: text, 'aria-label': label, spellcheck: false });
  const whole = board.element.getBoundingClientRect();
  const over = part.getBoundingClientRect();
  const width = Math.min(Math.max(over.width, leastWidth), 240);
  const within = (at: number, most: number) => `${Math.max(Math.min(at, most), 0)}px`;
  Object.assign(field.style, {
    left: within(over.left - whole.left, whole.width - width),
    top: within(over.top + (over.height - height) / 2 - whole.top, whole.height - height),
    width: `${width}px`,
    height: `${height}px`,
  });
  const leave = () => field.blur();
  // Before the board's own handlers, which may move or select something else.
  const listening = new AbortController();
  for (const name of ['pointerdown', 'wheel'])
    board.element.addEventListener(name, leave, { capture: true, passive: true, signal: listening.signal });
  field.addEventListener('blur', () => {
    listening.abort();
    field.remove();
    try {
      if (field.value !== text) take(field.value);
    } catch (error) {
      tool.notify(messageOf(error), 'error');
    }
  });
  board.element.after(field);
  field.focus({ preventScroll: true });
  field.select();
}
