import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import { slack } from '../dom';
import type { EditorEvents } from '../events';
import type { Overlay } from '../overlay';
import type { Item, Selection } from '../selection/selection';

export interface RightClickNeeds {
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly events: Emitter<EditorEvents>;
  readonly selection: Selection;
  pick(event: MouseEvent): Item | undefined;
}

/** Asks for the menu after a right click on the game. A press that looked around, flew or zoomed is no click. */
export function watchRightClicks({ overlay, scope, events, selection, pick }: RightClickNeeds): void {
  const { root, cover } = overlay;
  let press: { readonly event: PointerEvent; readonly picks: boolean } | undefined;
  const forget = () => {
    press = undefined;
  };

  function onPress(event: PointerEvent) {
    // A tool that lays something over the game does its own selecting.
    press = event.button === 2 ? { event, picks: !cover.querySelector('.layer > *') } : undefined;
  }

  function onMove({ clientX, clientY }: PointerEvent) {
    if (press && Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) > slack) forget();
  }

  function onRelease(event: PointerEvent) {
    if (!press || event.button !== 2) return;
    const item = press.picks ? pick(event) : undefined;
    forget();
    if (item && !selection.ids(item.kind).includes(item.id)) selection.set([item]);
    events.emit('menu', event);
  }

  scope.listen(cover, 'pointerdown', onPress, { capture: true });
  scope.listen(cover, 'pointermove', onMove, { capture: true });
  scope.listen(cover, 'pointerup', onRelease);
  scope.listen(root, 'keydown', forget, { capture: true });
  scope.listen(root, 'wheel', forget, { capture: true, passive: true });
  scope.listen(cover, 'contextmenu', (event) => {
    event.preventDefault();
    // The menu key, or Ctrl and a click on a Mac.
    if (event.button !== 2) events.emit('menu', event);
  });
}
