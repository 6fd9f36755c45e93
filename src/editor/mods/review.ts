import type { Change } from '../../document/changes';
import type { Entry } from '../../document/entries';
import { describeChange, isModdable } from '../../mods/describe';
import { createButton, type Widget } from '../button';
import { el } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';

const maxListed = 150;

/** The draft, field by field and in every level, each with a button that reverts it. */
export function createReview(session: Session): Widget {
  const { document, host } = session;
  const element = el('div', 'review');
  let isStale = true;

  function createLine(change: Change, entry: Entry, what: string): HTMLElement {
    const run = () =>
      document.rewrite([{ ...change, entries: change.entries.filter((other) => other !== entry) }], 'Revert a change');
    const revert = createButton(session, { label: `Revert ${what}`, icon: icons.reset, run }, 'icon');
    const note = isModdable(host.mods, change, entry) ? '' : ' (not moddable)';
    return el('div', '', el('span', 'detail', what + note), revert.element);
  }

  return {
    element,
    dispose: document.events.on('draft', () => {
      isStale = true;
    }),
    refresh() {
      if (!isStale) return;
      isStale = false;
      const changes = document.draft.all();
      const listed = changes.slice(0, maxListed).flatMap((change) => {
        const words = describeChange(host.mods, change);
        const lines = change.entries.slice(0, maxListed).map((entry) => createLine(change, entry, words.entry(entry)));
        return [el('h3', 'label', words.record), ...lines];
      });
      element.replaceChildren(
        ...listed,
        ...(changes.length > maxListed ? [el('h3', '', `And ${changes.length - maxListed} more`)] : []),
      );
    },
  };
}

export const reviewStyles = /* css */ `
  .review { max-height: 220px; padding: 2px 4px 4px 8px; overflow: hidden auto; border-radius: 6px; background: var(--sunken-glaze); }
  .review h3 { margin-top: 5px; }
  .review > div { display: flex; align-items: center; justify-content: space-between; padding-left: 8px; }
  .review .button { flex: none; height: 22px; background: none; color: var(--accent); }
  .review .button:hover { background: var(--raised); }
`;
