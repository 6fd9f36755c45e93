import type { LayeredDocument } from '../../document/document';
import { overlaps, valueAt } from '../../document/json';
import type { Origin } from '../../document/types';
import { el, icon, setAttributes } from '../dom';
import type { Edits } from '../edits';
import type { Feedback } from '../feedback';
import { icons } from '../icons';
import { mayChange } from '../permissions';
import type { Place } from './types';

export interface OriginMarkNeeds {
  readonly document: LayeredDocument;
  readonly edits: Edits;
  readonly feedback: Feedback;
}

/** The mark beside a field that the draft or a mod has set. A draft's mark is also the button that resets it. */
export function createOriginMark(
  { document, edits, feedback }: OriginMarkNeeds,
  label: string,
  places: () => readonly Place[],
) {
  const element = el('button', 'origin', icon(icons.reset));
  element.addEventListener('click', () => {
    if (element.dataset.layer !== 'draft') return feedback.notify(element.title);
    edits.edit(`Reset ${label}`, (tx) => {
      for (const { kind, id, path } of places()) tx.revert(kind, id, path);
    });
  });

  function originOf({ kind, id, path }: Place) {
    const origin = document.origin(kind, id, path);
    // Every field of a new record is the draft's, and there is nothing to reset it to.
    const isNew = !kind.sparse && document.table(kind).get(id)?.below?.stored === undefined;
    return origin?.layer === 'file' || (origin?.layer === 'draft' && isNew) ? undefined : origin;
  }

  /** The layer whose value the winner hides, if there is one. */
  function loserOf({ kind, id, path }: Place): Origin | undefined {
    let hasPassedWinner = false;
    for (let resolved = document.table(kind).get(id); resolved; resolved = resolved.below) {
      if (!resolved.applied.some((entry) => overlaps(entry.path, path))) continue;
      if (hasPassedWinner) return valueAt(resolved.stored, path) === undefined ? undefined : resolved.origin;
      hasPassedWinner = true;
    }
    return undefined;
  }

  /** Says who wins, where a mod is one of the two. A player saves no level, so that goes without saying. */
  function verdictOn(winner: Origin, loser?: Origin): string | undefined {
    const isDesigner = document.limit === undefined;
    if (loser?.layer === 'mod') {
      if (winner.layer === 'mod') return `It wins over the mod “${loser.name}”.`;
      return `Your change wins over the mod “${loser.name}”${isDesigner ? ' until it is saved' : ''}.`;
    }
    return loser && winner.layer === 'mod' && isDesigner ? 'It wins over the saved level.' : undefined;
  }

  return {
    element,
    /** Returns why the field can't be changed, if it can't. */
    refresh(): string | undefined {
      const [place] = places();
      const origin = place && originOf(place);
      const name = origin?.layer === 'mod' ? `Set by the mod “${origin.name}”` : `Reset ${label}`;
      const verdict = origin && verdictOn(origin, loserOf(place));
      element.hidden = !origin;
      setAttributes(element, {
        title: verdict ? `${name}. ${verdict}` : name,
        'aria-label': name,
        'data-layer': origin?.layer,
        'data-contested': verdict && 'true',
      });
      const isAllowed = !place || mayChange(document, place.kind, place.id, place.path);
      return isAllowed ? undefined : 'This game doesn’t let players change it.';
    },
  };
}
