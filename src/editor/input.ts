import { isTyping } from '../runtime/launcher';
import type { Command } from './command';
import { watchFields } from './field-keys';
import { hasMod, isForComposing, latinKeyOf } from './keyboard';
import type { Session } from './session';

const presses = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'auxclick', 'contextmenu'] as const;
const controlKeys = /^(Arrow|Enter| |Home|End|Page)/;

/** Keeps presses from the game and lets releases through, so that nothing in it is left held down. */
export function routeInput(session: Session): void {
  routePointer(session);
  routeKeys(session);
}

function routePointer({ overlay, scope, host }: Session): void {
  const stop = (event: Event) => event.stopPropagation();
  for (const name of [...presses, 'pointermove', 'touchmove', 'wheel', 'keypress'] as const) {
    scope.listen(overlay.host, name, stop, { passive: true });
  }
  // Tweakpane follows a drag from the document.
  scope.listen(overlay.host, 'mousemove', (event) => event.buttons === 0 && stop(event));

  // A button that went down on the canvas now comes up on the overlay, where the canvas wouldn't hear it.
  let isOurs = false;
  scope.listen(overlay.host, 'pointerdown', () => (isOurs = true), { capture: true });
  scope.listen(overlay.host, 'pointerup', (event) => {
    if (isOurs) isOurs = false;
    else {
      const release = { button: event.button, pointerId: event.pointerId, pointerType: event.pointerType };
      host.canvas.dispatchEvent(new PointerEvent('pointerup', release));
      host.canvas.dispatchEvent(new MouseEvent('mouseup', release));
    }
  });
}

function routeKeys(session: Session): void {
  const { overlay, scope, keymap, host } = session;
  const page = overlay.page.defaultView ?? overlay.page;
  const isInside = (event: Event) => event.composedPath().includes(overlay.host);

  /** The paste command, from its key going down until the browser has pasted. */
  let awaitedPaste: Command | undefined;

  function runCommand(event: KeyboardEvent) {
    const command = keymap.press(event);
    if (!command || (host.state.isPlaying && (command === 'held' || !session.worksInPlay.has(command)))) return false;
    // Only the browser's own paste may read the clipboard without asking.
    const isNativePaste = command !== 'held' && command.name === 'paste' && hasMod(event) && latinKeyOf(event) === 'v';
    if (isNativePaste) {
      awaitedPaste = command;
      return true;
    }
    event.preventDefault();
    if (command !== 'held') session.run(command);
    session.invalidate();
    return true;
  }

  const onOutsideKey = (event: KeyboardEvent) => {
    const isForPrompt = event.target instanceof Element && event.target.matches('[data-midplay-prompt]');
    if (!host.state.isOpen || isInside(event) || isTyping(event) || isForPrompt) return;
    const isEditing = !host.state.isPlaying;
    if ((isEditing && escapesDrag(event)) || runCommand(event) || isEditing) event.stopImmediatePropagation();
  };
  scope.listen(page, 'keydown', onOutsideKey, { capture: true });

  function escapesDrag(event: KeyboardEvent) {
    const gesture = event.key === 'Escape' ? session.document.gesture : undefined;
    gesture?.cancel();
    if (gesture) session.invalidate();
    return Boolean(gesture);
  }

  const typeInField = watchFields(session);
  scope.listen(overlay.host, 'keydown', (event) => {
    const [target] = event.composedPath();
    const isOnControl = target instanceof Element && target.matches('button, input, select, [role=tree], .pane *');
    let isTaken = event.defaultPrevented || isForComposing(event) || escapesDrag(event) || session.dialogs.takes(event);
    if (!isTaken && isTyping(event) && target instanceof HTMLElement) {
      isTaken = true;
      typeInField(event, target);
    }
    isTaken ||= (isOnControl && controlKeys.test(event.key)) || runCommand(event);
    if (isTaken || !host.state.isPlaying) event.stopPropagation();
  });

  session.events.on('capture', (isEditing) => isEditing && keymap.keycaps.askBrowser());

  const onRelease = (event: KeyboardEvent) => {
    if (!event.isTrusted) return;
    keymap.release(event.code);
    // WebKit on Linux has no paste key on a layout without Latin letters.
    if (awaitedPaste && host.state.isOpen) session.run(awaitedPaste);
    awaitedPaste = undefined;
    // A game may listen on the element that had the focus when the key went down.
    const { focus } = overlay.borrowed;
    if (isInside(event) && focus && focus !== overlay.page.body) {
      focus.dispatchEvent(new KeyboardEvent('keyup', { code: event.code, key: event.key }));
    }
  };
  scope.listen(page, 'keyup', onRelease, { capture: true });
  scope.listen(page, 'blur', () => keymap.release());

  const onPaste = (event: ClipboardEvent) => {
    awaitedPaste = undefined;
    if (!host.state.isOpen || host.state.isPlaying || isTyping(event) || event.defaultPrevented) return;
    event.stopPropagation();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    session.attempt(() => session.arranger.paste(text));
  };
  scope.listen(page, 'paste', onPaste, { capture: true });
}
