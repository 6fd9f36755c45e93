import { keyOf } from '../../document/changes';
import { bringBack, type Discarded, discard, listDiscarded, toDiscard } from '../../storage/discards';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Panel } from '../panel/types';
import type { Session } from '../session';
import { countChanges, listChanges, spellCount } from './change-list';
import { describeRecord } from './wording';

/** Lists what would go, and drops it once the designer agrees. */
export function createDiscardAction(session: Session): Action {
  const { document, host, dialogs, saving, messages } = session;
  const loadedIds = () => document.files.map(({ id }) => id);

  async function run() {
    const [level] = document.files;
    const all = toDiscard(host.storage, loadedIds());
    const own = toDiscard(host.storage, [level.id]);
    const ownKeys = new Set(own.map(keyOf));
    const shared = all.filter((drafted) => !ownKeys.has(keyOf(drafted)));
    const groups = [
      { heading: `In “${level.id}”`, rows: own },
      { heading: 'Shared by all levels', rows: shared },
    ].filter(({ rows }) => rows.length > 0);
    const lines = groups.flatMap(({ heading, rows }) => [el('h3', '', heading), ...listChanges(session, rows)]);

    const answer = await dialogs.ask({
      title: `Discard ${spellCount(countChanges(all))}?`,
      text: 'These go, in every tab. You can bring them back from the list of changes, even after a reload.',
      form: (panel) => panel.custom({ element: el('div', 'changes', ...lines) }),
      answers: groups.length > 1 ? ['Discard', 'Only this level’s'] : ['Discard'],
    });
    if (!answer) return;
    const rows = answer === 'Discard' ? all : own;
    saving.forgetDownloads();
    await discard(host.storage, rows);
    messages.notify(`Discarded ${spellCount(countChanges(rows))}.`);
  }

  return {
    label: 'Discard changes',
    icon: icons.reset,
    disabled: () =>
      !document.draft.all().some(({ file }) => loadedIds().includes(file)) && 'There are no unsaved changes.',
    run,
  };
}

/** Adds the last discards to a menu, each a button that brings it back. */
export function addDiscarded(session: Session, panel: Panel): void {
  const { host, menus, messages } = session;
  const element = el('div', 'changes');

  function createLine(discarded: Discarded): HTMLElement {
    const { rows, at } = discarded;
    const count = spellCount(countChanges(rows));
    const names = rows.slice(0, 3).map((drafted) => describeRecord(session, drafted).name);
    const when = new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const detail = `${when} · ${names.join(', ')}${rows.length > names.length ? '…' : ''}`;
    const button = el('button', 'words', el('span', '', `Bring back ${count}`), el('span', 'detail', detail));
    button.addEventListener('click', () => {
      menus.close();
      session.attempt(() => bringBack(host.storage, discarded));
      messages.notify(`Brought back ${count}.`);
    });
    return el('div', 'change', setAttributes(button, { 'aria-label': `Bring back ${count}`, title: detail }));
  }

  session.attempt(async () => {
    const all = await listDiscarded(host.storage);
    if (all.length > 0) element.append(el('h3', '', 'Discarded'), ...all.map(createLine));
  });
  panel.custom({ element }, { when: () => element.hasChildNodes() });
}
