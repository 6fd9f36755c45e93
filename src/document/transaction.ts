import { AddressMap } from './address';
import { type Entry, entryAt } from './entries';
import { isObject, type Path, toJson, valueAt } from './json';
import type { Kind } from './kind';
import type { Stack } from './layer';
import { type LevelFile, recordOf } from './level-file';
import { allows } from './moddable';
import { errorAt, usageError } from './problem';
import { RecordEdit } from './record-edit';
import { ownersOf, type Reference } from './references';
import type { Table } from './table';
import type { Transaction } from './types';

function entryOf({ place: { kind, id } }: RecordEdit, path: Path, value: unknown): Entry {
  return entryAt(path, value == null ? undefined : toJson(value, { kind: kind.name, id }, path));
}

function entriesToMerge(edit: RecordEdit, path: Path, fields: unknown): Entry[] {
  // Anything else is written whole, and `toJson` drops the nulls inside it.
  if (!isObject(fields) || !isObject(valueAt(edit.stored, path))) return [entryOf(edit, path, fields)];
  toJson(fields, { kind: edit.place.kind.name, id: edit.place.id }, path);
  return Object.entries(fields).flatMap(([key, field]) =>
    field === undefined ? [] : entriesToMerge(edit, [...path, key], field),
  );
}

/** Runs an edit's function, and returns what it did to each record. The document itself is untouched. */
export function transact(
  change: (tx: Transaction) => void,
  { files, mods, draft }: Stack,
  tableOf: (kind: Kind) => Table,
): RecordEdit[] {
  const edits = new AddressMap<RecordEdit>();
  /** Those that were written to, each with whether that made its record. */
  const written = new Map<RecordEdit, boolean>();
  const [level] = files;

  const editIn = (file: LevelFile, kind: Kind, id: string): RecordEdit => {
    if (typeof id !== 'string') throw usageError(`The id of a record in ${kind.name} must be text.`);
    const address = { file: file.id, kind: kind.name, id };
    const edit = edits.get(address) ?? new RecordEdit({ kind, file, id }, draft, tableOf(kind).top.below?.at(file, id));
    edits.set(address, edit);
    return edit;
  };

  /** The record where the game sees it; else where it was last; else where a new one belongs. */
  const editOf = (kind: Kind, id: string): RecordEdit => {
    const inLevel = editIn(level, kind, id);
    if (inLevel.stored !== undefined) return inLevel;
    const inFiles = files.map((file) => editIn(file, kind, id));
    const edit =
      inFiles.find(({ stored }) => stored !== undefined) ??
      inFiles.find(({ place }) => tableOf(kind).top.at(place.file, id)) ??
      inFiles.at(kind.gameWide ? -1 : 0);
    if (!edit) throw usageError('No level is loaded.');
    return edit;
  };

  const existing = (kind: Kind, id: string): RecordEdit => {
    const edit = editOf(kind, id);
    if (edit.stored !== undefined || kind.sparse) return edit;
    const record = { kind: kind.name, id };
    if (edit.isSetAside) throw errorAt('set-aside', record, [], ' is set aside; mend it in its file.');
    throw errorAt('missing', record, [], ' doesn’t exist.');
  };

  const write = (edit: RecordEdit, entries: readonly Entry[]) => {
    if (entries.length > 0 && !written.has(edit)) written.set(edit, edit.stored === undefined);
    edit.apply(entries);
  };

  const set = (edit: RecordEdit, path: Path, value: unknown) => write(edit, [entryOf(edit, path, value)]);

  /** Gives the level the record as this edit has left it, and leaves the shared file's as it was. */
  const divertToLevel = (edit: RecordEdit) => {
    const { kind, file, id } = edit.place;
    editIn(level, kind, id).set([], edit.stored);
    edits.delete({ file: file.id, kind: kind.name, id });
    written.delete(edit);
  };

  const isInLevel = ({ kind, id }: Reference): boolean => {
    const edit = edits.get({ file: level.id, kind, id });
    if (edit) return edit.stored !== undefined;
    const whole = [...mods, draft]
      .flatMap((layer) => layer.entries(level, kind, id))
      .findLast(({ path }) => !path.length);
    return (whole ? whole.value : recordOf(level, kind, id)) !== undefined;
  };

  /** A part of something that is the level's own is the level's too. In the shared file it would change every level. */
  const followOwners = () => {
    const misplaced = [...written.keys()].filter(
      ({ place: { kind, file, id }, stored }) =>
        file !== level && ownersOf(kind, stored).some(isInLevel) && allows(draft.limit ?? true, kind, id, []),
    );
    misplaced.forEach(divertToLevel);
    if (misplaced.length > 0) followOwners();
  };

  change({
    add(kind, id, record) {
      const edit = editOf(kind, id);
      const name = { kind: kind.name, id };
      if (edit.stored !== undefined && !kind.sparse) throw errorAt('exists', name, [], ' already exists.');
      set(edit, [], toJson(record, name));
    },
    change(kind, id, fields) {
      const edit = existing(kind, id);
      write(edit, entriesToMerge(edit, [], fields));
    },
    set: (kind, id, path, value) => set(path.length > 0 ? existing(kind, id) : editOf(kind, id), path, value),
    remove(kind, id) {
      const edit = editOf(kind, id);
      if (edit.isSetAside) edit.removeSetAside();
      else existing(kind, id).set([], undefined);
    },
    copyToLevel(kind, id) {
      const edit = existing(kind, id);
      if (written.get(edit) && edit.place.file !== level) divertToLevel(edit);
      else editIn(level, kind, id).set([], edit.stored);
    },
    revert(kind, id, path = []) {
      const holding = files.filter((file) => draft.entries(file, kind.name, id).length > 0);
      const edit = holding[0] && path.length === 0 ? editIn(holding[0], kind, id) : editOf(kind, id);
      edit.revert(path);
    },
  });
  followOwners();
  return edits.values();
}
