import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { apartFrom } from '../../document/entries';
import { nameOfLevel } from '../../mods/levels';
import type { ModList } from '../../mods/mods';
import type { Feedback } from '../feedback';
import type { Levels } from '../files/level-list';
import type { OtherLevelReader } from '../references/other-levels';
import { type EditLayer, editLayersOf, isGiven } from './edit-layers';
import type { LostEdit } from './lost-edit';

export interface GoneLevelsNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly levels: Levels;
  readonly otherLevels: OtherLevelReader;
  readonly feedback: Feedback;
}

/** Returns what finds the draft's and the mods' changes to a level that the game no longer lists. */
export function watchForGoneLevels(needs: GoneLevelsNeeds): () => LostEdit[] {
  const { document, mods, otherLevels, feedback } = needs;
  /** The game's levels, as they were when the open level or the ids in question last changed. */
  let known: { question?: string; levels?: readonly string[] } = {};

  async function look(question: string, ids: readonly string[]) {
    const looking: typeof known = { question };
    known = looking;
    if (ids.length === 0 || !needs.levels.areListed) return;
    try {
      const listed = (await needs.levels.list()).map(({ id }) => id);
      // Only its file tells a level's id for certain.
      const { files = [] } = ids.every((id) => listed.includes(id)) ? {} : await otherLevels.fetch();
      looking.levels = [...new Set([...listed, ...files.map(({ id }) => id)])];
    } catch {
      // A list that can't be fetched proves nothing.
    }
  }

  function describe(layer: EditLayer, file: string, levels: readonly string[]): LostEdit {
    const changes = layer.changes.filter((change) => change.file === file);
    const movedTo = (level: string) =>
      changes.map((change): Change => {
        const moved = { ...change, file: level };
        const paths = change.entries.map(({ path }) => path);
        return { ...moved, entries: [...apartFrom(paths, document.draft.entries(moved)), ...change.entries] };
      });
    const open = document.files[0].id;
    return {
      message: `${layer.whose} are for the level “${nameOfLevel(file)}”, which the game doesn’t have.`,
      replaces: [],
      advice: layer.advice,
      isGiven: changes.every((change) => isGiven(document, layer, change, (id) => id === change.id)),
      recipients: () =>
        [open, ...levels.filter((id) => id !== open)].map((level) => ({
          label: nameOfLevel(level),
          give: () => document.rewrite([...layer.leaving(changes), ...movedTo(level)], 'Give edits'),
        })),
      drop: () => layer.drop(changes),
    };
  }

  return () => {
    const unloaded = editLayersOf(document, mods).flatMap((layer) =>
      [...new Set(layer.changes.map(({ file }) => file))]
        .filter((file) => document.files.every(({ id }) => id !== file))
        .map((file) => ({ layer, file })),
    );
    const ids = [...new Set(unloaded.map(({ file }) => file))].sort();
    const question = JSON.stringify([document.files[0].id, ids]);
    if (question !== known.question) feedback.attempt(() => look(question, ids));
    const { levels } = known;
    return unloaded.flatMap(({ layer, file }) =>
      levels && !levels.includes(file) ? describe(layer, file, levels) : [],
    );
  };
}
