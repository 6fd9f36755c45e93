import * as v from 'valibot';
import { fieldOf, isObject, type Json } from './json';
import { type AnyRecord, freeze, type Kind, schemasOfFields } from './kind';

/** A record as it is stored, and as its kind has parsed it. */
interface Parsed {
  readonly stored?: Json;
  readonly value?: AnyRecord;
}

/**
 * Gives what `kind.parse` would, but takes the fields that haven't changed from an earlier version of the record. So
 * moving a prop checks only its position, and changing a curve's rule doesn't check its knots.
 */
export function reparse(kind: Kind, id: string, json: Json, earlier: Parsed): AnyRecord {
  return withChangedFields(kind, id, json, earlier) ?? kind.parse(json, id);
}

/** Undefined if it takes a whole parse: for a new record, a field that has come or gone, or the words for a fault. */
function withChangedFields(kind: Kind, id: string, json: Json, { stored, value }: Parsed): AnyRecord | undefined {
  const schemas = schemasOfFields.get(kind.parse);
  if (!schemas || !isObject(json) || !isObject(stored) || !isObject(value)) return undefined;
  const fields = { ...value };
  for (const key in schemas) {
    const field = fieldOf(json, key);
    if (field === fieldOf(stored, key)) continue;
    const schema = schemas[key];
    if (!schema || field === undefined || !Object.hasOwn(value, key)) return undefined;
    const result = v.safeParse(schema, field, { abortEarly: true });
    if (!result.success) return undefined;
    fields[key] = freeze(result.output, field, { kind: kind.name, id }, [key]);
  }
  return Object.freeze(fields);
}
