import { isObject } from 'midplay/json';
import { likelyName } from 'midplay/schema';
import type { AnyValues, Entity, EntityType } from './api';
import type { TypeFacts } from './entry';
import type { FieldDeclaration } from './fields/declarations';
import { declareField } from './fields/field';

/** A type whose fields aren't known. */
export interface AnyType extends Omit<EntityType<AnyValues>, 'fields'> {
  readonly fields?: Readonly<Record<string, FieldDeclaration>>;
}

/** One of the game's types, checked and with its defaults. */
export interface DeclaredType extends TypeFacts {
  /** As the game gave it. */
  readonly given: AnyType;
  readonly actions: ReadonlyMap<string, (entity: Entity, source?: Entity) => void>;
  readonly isSolid: boolean;
}

const shapes = ['box', 'sphere', 'cylinder'];

function declareType(name: string, given: AnyType, names: readonly string[]): DeclaredType {
  const place = `The entity type "${name}"`;
  const { label = name, volume, count = {}, solid = !volume } = given;
  if (volume !== undefined && !shapes.includes(volume)) {
    throw new RangeError(`${place}: volume is "${volume}"; use one of ${shapes.join(', ')}.`);
  }
  if (!((count.min ?? 0) <= (count.max ?? Infinity))) throw new RangeError(`${place}: count.min is above count.max.`);
  const fields = Object.entries(given.fields ?? {}).map(([key, field]) =>
    declareField(key, field, `The field "${key}" of "${name}"`),
  );
  for (const field of fields) {
    const unknown = field.referent?.types?.find((type) => !names.includes(type));
    const likely = unknown && likelyName(unknown, names);
    if (likely) throw new RangeError(`${place}: "${field.name}" is for a "${unknown}". Did you mean "${likely}"?`);
  }
  const events = [...new Set([...(volume ? ['entered', 'left'] : []), ...(given.events ?? [])])];
  const actions = new Map(Object.entries(given.actions ?? {}));
  return { name, label, given, fields, events, actions, count, isSolid: solid };
}

/** Throws for a declaration that makes no sense, so that a slip shows as the game starts. */
export function declareTypes(types: Readonly<Record<string, AnyType>>): ReadonlyMap<string, DeclaredType> {
  if (!isObject(types)) throw new TypeError('`entities` needs `types`, the game’s sorts of entity by name.');
  const names = Object.keys(types);
  return new Map(Object.entries(types).map(([name, type]) => [name, declareType(name, type, names)]));
}
