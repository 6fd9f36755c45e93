import { followDrag, zoomOf } from '../dom';

/**
 * Lets a number be dragged by all of its field, or by its label, where Tweakpane has only a narrow grip. The grip is
 * put under the pointer and pressed, so the drag is still Tweakpane's. A click types in the field.
 */
export function scrubByFields(pane: HTMLElement): void {
  pane.addEventListener('pointerdown', (press) => {
    const { target } = press;
    if (press.button !== 0 || press.pointerType === 'touch' || !(target instanceof HTMLElement)) return;
    const field = fieldOf(target);
    const grip = field?.parentElement?.querySelector<HTMLElement>('.tp-txtv_k');
    if (!field || !grip || field.disabled || field.matches(':focus')) return;

    // Cancelling `pointerdown` would also stop the mouse events that Tweakpane follows.
    target.addEventListener('mousedown', (event) => event.preventDefault(), { once: true });
    let isScrubbing = false;
    const end = () => grip.style.removeProperty('translate');
    followDrag(target, press, {
      move({ clientX, clientY }) {
        if (isScrubbing) return;
        isScrubbing = true;
        const { x, width } = grip.getBoundingClientRect();
        grip.style.translate = `${(clientX - x - width / 2) / zoomOf(pane)}px`;
        grip.dispatchEvent(new MouseEvent('mousedown', { clientX, clientY, view: pane.ownerDocument.defaultView }));
      },
      click() {
        field.focus();
        field.select();
      },
      // Tweakpane reads the grip's place once more as the button comes up.
      drop: () => pane.ownerDocument.addEventListener('mouseup', end, { once: true }),
      abort: end,
    });
  });
}

/** Whether a number in this element is being dragged by its grip. */
export const isScrubbed = (element: Element): boolean => element.querySelector('.tp-txtv-drg') !== null;

function fieldOf(target: HTMLElement): HTMLInputElement | undefined {
  const selector = '.tp-txtv-num > input';
  if (target instanceof HTMLInputElement) return target.matches(selector) ? target : undefined;
  const row = target.matches('.tp-lblv_l') ? target.parentElement : undefined;
  const fields = row?.querySelectorAll<HTMLInputElement>(selector);
  return fields?.length === 1 ? fields[0] : undefined;
}
