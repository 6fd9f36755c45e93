import { isEqual } from './json';
import type { AnyRecord } from './kind';
import { errorAt } from './problem';
import type { RecordEdit } from './record-edit';
import { ownersOf } from './references';
import type { Table } from './table';
import type { Tables } from './tables';

/** Throws if an edit, which the top layer already shows, has made its record a part of itself, through any kinds. */
export function assertNoCycle({ place: { kind, id }, stored }: RecordEdit, tables: Tables): void {
  const above = ownersOf(kind, stored);
  // A cycle that came from a file or a merge mustn't stop the edits that leave it as it is.
  if (above.length === 0 || isEqual(above, ownersOf(kind, tables.of(kind).get(id)?.stored))) return;
  const seen = new Set<unknown>();
  for (const owner of above) {
    if (owner.kind === kind.name && owner.id === id) {
      throw errorAt('invalid', { kind: kind.name, id }, [], ': it would be inside itself; give it another parent.');
    }
    const table = tables.named(owner.kind);
    const record = table?.top.get(owner.id)?.value;
    if (table && !seen.has(record)) above.push(...ownersOf(table.kind, record));
    seen.add(record);
  }
}

/** Throws if an edit of resources that are built of one another, which the top layer already shows, has spoilt an outer one. */
export function assertUsersStand(table: Table): void {
  const { kind } = table;
  const faultOf = (id: string, get: (id: string) => AnyRecord | undefined) => {
    const record = get(id);
    return record && kind.check?.(record, id, get);
  };
  for (const id of kind.resource && kind.check ? table.ids() : []) {
    const fault = faultOf(id, (other) => table.top.get(other)?.value);
    if (fault && !faultOf(id, (other) => table.get(other)?.value))
      throw errorAt('invalid', { kind: kind.name, id }, [], `: ${fault}`);
  }
}
