import { isList, isObject } from 'midplay/json';
import type { Relink } from 'midplay/schema';
import type { Field } from './field';

/** Finds the references among a record's fields, which its schema can't mark since each type has its own. */
export function relinkFields(fieldsOf: (type: string) => readonly Field[] | undefined): Relink {
  return (record, replace) => {
    if (!isObject(record) || !isObject(record.fields)) return record;
    const fields = { ...record.fields };
    for (const { name, referent } of fieldsOf(String(record.type)) ?? []) {
      const stored = fields[name];
      if (!referent || stored === undefined) continue;
      // A prefab may be an imported model.
      const kinds = referent.noun === 'prefab' ? [referent.kind, 'assets'] : [referent.kind];
      const relink = (given: unknown) =>
        typeof given === 'string' && given
          ? kinds.reduce((id, kind) => replace({ kind, id, isOwner: false }), given)
          : given;
      fields[name] = isList(stored) ? stored.map(relink) : relink(stored);
    }
    return { ...record, fields };
  };
}
