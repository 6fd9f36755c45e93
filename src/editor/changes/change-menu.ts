import type { LayeredDocument } from '../../document/document';
import { setAttributes } from '../dom';
import type { Saving } from '../files/saving';
import type { Menus } from '../frame/menus';
import { icons } from '../icons';
import type { Widget } from '../widget';
import type { ChangeLists } from './change-list';
import type { Discarding } from './discarding';

const maxCounted = 99;

export interface ChangeMenuNeeds {
  readonly document: LayeredDocument;
  readonly saving: Saving;
  readonly changeLists: ChangeLists;
  readonly discarding: Discarding;
  readonly menus: Menus;
}

/** What has changed since the last save. */
export function createChangeMenu({ document, saving, changeLists, discarding, menus }: ChangeMenuNeeds): Widget {
  const count = () =>
    document.draft.size > maxCounted
      ? `${maxCounted}+`
      : document.draft.all().reduce((sum, { entries }) => sum + entries.length, 0);

  const action = { label: 'Changes', hint: 'See what isn’t saved yet, and revert any of it', icon: icons.changes };
  const button = menus.createButton(action, (panel) => {
    panel.note(() => !saving.hasDraft && 'Everything is as the game’s files have it.');
    panel.custom(changeLists.createLive(), { when: () => saving.hasDraft });
    panel.actions(discarding.action);
    discarding.addDiscarded(panel);
  });
  return {
    element: button.element,
    refresh() {
      button.refresh?.();
      setAttributes(button.element, { 'data-changes': count() || undefined });
    },
  };
}
