import type { LayeredDocument } from '../../document/document';
import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { PlayState } from '../../runtime/editor-host';
import { isTyping } from '../../runtime/launcher';
import type { Command } from '../command';
import type { Clipboard } from '../copies/clipboard';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import { hasMod, isForComposing, latinKeyOf } from './keyboard';
import type { Keymap } from './keymap';

const controlKeys = /^(Arrow|Enter| |Home|End|Page)/;

export interface KeyRoutingNeeds {
  readonly document: LayeredDocument;
  readonly state: PlayState;
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly keymap: Keymap;
  readonly events: Emitter<EditorEvents>;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly dialogs: Dialogs;
  readonly clipboard: Clipboard;
  /** Handles a key that goes down in one of the overlay's fields. */
  typeInField(event: KeyboardEvent, field: HTMLElement): void;
}

/** Gives each key to a dialog, a field or a command, and keeps it from the game unless that is being played. */
export function routeKeys(needs: KeyRoutingNeeds): void {
  const { document, state, overlay, scope, keymap, events, feedback, redraw, dialogs, clipboard, typeInField } = needs;
  const page = overlay.page.defaultView ?? overlay.page;
  const isInside = (event: Event) => event.composedPath().includes(overlay.host);

  /** The paste command, from its key going down until the browser has pasted. */
  let awaitedPaste: Command | undefined;

  function runCommand(event: KeyboardEvent) {
    const command = keymap.press(event);
    if (!command || (state.isPlaying && (command === 'held' || !keymap.worksInPlay.has(command)))) return false;
    // Only the browser's own paste may read the clipboard without asking.
    const isNativePaste = command !== 'held' && command.name === 'paste' && hasMod(event) && latinKeyOf(event) === 'v';
    if (isNativePaste) {
      awaitedPaste = command;
      return true;
    }
    event.preventDefault();
    if (command !== 'held') feedback.run(command);
    redraw.invalidate();
    return true;
  }

  const onOutsideKey = (event: KeyboardEvent) => {
    const isForPrompt = event.target instanceof Element && event.target.matches('[data-midplay-prompt]');
    if (!state.isOpen || isInside(event) || isTyping(event) || isForPrompt) return;
    const isEditing = !state.isPlaying;
    if ((isEditing && escapesDrag(event)) || runCommand(event) || isEditing) event.stopImmediatePropagation();
  };
  scope.listen(page, 'keydown', onOutsideKey, { capture: true });

  function escapesDrag(event: KeyboardEvent) {
    const gesture = event.key === 'Escape' ? document.gesture : undefined;
    gesture?.cancel();
    if (gesture) redraw.invalidate();
    return Boolean(gesture);
  }

  scope.listen(overlay.host, 'keydown', (event) => {
    const [target] = event.composedPath();
    const isOnControl =
      target instanceof Element && target.matches('button, input, select, [role=tree], .pane :not(.tp-lblv, .slot)');
    let isTaken = event.defaultPrevented || isForComposing(event) || escapesDrag(event) || dialogs.takes(event);
    if (!isTaken && isTyping(event) && target instanceof HTMLElement) {
      isTaken = true;
      typeInField(event, target);
    }
    isTaken ||= (isOnControl && controlKeys.test(event.key)) || runCommand(event);
    if (isTaken || !state.isPlaying) event.stopPropagation();
  });

  events.on('capture', (isEditing) => isEditing && keymap.keycaps.askBrowser());

  const onRelease = (event: KeyboardEvent) => {
    if (!event.isTrusted) return;
    keymap.release(event.code);
    // WebKit on Linux has no paste key on a layout without Latin letters.
    if (awaitedPaste && state.isOpen) feedback.run(awaitedPaste);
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
    if (!state.isOpen || state.isPlaying || isTyping(event) || event.defaultPrevented) return;
    event.stopPropagation();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    feedback.attempt(() => clipboard.paste(text));
  };
  scope.listen(page, 'paste', onPaste, { capture: true });
}
