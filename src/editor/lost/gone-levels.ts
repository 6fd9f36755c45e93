import type { Change } from '../../document/changes';
import { apartFrom } from '../../document/entries';
import { listLevels } from '../files/level-list';
import type { Session } from '../session';
import { type Holder, holdersOf, isGiven } from './holders';
import type { LostEdit } from './lost-edit';

/** Returns what finds the draft's and the mods' changes to a level that the game no longer lists. */
export function watchForGoneLevels(session: Session): () => LostEdit[] {
  const { document, host } = session;
  /** The game's levels, as they were when these others were first missed. */
  let known: { missed: string; levels?: readonly string[] } = { missed: '' };

  async function look(missed: string) {
    const looking: typeof known = { missed };
    known = looking;
    // Without a list of the game's own, any level may yet be loaded. Nor does a list that can't be fetched prove anything.
    if (!host.options.levels && !session.saving.tree) return;
    looking.levels = (await listLevels(session).catch(() => undefined))?.map(({ id }) => id);
  }

  function describe(holder: Holder, file: string, levels: readonly string[]): LostEdit {
    const changes = holder.changes.filter((change) => change.file === file);
    const movedTo = (level: string) =>
      changes.map((change): Change => {
        const moved = { ...change, file: level };
        const paths = change.entries.map(({ path }) => path);
        return { ...moved, entries: [...apartFrom(paths, document.draft.entries(moved)), ...change.entries] };
      });
    const open = document.files[0].id;
    return {
      message: `${holder.whose} are for the level “${file}”, which the game doesn’t have.`,
      replaces: [],
      advice: holder.advice,
      isGiven: changes.every((change) => isGiven(session, holder, change, (id) => id === change.id)),
      heirs: () =>
        [open, ...levels.filter((id) => id !== open)].map((level) => ({
          label: level,
          give: () => document.rewrite([...holder.leaving(changes), ...movedTo(level)], 'Give edits'),
        })),
      drop: () => holder.drop(changes),
    };
  }

  return () => {
    const unloaded = holdersOf(session).flatMap((holder) =>
      [...new Set(holder.changes.map(({ file }) => file))]
        .filter((file) => document.files.every(({ id }) => id !== file))
        .map((file) => ({ holder, file })),
    );
    const missed = JSON.stringify([...new Set(unloaded.map(({ file }) => file))].sort());
    if (unloaded.length > 0 && missed !== known.missed) session.attempt(() => look(missed));
    const { levels } = known;
    return unloaded.flatMap(({ holder, file }) =>
      levels && !levels.includes(file) ? describe(holder, file, levels) : [],
    );
  };
}
