import type { LayeredDocument } from '../../document/document';
import { nameOfLevel } from '../../mods/levels';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Panel } from '../panel/types';
import type { Redraw } from '../redraw';
import type { Selectables } from '../selection/selectables';
import type { Item, SharedSelection } from '../selection/selection';
import { listNames } from './links';
import type { OtherLevelReader, OtherLevels } from './other-levels';
import type { Use, Uses } from './uses';

const maxListed = 50;

export interface UseListNeeds {
  readonly document: LayeredDocument;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly uses: Uses;
  readonly otherLevels: OtherLevelReader;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
}

/** Shows uses in a panel. */
export class UseList {
  constructor(private readonly needs: UseListNeeds) {}

  /** Lists some uses, each with where it is. With `canSelect`, a click goes to one in the open level. */
  add<Subject>(panel: Panel<Subject>, uses: readonly Use[], canSelect = false): void {
    const { document, selection, selectables } = this.needs;
    const unique = [...new Map(uses.map((use) => [`${use.file} ${use.user?.id} ${use.label}`, use])).values()];
    // Those in other levels come first, since nothing else on the screen shows them.
    unique.sort((a, b) => Number(b.isElsewhere ?? false) - Number(a.isElsewhere ?? false));
    const lines = unique.slice(0, maxListed).map((use) => {
      const { user, label, isElsewhere } = use;
      const parts = [el('span', 'label', label), el('span', 'detail', placeOf(document, use))];
      if (!canSelect || !user || isElsewhere || !selectables.kinds.has(user.kind)) return el('p', 'choice', ...parts);
      const button = setAttributes(el('button', 'choice', ...parts), { title: 'Select it', 'aria-label': label });
      button.addEventListener('click', () => selection.set([user]));
      return button;
    });
    if (lines.length > 0) panel.custom({ element: el('div', 'choices uses', ...lines) });
    panel.note(unique.length > maxListed ? `And ${unique.length - maxListed} more.` : '');
  }

  /** Lists what uses a record, in every level, and keeps up with edits. */
  addUsedBy<Subject>(panel: Panel<Subject>, item: Item): void {
    const { document, uses, otherLevels, feedback, redraw } = this.needs;
    let others: OtherLevels | undefined;
    let readFor: unknown;
    let found: { revision?: number; uses: Use[]; isComplete?: boolean } = { uses: [] };

    async function lookElsewhere() {
      const { files } = document;
      readFor = files;
      others = undefined;
      const read = await otherLevels.read();
      if (readFor === files) others = read;
    }

    function summary() {
      // Finding them reads every record, which is too slow for every frame or every step of a drag.
      if (found.revision !== redraw.revision && !document.gesture) {
        const reachesOut = uses.mayBeUsedElsewhere([item]);
        if (reachesOut && readFor !== document.files) feedback.attempt(lookElsewhere);
        const isComplete = !reachesOut || others !== undefined;
        found = { revision: redraw.revision, uses: uses.find([item], others), isComplete };
      }
      return [found.isComplete, found.uses.map(({ label, user, file }) => [label, user?.id, file])];
    }

    panel.dynamic(summary, (list) => {
      const { uses, isComplete } = found;
      this.add(list, uses, true);
      if (!isComplete) list.note('Looking in the other levels…');
      else if (uses.length === 0 && !others?.unread.length) list.note('Nothing uses it yet.');
      warnOfUnread(list, others?.unread);
    });
  }
}

export function warnOfUnread<Subject>(panel: Panel<Subject>, unread: readonly string[] = []): void {
  const levels = `${unread.length > 1 ? 'levels' : 'level'} ${listNames(unread)}`;
  panel.note(unread.length > 0 ? `The ${levels} couldn’t be read, so any use there isn’t listed.` : '', 'warning');
}

function placeOf(document: LayeredDocument, { user, file }: Use): string {
  if (file === undefined) return user && document.files.length > 1 ? 'this level' : '';
  return file === document.files[1]?.id ? 'every level' : `level “${nameOfLevel(file)}”`;
}
