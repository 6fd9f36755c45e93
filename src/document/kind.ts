import * as v from 'valibot';
import { fieldOf, isList, isObject, type Json } from './json';
import { hintAtMisspellings } from './misspelt-fields';
import {
  type CodedProblem,
  errorAt,
  type FieldPath,
  MidplayError,
  problemAt,
  type RecordName,
  spellPath,
  withWords,
} from './problem';
import type { UpgradeStep } from './upgrades';

/** A record as `get` gives it: read-only all the way down. */
export type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

/** A record of a kind that the code at hand knows nothing about. */
export type AnyRecord = Frozen<unknown>;

export interface KindOptions<Value, Input> {
  /** The key of its records in files. It is permanent. */
  readonly name: string;
  /**
   * A valibot schema of one record. A default is part of the file format, so never change a released one. Default a
   * nested object to `{}` and give its fields their own defaults: only the fields that were written are stored.
   */
  readonly schema: v.GenericSchema<Input, Value>;
  /** 1 unless given. */
  readonly version?: number;
  /** By version, the steps that bring the version before up to it. */
  readonly upgrades?: Readonly<Record<number, readonly UpgradeStep[]>>;
  /** New records go to the shared file, if the game has one. */
  readonly gameWide?: boolean;
  /**
   * Records are there for others to use, as gradients are. The editor copies one along with what refers to it, and
   * deletes it with the last of those, unless this is `'kept'`.
   */
  readonly resource?: boolean | 'kept';
  /** @internal A released game may have a kind of its own by this name. This one then has no records. */
  readonly givesWay?: boolean;
  /**
   * Records hold only differences from something that the game owns. Any id and any nested field can be changed
   * without being added first, and a record that becomes empty is dropped.
   */
  readonly sparse?: boolean;
  /**
   * Whether a stored record makes something of its own, where others only change something of the game's. In a sparse
   * kind, a merge then takes its absence for a deletion. Of a resource, any other goes along with a copy only to a level that has none.
   */
  makes?(stored: Json): boolean;
  /** Why a record can't stand beside the others of its kind, if it can't. It may read nothing but records. */
  check?(record: Frozen<Value>, id: string, get: (id: string) => Frozen<Value> | undefined): string | undefined;
}

/** A type of record. `Value` has its defaults filled in, and `Input` is what may be written. */
export interface Kind<Value = unknown, Input = unknown> extends Omit<KindOptions<Value, Input>, 'schema'> {
  readonly schema?: v.GenericSchema<Input, Value>;
  readonly version: number;
  /** A frozen copy with defaults filled in. Throws a `MidplayError` that names the path at fault. */
  parse(json: unknown, id?: string): Frozen<Value>;
}

/** The records of a kind, as `get` gives them. */
export type RecordOf<K extends Kind> = ReturnType<K['parse']>;

/** By a kind's `parse`, its schema, if that is all it checks. */
export const schemaOfParse = new WeakMap<Kind['parse'], v.GenericSchema>();

/** Describes a type of record, which then has undo, saving and mods. */
export function defineKind<Value, Input>(
  options: KindOptions<Value, Input>,
): Kind<Value, Input> & Pick<KindOptions<Value, Input>, 'schema'> {
  const { name, schema } = options;
  function parse(json: unknown, id?: string): Frozen<Value> {
    const record = id === undefined ? { kind: name } : { kind: name, id };
    const result = v.safeParse(schema, json, { abortEarly: true, message: remedy });
    if (result.success) return freeze(result.output, json, record);
    throw new MidplayError(withWords('', explain(result.issues[0], record), hintAtMisspellings(schema, json)));
  }
  schemaOfParse.set(parse, schema);
  return { ...options, version: options.version ?? 1, parse };
}

/** What would do, for a check that has no message of its own. */
export function remedy({ type, expected, requirement }: v.BaseIssue<unknown>): string {
  if (/^(min|max)_length$/.test(type)) return `give it a length ${expected}`;
  if (/^\w+_value$/.test(type)) return `use a number ${expected}`;
  if (type.endsWith('integer')) return 'use a whole number';
  if (expected === 'never') return 'remove it';
  return expected ? `expected ${expected}` : `it fails the check ${type === 'regex' ? requirement : `"${type}"`}`;
}

/** Says where a value failed its valibot schema, what it is and what would do. `place` leads to the value. */
export const describeIssue = (issue: v.BaseIssue<unknown>, place: FieldPath): string =>
  spellPath([...place, ...pathOf(issue)]) + complaintOf(issue);

/** The same, as a problem with a record. */
export const explain = (issue: v.BaseIssue<unknown>, record: RecordName): CodedProblem =>
  problemAt('invalid', record, pathOf(issue), complaintOf(issue));

const pathOf = ({ path }: v.BaseIssue<unknown>): FieldPath =>
  (path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));

function complaintOf({ input, kind, type, received, message }: v.BaseIssue<unknown>): string {
  if (input === undefined) return ' is missing.';
  // A check of a whole object or list has no value worth quoting.
  const isWhole = typeof input === 'object' && input && (kind !== 'schema' || type === 'custom');
  if (isWhole) return `: ${message}.`;
  return ` is ${(kind === 'schema' ? received : JSON.stringify(input)).slice(0, 60)}; ${message}.`;
}

/** Freezes a parser's output, and refuses two things that valibot lets by: infinity, and a list for an object. */
export function freeze<T>(output: T, input: unknown, record: RecordName, path?: (string | number)[]): Frozen<T>;
export function freeze(output: unknown, input: unknown, record: RecordName, path: (string | number)[] = []): unknown {
  if (typeof output === 'number' && !Number.isFinite(output)) {
    throw errorAt('invalid', record, path, ` is ${output}; use a finite number.`);
  }
  if (typeof output !== 'object' || !output) return output;
  if (isList(input) && isObject(output)) throw errorAt('invalid', record, path, ' is a list; expected an object.');
  if (isObject(output)) {
    for (const key of Object.keys(output)) freezeField(output[key], fieldOf(input, key), record, path, key);
  } else if (isList(output)) {
    const given = isList(input) ? input : [];
    for (let index = 0; index < output.length; index++) freezeField(output[index], given[index], record, path, index);
  }
  return Object.freeze(output);
}

function freezeField(
  field: unknown,
  given: unknown,
  record: RecordName,
  path: (string | number)[],
  key: string | number,
) {
  path.push(key);
  freeze(field, given, record, path);
  path.pop();
}
