import type { Vec3 } from 'midplay';
import { isList, type Json, valueAt } from 'midplay/json';
import { heldToRule, hexNumberOf } from 'midplay/live';
import type { EntityRecord } from '../kind';
import { type Field, itemsOf } from './field';

/** What a field takes of a record, as the record would hold it. `remedy` says why that isn't what is stored. */
export function heldValue(field: Field, { fields }: EntityRecord): { value: Json; remedy?: string } {
  const { name, rule, most, fallback } = field;
  const stored = valueAt(fields, [name]);
  if (stored === undefined) return { value: fallback };
  // No entity's colour is an object that the game may have brightened, so a designer's and a mod's are held alike.
  const hold = (value: Json) => heldToRule(rule, value, true);
  if (most === undefined) {
    const { value = fallback, remedy } = hold(stored);
    return { value, remedy };
  }
  if (!isList(stored)) return { value: fallback, remedy: 'the game needs a list, so it is set aside' };
  const held = stored.slice(0, most).map(hold);
  const faulty = held.findIndex(({ remedy }) => remedy);
  const remedy =
    stored.length > most
      ? `the game takes only its first ${most} items`
      : held[faulty] && `for item ${faulty + 1}, ${held[faulty].remedy}`;
  return { value: held.flatMap(({ value }) => (value === undefined ? [] : [value])), remedy };
}

export function asPoint(value: Json | undefined): Vec3 {
  const [x = 0, y = 0, z = 0] = isList(value) ? value.map(Number) : [];
  return [x, y, z];
}

/** The ids that a reference field names. */
export const idsIn = (field: Field, record: EntityRecord): string[] =>
  field.referent ? itemsOf(field, heldValue(field, record).value).map(String).filter(Boolean) : [];

/** A record's fields as the game gets them. `toScene` takes a point from the entity's space to the game's, in which a radius has `unit` for 1. */
export function fieldValues(
  fields: readonly Field[],
  record: EntityRecord,
  toScene: (point: Vec3) => object,
  unit = 1,
): Readonly<Record<string, unknown>> {
  const read = (field: Field) => {
    const items = itemsOf(field, heldValue(field, record).value).map((item) => {
      if (field.referent) return item || (field.referent.noun === 'gradient' && field.rule.first) || undefined;
      if (field.drawn === 'point') return Object.freeze(toScene(asPoint(item)));
      if (field.drawn === 'radius' && typeof item === 'number') return item * unit;
      return field.isHexNumber ? hexNumberOf(String(item)) : Object.freeze(item);
    });
    return field.most === undefined ? items[0] : Object.freeze(items.filter((item) => item !== undefined));
  };
  return Object.freeze(Object.fromEntries(fields.map((field) => [field.name, read(field)])));
}
