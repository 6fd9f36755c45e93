import { type JsonObject, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import type { Document } from '../../document/types';
import { uniqueName } from '../../document/unique-name';
import { copyName } from '../names';

/** Returns what gives a new record of a kind a name that no other has, or undefined if it can keep its own. */
export function createNaming(document: Document, kind: Kind): (record: JsonObject) => string | undefined {
  const nameIn = (record: unknown) => {
    const name = valueAt(record, ['name']);
    return typeof name === 'string' ? name : '';
  };
  const taken = new Set(document.ids(kind).map((id) => nameIn(document.get(kind, id))));
  /** So that a thousand copies of one name don't each count up from 2. */
  const lastGiven = new Map<string, string>();

  return (record) => {
    const name = nameIn(kind.parse(record));
    if (name === '' || kind.sparse) return undefined;
    const unique = taken.has(name) ? uniqueName(lastGiven.get(name) ?? copyName(name), taken) : name;
    taken.add(unique);
    if (unique === name) return undefined;
    lastGiven.set(name, unique);
    try {
      kind.parse({ ...record, name: unique });
      return unique;
    } catch {
      // In this kind, `name` is no free text.
      return undefined;
    }
  };
}
