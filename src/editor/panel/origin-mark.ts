import { el, icon, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';
import type { Place } from './types';

/** The mark beside a field that the draft or a mod has set. A draft's mark is also the button that resets it. */
export function createOriginMark(session: Session, label: string, places: () => readonly Place[]) {
  const { document } = session;
  const element = el('button', 'origin', icon(icons.reset));
  element.addEventListener('click', () => {
    if (element.dataset.layer !== 'draft') return session.messages.notify(element.title);
    session.edit(`Reset ${label}`, (tx) => {
      for (const { kind, id, path } of places()) tx.revert(kind, id, path);
    });
  });

  function originOf({ kind, id, path }: Place) {
    const origin = document.origin(kind, id, path);
    // Every field of a new record is the draft's, and there is nothing to reset it to.
    const isNew = !kind.sparse && document.table(kind).get(id)?.below?.stored === undefined;
    return origin?.layer === 'file' || (origin?.layer === 'draft' && isNew) ? undefined : origin;
  }

  return {
    element,
    /** Returns why the field can't be changed, if it can't. */
    refresh(): string | undefined {
      const [place] = places();
      const origin = place && originOf(place);
      const title = origin?.layer === 'mod' ? `Set by the mod “${origin.name}”` : `Reset ${label}`;
      element.hidden = !origin;
      setAttributes(element, { title, 'aria-label': title, 'data-layer': origin?.layer });
      const isAllowed = !place || session.mayChange(place.kind, place.id, place.path);
      return isAllowed ? undefined : 'This game doesn’t let players change it.';
    },
  };
}
