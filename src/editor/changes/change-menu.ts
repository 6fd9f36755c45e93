import { setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';
import type { Widget } from '../widget';
import { createChangeList } from './change-list';
import { addDiscarded, createDiscardAction } from './discarding';

const maxCounted = 99;

/** What has changed since the last save. */
export function createChangeMenu(session: Session): Widget {
  const { document, menus, saving } = session;
  const count = () =>
    document.draft.size > maxCounted
      ? `${maxCounted}+`
      : document.draft.all().reduce((sum, { entries }) => sum + entries.length, 0);

  const action = { label: 'Changes', hint: 'See what isn’t saved yet, and revert any of it', icon: icons.changes };
  const button = menus.createButton(action, (panel) => {
    panel.note(() => !saving.hasDraft && 'Everything is as the game’s files have it.');
    panel.custom(createChangeList(session), { when: () => saving.hasDraft });
    panel.actions(createDiscardAction(session));
    addDiscarded(session, panel);
  });
  return {
    element: button.element,
    refresh() {
      button.refresh?.();
      setAttributes(button.element, { 'data-changes': count() || undefined });
    },
  };
}
