import type { Change } from '../../document/changes';
import { isObject, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { recordOf } from '../../document/level-file';
import type { Problem } from '../../document/types';
import { upgrade } from '../../document/upgrades';
import { asWords, compareNames } from '../names';
import { listNames, titleOf } from '../references/links';
import type { Session } from '../session';
import { type Holder, holdersOf, isGiven } from './holders';
import type { LostEdit, Recipient } from './lost-edit';

/** The draft's and the mods' changes to fields of a record that the game no longer has. */
export function findGoneRecords(session: Session, problems: readonly Problem[]): LostEdit[] {
  const { document } = session;
  const byRecord = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = JSON.stringify([problem.mod, problem.kind, problem.id]);
    if (!byRecord.get(key)?.push(problem)) byRecord.set(key, [problem]);
  }
  const ids = new Set(problems.map(({ id }) => id));
  if (ids.size === 0) return [];

  return holdersOf(session).flatMap((holder) =>
    holder.changes.flatMap((change) => {
      const replaces = ids.has(change.id)
        ? byRecord.get(JSON.stringify([holder.mod, change.kind, change.id]))
        : undefined;
      const kind = replaces && document.kinds.find(({ name }) => name === change.kind);
      const file = document.files.find(({ id }) => id === change.file);
      if (!replaces || !kind || kind.sparse || !file) return [];
      const isGone = !document.get(kind, change.id) && recordOf(file, kind.name, change.id) === undefined;
      const canBeRead = change.entries.every(({ path, version = 1 }) => path.length > 0 && version <= kind.version);
      return isGone && canBeRead ? [describe(session, holder, kind, change, replaces)] : [];
    }),
  );
}

function describe(session: Session, holder: Holder, kind: Kind, change: Change, replaces: Problem[]): LostEdit {
  const { document } = session;
  const noun = session.arranger.kinds.get(kind)?.noun ?? 'record';
  const fields = listNames(change.entries.map(({ path }) => asWords(path.at(-1) ?? '')));

  function recipients(): Recipient[] {
    const entries = change.entries.map((entry) => upgrade(entry, kind));
    const hasPlaces = (id: string) =>
      entries.every(({ path }) => isObject(valueAt(document.get(kind, id), path.slice(0, -1))));
    return document
      .ids(kind)
      .filter((id) => hasPlaces(id) && session.mayChange(kind, id))
      .map((id) => ({
        label: titleOf(document, { kind, id }),
        give: () =>
          session.edit('Give edits', (tx) => {
            for (const { path, value } of entries) tx.set(kind, id, path, value);
            if (holder.mod === undefined) tx.revert(kind, change.id);
          }),
      }))
      .sort((a, b) => compareNames(a.label, b.label));
  }

  return {
    message: `${holder.whose} to ${fields} are for a ${noun} that has gone.`,
    replaces,
    advice: holder.advice,
    isGiven: isGiven(session, holder, change, (id) => id !== change.id),
    recipients,
    drop: () => holder.drop([change]),
  };
}
