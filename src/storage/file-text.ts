import type { Address } from '../document/address';
import type { Change } from '../document/changes';
import { fieldsAt } from '../document/envelope';
import { isEqual, type Json, valueAt } from '../document/json';
import { type LevelFile, readLevel, recordOf, recordsOf } from '../document/level-file';
import { writeJson } from '../document/write-json';
import type { Storage } from './storage';

/** Whether a change is one to this file, and does more than win over a mod with the file's own value. */
function alters(file: LevelFile, { file: fileId, kind, id, entries }: Change): boolean {
  return (
    fileId === file.id && entries.some(({ path, value }) => !isEqual(valueAt(recordOf(file, kind, id), path), value))
  );
}

export const unsavedIn = ({ document }: Storage, file: LevelFile): Change[] =>
  document.draft.all().filter((change) => alters(file, change));

export const hasUnsaved = ({ document }: Storage, file: LevelFile): boolean =>
  document.draft.all().some((change) => alters(file, change));

/** A loaded file with the draft in it. `unchanged` are records to write as the file has them. */
export function textToSave({ document, files, game }: Storage, file: LevelFile, unchanged: readonly Address[]): string {
  const text = document.save(file, unchanged);
  const original = files.original(file.id);
  const isNew = (kind: string) => valueAt(original, ['records', kind]) === undefined;
  if (!fieldsAt(file.json, ['records']).some(([kind]) => isNew(kind))) return text;

  // A kind that an earlier save brought in leaves no trace once its records have gone again.
  const saved = readLevel(text, game);
  const isKept = ([kind]: [string, Json]) => !isNew(kind) || recordsOf(saved, kind).length > 0;
  const kept = (key: string) => Object.fromEntries(fieldsAt(saved.json, [key]).filter(isKept));
  return writeJson({ ...saved.json, kinds: kept('kinds'), records: kept('records') });
}
