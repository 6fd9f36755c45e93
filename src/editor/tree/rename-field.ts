import { el, setAttributes } from '../dom';
import type { Scroller } from './scroller';
import { rowHeight } from './tree-row';

/** Lays a text field over the cursor's row. Leaving it with another name calls `rename`. */
export function openRenameField(scroller: Scroller, label: string, rename: (name: string) => void): void {
  const field = setAttributes(el('input', 'rename'), { value: label, 'aria-label': 'Name', spellcheck: false });
  field.style.top = `${scroller.cursor * rowHeight}px`;
  field.addEventListener('blur', ({ relatedTarget }) => {
    const name = field.value.trim();
    field.remove();
    if (!relatedTarget) scroller.element.focus({ preventScroll: true });
    if (name && name !== label) rename(name);
  });
  scroller.sheet.append(field);
  field.focus();
  field.select();
}
