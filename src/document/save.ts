import type { Address } from './address';
import type { Changes } from './changes';
import type { Kind } from './kind';
import { type LevelFile, recordsOf, versionOf, writeLevel } from './level-file';
import { Table } from './table';
import type { Tables } from './tables';

/** A file's text with the draft applied. `unchanged` are records to write as the file has them, whatever the draft says. */
export function saveFile(file: LevelFile, tables: Tables, draft: Changes, unchanged: readonly Address[]): string {
  const names = new Set([...tables.kinds.map(({ name }) => name), ...draft.all().map(({ kind }) => kind)]);
  const kinds = [...names].map((name) => {
    const table =
      tables.named(name) ?? new Table(tables.kindNamed(name) ?? unknownKind(name, file, draft), tables.stack);
    const inFile = table.inFile(file);
    const held = unchanged.flatMap(({ kind, id }) => {
      const record = kind === name ? table.saved([]).at(file, id)?.stored : undefined;
      return record === undefined ? [] : [[id, record] as const];
    });
    return held.length > 0 ? { ...inFile, records: new Map([...inFile.records, ...held]) } : inFile;
  });
  return writeLevel(file, kinds);
}

/** A kind that was never in use accepts everything, so that its draft can still be saved. */
function unknownKind(name: string, file: LevelFile, draft: Changes): Kind {
  const drafted = draft.all().find(({ kind }) => kind === name)?.entries[0]?.version;
  const version = recordsOf(file, name).length > 0 ? versionOf(file, name) : drafted;
  return { name, version: version ?? 1, parse: (json) => json ?? {} };
}
