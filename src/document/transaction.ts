import { keyOf } from './changes';
import { isObject, type Path, toJson, valueAt } from './json';
import type { Kind } from './kind';
import type { LevelFile } from './level-file';
import { RecordEdit } from './record-edit';
import type { Stack, Table } from './table';
import type { Transaction } from './types';

/** Runs an edit's function, and returns what it did to each record. The document itself is untouched. */
export function transact(
  change: (tx: Transaction) => void,
  { files, draft }: Stack,
  tableOf: (kind: Kind) => Table,
): RecordEdit[] {
  const edits = new Map<string, RecordEdit>();

  const editIn = (file: LevelFile, kind: Kind, id: string): RecordEdit => {
    if (typeof id !== 'string') throw new Error(`The id of a record in ${kind.name} must be text.`);
    const key = keyOf({ file: file.id, kind: kind.name, id });
    const edit = edits.get(key) ?? new RecordEdit({ kind, file, id }, draft, tableOf(kind).top.below?.at(file, id));
    edits.set(key, edit);
    return edit;
  };

  /** The record where the game sees it; else where it was last; else where a new one belongs. */
  const editOf = (kind: Kind, id: string): RecordEdit => {
    const inFiles = files.map((file) => editIn(file, kind, id));
    const edit =
      inFiles.find(({ stored }) => stored !== undefined) ??
      inFiles.find(({ place }) => tableOf(kind).top.at(place.file, id)) ??
      inFiles.at(kind.gameWide ? -1 : 0);
    if (!edit) throw new Error('No level is loaded.');
    return edit;
  };

  const existing = (kind: Kind, id: string): RecordEdit => {
    const edit = editOf(kind, id);
    if (edit.stored !== undefined || kind.sparse) return edit;
    throw new Error(`${kind.name}.${id} ${edit.isSetAside ? 'is set aside; mend it in its file' : 'doesn’t exist'}.`);
  };

  const set = (edit: RecordEdit, path: Path, value: unknown) => {
    const { kind, id } = edit.place;
    edit.set(path, value == null ? undefined : toJson(value, [kind.name, id, ...path]));
  };

  const merge = (edit: RecordEdit, path: Path, fields: unknown) => {
    // Anything else is written whole, and `toJson` drops the nulls inside it.
    if (!isObject(fields) || !isObject(valueAt(edit.stored, path))) return set(edit, path, fields);
    toJson(fields, [edit.place.kind.name, edit.place.id, ...path]);
    for (const [key, field] of Object.entries(fields)) if (field !== undefined) merge(edit, [...path, key], field);
  };

  change({
    add(kind, id, record) {
      const edit = editOf(kind, id);
      if (edit.stored !== undefined && !kind.sparse) throw new Error(`${kind.name}.${id} already exists.`);
      edit.set([], toJson(record, [kind.name, id]));
    },
    change: (kind, id, fields) => merge(existing(kind, id), [], fields),
    set: (kind, id, path, value) => set(path.length > 0 ? existing(kind, id) : editOf(kind, id), path, value),
    remove(kind, id) {
      const edit = editOf(kind, id);
      if (edit.isSetAside) edit.removeSetAside();
      else existing(kind, id).set([], undefined);
    },
    copyToLevel(kind, id) {
      const { stored } = existing(kind, id);
      for (const level of files.slice(0, 1)) editIn(level, kind, id).set([], stored);
    },
    revert(kind, id, path = []) {
      const holding = files.filter((file) => draft.entries(file, kind.name, id).length > 0);
      const edit = holding[0] && path.length === 0 ? editIn(holding[0], kind, id) : editOf(kind, id);
      edit.revert(path);
    },
  });
  return [...edits.values()];
}
