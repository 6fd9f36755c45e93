import { createButton, createRow } from '../button';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';
import type { Drawer } from '../tool';
import { createResizer } from './resizer';

export function createDrawer(
  session: Session,
  title: string,
  actions: readonly Action[],
  isActive: () => boolean,
): Drawer {
  const drawer: Drawer = { element: el('div', 'body'), isOpen: true };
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

  function refresh() {
    element.hidden = !isActive();
    setAttributes(element, { 'data-open': drawer.isOpen });
    if (isActive()) buttons.refresh();
  }
  session.mount({ element, refresh }, session.workspace);
  return drawer;
}
