import type { Kind, Problem } from 'midplay';
import type { Field } from './fields/field';
import type { EntityRecord } from './kind';

/** What records, fields and wires need to know of one of the game's types. It holds nothing of a renderer's. */
export interface TypeFacts {
  readonly name: string;
  /** What a message calls it. */
  readonly label: string;
  readonly fields: readonly Field[];
  readonly events: readonly string[];
  readonly actions: ReadonlyMap<string, unknown>;
  readonly count: { readonly min?: number; readonly max?: number };
}

/** An entity that the level holds: a record of its own, or one inside a placed prefab. */
export interface Entry<Type extends TypeFacts = TypeFacts> {
  readonly id: string;
  readonly record: EntityRecord;
  /** Undefined if the game has no such type. */
  readonly type: Type | undefined;
  /** The record that a designer would select for it: its own, or the one that placed the prefab. */
  readonly owner: { readonly kind: Kind; readonly id: string };
  /** The mod that sets a path of its record, if one does. */
  modAt(path: readonly string[]): string | undefined;
}

export const nameOf = ({ record, type }: Entry): string => record.name || (type?.label ?? record.type);

/** A problem with an entity, or with what is at a path of its record. */
export function problemWith(entry: Entry, code: string, path: readonly string[], fault: string): Problem {
  const { kind, id } = entry.owner;
  const mod = entry.modAt(path);
  return {
    code,
    message: `Entity "${nameOf(entry)}": ${fault}`,
    kind: kind.name,
    id,
    ...(id === entry.id && path.length > 0 && { path }),
    ...(mod !== undefined && { mod }),
  };
}

/** Lists a problem under a key, or clears the key. */
export type Report = (key: string, problem?: Problem) => void;
