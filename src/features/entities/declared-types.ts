import { isObject } from 'midplay/json';
import { likelyName } from 'midplay/schema';
import type { AnyValues, Behaviour, CommonEntity, CommonEntityType } from './common-api';
import type { TypeFacts } from './entry';
import type { FieldDeclaration } from './fields/declarations';
import { declareField } from './fields/field';

/** A type whose fields aren't known, nor the renderer whose entities its functions take. */
export interface AnyType extends Omit<CommonEntityType<AnyValues>, 'fields'> {
  readonly fields?: Readonly<Record<string, FieldDeclaration>>;
  readonly solid?: boolean;
  readonly actions?: Readonly<Record<string, Action>>;
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives void, not undefined
  spawn?(entity: CommonEntity, cast: object): Behaviour | void;
}

/** Written as a method, so that an action may ask for the entity of its own renderer. */
type Action = { act(entity: CommonEntity, source?: CommonEntity): void }['act'];

/** One of the game's types, checked and with its defaults. */
export interface DeclaredType<Given extends AnyType = AnyType> extends TypeFacts {
  /** As the game gave it. */
  readonly given: Given;
  readonly actions: ReadonlyMap<string, Action>;
  readonly isSolid: boolean;
}

const shapes = ['box', 'sphere', 'cylinder'];

function declareType<Given extends AnyType>(name: string, given: Given, names: readonly string[]): DeclaredType<Given> {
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
export function declareTypes<Given extends AnyType>(
  types: Readonly<Record<string, Given>>,
): ReadonlyMap<string, DeclaredType<Given>> {
  if (!isObject(types)) throw new TypeError('`entities` needs `types`, the game’s sorts of entity by name.');
  const names = Object.keys(types);
  return new Map(Object.entries(types).map(([name, type]) => [name, declareType(name, type, names)]));
}
