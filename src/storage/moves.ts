import type { Address } from '../document/address';
import type { Change, Changes } from '../document/changes';

const isWhole = ({ entries }: Change) => entries.some(({ path }) => path.length === 0);

export const isDeletion = (change: Change): boolean => isWhole(change) && change.entries[0]?.remove === true;

/**
 * The draft's moves: a record that it deletes from one file and adds to another. Saving or discarding one half without
 * the other could leave the record in neither.
 */
export function movesIn(draft: Changes): { from: Change; to: Change }[] {
  const recordKey = ({ kind, id }: Address) => JSON.stringify([kind, id]);
  const whole = draft.all().filter(isWhole);
  const deleted = new Map(whole.filter(isDeletion).map((change) => [recordKey(change), change]));
  return whole.flatMap((to) => {
    const from = isDeletion(to) ? undefined : deleted.get(recordKey(to));
    return from ? [{ from, to }] : [];
  });
}
