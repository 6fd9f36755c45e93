import type { Scope } from '../../plumbing/scope';
import { createButton } from '../button';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';
import type { Drawer } from '../tool';
import { createRow } from '../widget';
import { createResizer } from './resizer';

export function createDrawer(
  session: Session,
  scope: Scope,
  title: string,
  actions: readonly Action[],
  isActive: () => boolean,
): Drawer {
  const drawer: Drawer = { element: el('div', 'body'), isOpen: true, lift };
  const fold: Action = {
    get label() {
      return drawer.isOpen ? 'Fold away' : 'Unfold';
    },
    icon: icons.chevron,
    run: () => Object.assign(drawer, { isOpen: !drawer.isOpen }),
  };
  const foldButton = createButton(session, fold, 'icon');
  const buttons = createRow('actions', [...actions.map((action) => createButton(session, action)), foldButton]);
  foldButton.element.classList.add('fold');
  const element = el('section', 'drawer card', el('header', '', el('h2', '', title), buttons.element), drawer.element);
  const resizing = { name: 'drawer', size: 'height', initial: 360, least: 140 } as const;
  element.append(createResizer(session, element, { ...resizing, grow: ([, y]) => -y }));

  // An animation leaves the game's own styles as they are.
  let lifted: { readonly by: number; readonly animation: Animation } | undefined;
  function lift(isLifted: boolean) {
    const { canvas } = session.host;
    const covered = () =>
      canvas.getBoundingClientRect().bottom + (lifted?.by ?? 0) - element.getBoundingClientRect().top;
    const by = isLifted && drawer.isOpen && !element.hidden ? Math.max(Math.round(covered() / 2), 0) : 0;
    if (by === (lifted?.by ?? 0)) return;
    lifted?.animation.cancel();
    lifted = by ? { by, animation: canvas.animate({ translate: `0 ${-by}px` }, { fill: 'forwards' }) } : undefined;
    setAttributes(element, { 'data-lifted': by > 0 });
    session.invalidate();
  }
  scope.onDispose(() => lifted?.animation.cancel());

  function refresh() {
    element.hidden = !isActive();
    setAttributes(element, { 'data-open': drawer.isOpen });
    if (isActive()) buttons.refresh();
  }
  session.mount({ element, refresh }, session.workspace, scope);
  return drawer;
}
