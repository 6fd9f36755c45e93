import type { Scope } from '../../plumbing/scope';
import type { EditorOptions } from '../../runtime/editor-host';
import { isHotkey } from '../../runtime/launcher';
import { setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Overlay } from '../overlay';
import { hasMod } from './keyboard';
import type { Keymap } from './keymap';

const numberCharacters = /^[\d.,e+*/()=-]$/i;

export interface FieldKeysNeeds {
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly keymap: Keymap;
  readonly feedback: Feedback;
  readonly options: EditorOptions;
  close(): void;
}

/** The focus stays in the field's panel, so that Tab and F6 go on from there. */
function leave(field: HTMLElement): void {
  const row = field.closest<HTMLElement>('.tp-lblv, .filters, .slot');
  field.blur();
  if (row) setAttributes(row, { tabindex: -1 }).focus({ preventScroll: true });
}

/** Returns what handles a key that goes down in one of the overlay's fields. All but a few are the field's own. */
export function watchFields(needs: FieldKeysNeeds): (event: KeyboardEvent, field: HTMLElement) => void {
  const { overlay, scope, keymap, feedback, options, close } = needs;
  const closes = (event: KeyboardEvent, field: Element) =>
    field.matches('.tp-txtv-num > input, [type=number]') &&
    isHotkey(event, options) &&
    !numberCharacters.test(event.key);

  let textAtFocus = '';
  let textBeforeAccent = '';
  scope.listen(overlay.root, 'focusin', ({ target }) => {
    if (target instanceof HTMLInputElement) textAtFocus = target.value;
  });
  scope.listen(overlay.root, 'compositionstart', ({ target }) => {
    if (target instanceof HTMLInputElement) textBeforeAccent = target.value;
  });

  // A field commits as it is left, which by itself would be after the press has selected something else.
  const leaveForPress = ({ target }: PointerEvent) => {
    const field = overlay.root.querySelector<HTMLElement>('.tp-txtv_i:focus');
    // A list sees to this itself, since a new name would move its rows under the pointer.
    if (target instanceof Element && !target.closest('.list, .tp-lblv:focus-within')) field?.blur();
  };
  scope.listen(overlay.root, 'pointerdown', leaveForPress, { capture: true });

  // Where the hotkey is a dead key, WebKit names it only as it comes up, with its accent already in the field.
  scope.listen(overlay.root, 'keyup', (event) => {
    const field = event.target;
    if (!event.isComposing || !(field instanceof HTMLInputElement) || !closes(event, field)) return;
    field.value = textBeforeAccent;
    if (textBeforeAccent !== textAtFocus) field.dispatchEvent(new Event('change', { bubbles: true }));
    close();
  });

  return (event, field) => {
    const isClosing = closes(event, field);
    const pressed = hasMod(event) || /^F\d/.test(event.key) ? keymap.press(event) : undefined;
    const command = typeof pressed === 'object' && keymap.worksInFields.has(pressed) ? pressed : undefined;
    const isLine = field instanceof HTMLInputElement;
    if (isLine && event.key === 'Escape') field.value = textAtFocus;
    // Leaving the field commits it, and hands the keys back to the editor.
    const isLeaving = isClosing || command || event.key === 'Escape' || (isLine && event.key === 'Enter');
    if (isLeaving) leave(field);
    if (isClosing || command) event.preventDefault();
    if (command) feedback.run(command);
    if (isClosing) close();
  };
}
