import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { isObject, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { recordOf } from '../../document/level-file';
import type { Problem } from '../../document/problem';
import { upgrade } from '../../document/upgrades';
import type { ModList } from '../../mods/mods';
import type { Edits } from '../edits';
import { asWords, compareNames } from '../names';
import { mayChange } from '../permissions';
import { listNames, titleOf } from '../references/links';
import type { Selectables } from '../selection/selectables';
import { type EditLayer, editLayersOf, isGiven } from './edit-layers';
import type { LostEdit, Recipient } from './lost-edit';

export interface GoneRecordsNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly selectables: Selectables;
  readonly edits: Edits;
}

/** The draft's and the mods' changes to fields of a record that the game no longer has. */
export function findGoneRecords(needs: GoneRecordsNeeds, problems: readonly Problem[]): LostEdit[] {
  const { document, mods } = needs;
  const byRecord = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = JSON.stringify([problem.mod, problem.kind, problem.id]);
    if (!byRecord.get(key)?.push(problem)) byRecord.set(key, [problem]);
  }
  const ids = new Set(problems.map(({ id }) => id));
  if (ids.size === 0) return [];

  return editLayersOf(document, mods).flatMap((layer) =>
    layer.changes.flatMap((change) => {
      const replaces = ids.has(change.id)
        ? byRecord.get(JSON.stringify([layer.mod, change.kind, change.id]))
        : undefined;
      const kind = replaces && document.kinds.find(({ name }) => name === change.kind);
      const file = document.files.find(({ id }) => id === change.file);
      if (!replaces || !kind || kind.sparse || !file) return [];
      const isGone = !document.get(kind, change.id) && recordOf(file, kind.name, change.id) === undefined;
      const canBeRead = change.entries.every(({ path, version = 1 }) => path.length > 0 && version <= kind.version);
      return isGone && canBeRead ? [describe(needs, layer, kind, change, replaces)] : [];
    }),
  );
}

function describe(
  needs: GoneRecordsNeeds,
  layer: EditLayer,
  kind: Kind,
  change: Change,
  replaces: Problem[],
): LostEdit {
  const { document, selectables, edits } = needs;
  const noun = selectables.nounOf(kind) ?? 'record';
  const fields = listNames(change.entries.map(({ path }) => asWords(path.at(-1) ?? '')));

  function recipients(): Recipient[] {
    const entries = change.entries.map((entry) => upgrade(entry, kind));
    const hasPlaces = (id: string) =>
      entries.every(({ path }) => isObject(valueAt(document.get(kind, id), path.slice(0, -1))));
    return document
      .ids(kind)
      .filter((id) => hasPlaces(id) && mayChange(document, kind, id))
      .map((id) => ({
        label: titleOf(document, { kind, id }),
        give: () =>
          edits.edit('Give edits', (tx) => {
            for (const { path, value } of entries) tx.set(kind, id, path, value);
            if (layer.mod === undefined) tx.revert(kind, change.id);
          }),
      }))
      .sort((a, b) => compareNames(a.label, b.label));
  }

  return {
    message: `${layer.whose} to ${fields} are for a ${noun} that has gone.`,
    replaces,
    advice: layer.advice,
    isGiven: isGiven(document, layer, change, (id) => id !== change.id),
    recipients,
    drop: () => layer.drop([change]),
  };
}
