import { keyOf } from '../../document/address';
import type { LayeredDocument } from '../../document/document';
import { nameOfLevel } from '../../mods/levels';
import { bringBack, type Discarded, discard, listDiscarded, toDiscard } from '../../storage/discards';
import type { Storage } from '../../storage/storage';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Saving } from '../files/saving';
import type { Dialogs } from '../frame/dialogs';
import type { Menus } from '../frame/menus';
import { icons } from '../icons';
import type { Panel } from '../panel/types';
import { type ChangeLists, countChanges, spellCount } from './change-list';
import type { Wording } from './wording';

export interface DiscardingNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly saving: Saving;
  readonly wording: Wording;
  readonly changeLists: ChangeLists;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
  readonly menus: Menus;
}

export interface Discarding {
  /** Lists what would go, and drops it once the designer agrees. */
  readonly action: Action;
  /** Adds the last discards to a menu, each a button that brings it back. */
  addDiscarded(panel: Panel): void;
}

export function createDiscarding(needs: DiscardingNeeds): Discarding {
  return { action: createAction(needs), addDiscarded: (panel) => addDiscarded(needs, panel) };
}

function createAction({ document, storage, saving, changeLists, feedback, dialogs }: DiscardingNeeds): Action {
  const loadedIds = () => document.files.map(({ id }) => id);

  async function run() {
    const [level] = document.files;
    const all = toDiscard(storage, loadedIds());
    const own = toDiscard(storage, [level.id]);
    const ownKeys = new Set(own.map(keyOf));
    const shared = all.filter((drafted) => !ownKeys.has(keyOf(drafted)));
    const groups = [
      { heading: `In “${nameOfLevel(level.id)}”`, rows: own },
      { heading: 'Shared by all levels', rows: shared },
    ].filter(({ rows }) => rows.length > 0);
    const lines = groups.flatMap(({ heading, rows }) => [el('h3', '', heading), ...changeLists.lines(rows)]);

    const answer = await dialogs.ask({
      title: `Discard ${spellCount(countChanges(all))}?`,
      text: 'These go, in every tab. You can bring them back from the list of changes, even after a reload.',
      form: (panel) => panel.custom({ element: el('div', 'changes', ...lines) }),
      answers: groups.length > 1 ? ['Discard', 'Only this level’s'] : ['Discard'],
    });
    if (!answer) return;
    const rows = answer === 'Discard' ? all : own;
    saving.forgetDownloads();
    await discard(storage, rows);
    feedback.notify(`Discarded ${spellCount(countChanges(rows))}.`);
  }

  return {
    label: 'Discard changes',
    icon: icons.reset,
    disabled: () =>
      !document.draft.all().some(({ file }) => loadedIds().includes(file)) && 'There are no unsaved changes.',
    run,
  };
}

function addDiscarded({ storage, wording, feedback, menus }: DiscardingNeeds, panel: Panel): void {
  const element = el('div', 'changes');

  function createLine(discarded: Discarded): HTMLElement {
    const { rows, at } = discarded;
    const count = spellCount(countChanges(rows));
    const names = rows.slice(0, 3).map((drafted) => wording.describeRecord(drafted).name);
    const when = new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const detail = `${when} · ${names.join(', ')}${rows.length > names.length ? '…' : ''}`;
    const button = el('button', 'words', el('span', '', `Bring back ${count}`), el('span', 'detail', detail));
    button.addEventListener('click', () => {
      menus.close();
      feedback.attempt(() => bringBack(storage, discarded));
      feedback.notify(`Brought back ${count}.`);
    });
    return el('div', 'change', setAttributes(button, { 'aria-label': `Bring back ${count}`, title: detail }));
  }

  feedback.attempt(async () => {
    const all = await listDiscarded(storage);
    if (all.length > 0) element.append(el('h3', '', 'Discarded'), ...all.map(createLine));
  });
  panel.custom({ element }, { when: () => element.hasChildNodes() });
}
