import { el, setAttributes } from '../dom';
import type { Panel } from '../panel/types';
import type { Item } from '../selection';
import type { Session } from '../session';
import { listNames } from './links';
import { type OtherLevels, readOtherLevels } from './other-levels';
import { findUses, mayBeUsedElsewhere, type Use } from './uses';

const maxListed = 50;

function placeOf({ document }: Session, { user, file }: Use): string {
  if (file === undefined) return user && document.files.length > 1 ? 'this level' : '';
  return file === document.files[1]?.id ? 'every level' : `level “${file}”`;
}

/** Lists some uses, each with where it is. With `canSelect`, a click goes to one in the open level. */
export function listUses(session: Session, panel: Panel, uses: readonly Use[], canSelect = false): void {
  const unique = [...new Map(uses.map((use) => [`${use.file} ${use.user?.id} ${use.label}`, use])).values()];
  // Those in other levels come first, since nothing else on the screen shows them.
  unique.sort((a, b) => Number(b.isElsewhere ?? false) - Number(a.isElsewhere ?? false));
  const lines = unique.slice(0, maxListed).map((use) => {
    const { user, label, isElsewhere } = use;
    const parts = [el('span', 'label', label), el('span', 'detail', placeOf(session, use))];
    if (!canSelect || !user || isElsewhere || !session.arranger.kinds.has(user.kind))
      return el('p', 'choice', ...parts);
    const button = setAttributes(el('button', 'choice', ...parts), { title: 'Select it', 'aria-label': label });
    button.addEventListener('click', () => session.selection.set([user]));
    return button;
  });
  if (lines.length > 0) panel.custom({ element: el('div', 'choices uses', ...lines) });
  panel.note(unique.length > maxListed ? `And ${unique.length - maxListed} more.` : '');
}

export function warnOfUnread(panel: Panel, unread: readonly string[] = []): void {
  const levels = `${unread.length > 1 ? 'levels' : 'level'} ${listNames(unread)}`;
  panel.note(unread.length > 0 ? `The ${levels} couldn’t be read, so any use there isn’t listed.` : '', 'warning');
}

/** Lists what uses a record, in every level, and keeps up with edits. */
export function addUsedBy(session: Session, panel: Panel, item: Item): void {
  const { document } = session;
  let others: OtherLevels | undefined;
  let readFor: unknown;
  let found: { revision?: number; uses: Use[]; isComplete?: boolean } = { uses: [] };

  async function lookElsewhere() {
    const { files } = document;
    readFor = files;
    others = undefined;
    const read = await readOtherLevels(session);
    if (readFor === files) others = read;
  }

  function summary() {
    // Finding them reads every record, which is too slow for every frame or every step of a drag.
    if (found.revision !== session.revision && !document.gesture) {
      const reachesOut = mayBeUsedElsewhere(session, [item]);
      if (reachesOut && readFor !== document.files) session.attempt(lookElsewhere);
      const isComplete = !reachesOut || others !== undefined;
      found = { revision: session.revision, uses: findUses(session, [item], others), isComplete };
    }
    return [found.isComplete, found.uses.map(({ label, user, file }) => [label, user?.id, file])];
  }

  panel.dynamic(summary, (list) => {
    const { uses, isComplete } = found;
    listUses(session, list, uses, true);
    if (!isComplete) list.note('Looking in the other levels…');
    else if (uses.length === 0 && !others?.unread.length) list.note('Nothing uses it yet.');
    warnOfUnread(list, others?.unread);
  });
}
