import { type Entry, entryAt } from './entries';
import { type Format, fieldsAt, objectAt, readEnvelope, textAt, versionAt } from './envelope';
import { type Json, type JsonObject, valueAt } from './json';
import { MidplayError } from './problem';
import type { Source } from './read-json';
import { writeJson } from './write-json';

const format: Format = { name: 'midplay', noun: 'level', maxMegabytes: 50 };

/** A level or the shared file, exactly as it was read. */
export interface LevelFile {
  readonly id: string;
  readonly json: JsonObject;
}

export const emptyLevel = (game: string, id = 'main'): JsonObject => ({ format: format.name, version: 1, game, id });

/** Checks the envelope only. Records are checked when their kind is first used. */
export function readLevel(source: Source, game: string | undefined): LevelFile {
  return readEnvelope(source, format, game, (json) => {
    for (const [kind] of fieldsAt(json, ['records'])) objectAt(json, ['records', kind]);
    return { id: textAt(json, 'id', 'main'), json };
  });
}

export const recordsOf = (file: LevelFile, kind: string) => fieldsAt(file.json, ['records', kind]);
export const recordOf = (file: LevelFile, kind: string, id: string) => valueAt(file.json, ['records', kind, id]);
export const versionOf = (file: LevelFile, kind: string) => versionAt(file.json, ['kinds', kind]);

/** A file's record as the entry that adds it, or that says that there is none. */
export function baseOf(file: LevelFile, kind: string, id: string): Entry {
  const record = recordOf(file, kind, id);
  return entryAt([], record, record === undefined ? 1 : versionOf(file, kind));
}

export interface KindInFile {
  readonly name: string;
  readonly version: number;
  readonly records: ReadonlyMap<string, Json>;
}

/** The file's text with these kinds replaced and everything else as it was. Throws if loading would refuse it. */
export function writeLevel(file: LevelFile, replaced: readonly KindInFile[]): string {
  const kinds = new Map(fieldsAt(file.json, ['kinds']));
  const records = new Map(fieldsAt(file.json, ['records']));
  for (const kind of replaced) {
    // A kind that the file never had, and still doesn't need, leaves no trace.
    if (kind.records.size === 0 && !records.has(kind.name)) continue;
    if (kind.version > 1 || !records.has(kind.name)) kinds.set(kind.name, kind.version);
    records.set(kind.name, Object.fromEntries(kind.records));
  }
  const head = emptyLevel(textAt(file.json, 'game'), file.id);
  const { kinds: _kinds, records: _records, ...others } = file.json;
  const text = writeJson({
    ...head,
    ...others,
    kinds: Object.fromEntries(kinds),
    records: Object.fromEntries(records),
  });
  if (new Blob([text]).size > format.maxMegabytes * 1e6) {
    const message = `The level would be over ${format.maxMegabytes} MB and couldn’t be opened again. Split it in two.`;
    throw new MidplayError({ code: 'size', message, file: file.id });
  }
  return text;
}
