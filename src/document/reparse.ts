import * as v from 'valibot';
import { fieldOf, isEqual, isList, isObject, type Json, valueAt } from './json';
import { type AnyRecord, freeze, type Kind, schemaOfParse } from './kind';
import { isSchema } from './references';

/** A record or a part of one, as it is stored and as its kind has parsed it. */
export interface Parsed {
  readonly stored?: unknown;
  readonly value?: unknown;
}

/**
 * Gives what `kind.parse` would, but takes whatever hasn't changed from an earlier version of the record. So moving a
 * prop checks only its position, and changing one node of a graph leaves the others the objects that they were.
 */
export function reparse(kind: Kind, id: string, json: Json, earlier: Parsed): AnyRecord {
  try {
    const record = inParts(schemaOfParse.get(kind.parse), json, earlier);
    if (record) return record;
  } catch {
    // Only a whole parse has the words for a fault.
  }
  return kind.parse(json, id);
}

function parseAgain(schema: unknown, json: unknown, earlier: Parsed): unknown {
  if (earlier.value !== undefined && isEqual(json, earlier.stored)) return earlier.value;
  if (!isSchema(schema)) throw new Error('It is no schema.');
  return inParts(schema, json, earlier) ?? freeze(v.parse(schema, json, { abortEarly: true }), json, {});
}

/** Undefined unless it is an object with the fields that it had, each of which is parsed on its own. */
function inParts(schema: unknown, json: unknown, earlier: Parsed): object | undefined {
  const { stored, value } = earlier;
  if (!isObject(schema) || 'fallback' in schema || !isObject(json) || !isObject(stored) || !isObject(value))
    return undefined;
  const { type, pipe, wrapped, entries, value: part } = schema;
  if (isList(pipe)) return throughPipe(pipe, json, earlier);
  if (type === 'optional') return inParts(wrapped, json, earlier);
  const isKeyed = type === 'lazy' && part !== undefined;
  if (type !== 'object' && !isKeyed) return undefined;

  const keys = Object.keys(isKeyed ? json : Object(entries));
  if (isKeyed && keys.length !== Object.keys(value).length) return undefined;
  const fields = { ...value };
  for (const key of keys) {
    const field = fieldOf(json, key);
    const was = fieldOf(stored, key);
    if (field === was) continue;
    if (field === undefined || !Object.hasOwn(value, key)) return undefined;
    fields[key] = parseAgain(isKeyed ? part : fieldOf(entries, key), field, { stored: was, value: value[key] });
  }
  return Object.freeze(fields);
}

const isCheck = (item: unknown): item is v.GenericValidation => valueAt(item, ['kind']) === 'validation';

/** For a pipe of one schema with checks before and after it, which change nothing. */
function throughPipe(pipe: readonly unknown[], json: unknown, earlier: Parsed): object | undefined {
  const at = pipe.findIndex((item) => valueAt(item, ['type']) !== 'custom');
  const checks = pipe.slice(at + 1).filter((item) => valueAt(item, ['kind']) !== 'metadata');
  if (!checks.every(isCheck)) return undefined;
  for (const guard of pipe.slice(0, at).filter(isSchema)) v.assert(guard, json);
  const value = inParts(pipe[at], json, earlier);
  for (const check of value ? checks : []) v.assert(v.pipe(v.unknown(), check), value);
  return value;
}
