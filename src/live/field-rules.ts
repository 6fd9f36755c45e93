import { isEqual, isList, type Json } from '../document/json';
import { brightColorPattern, joinColor, splitColor } from './bright-color';
import type { AnyOptions } from './field-options';
import { type FieldType, fieldTypeOf, storedForm } from './field-type';
import { nearestIn } from './range';

/** What a game has said of a field, which a stored value is held to. */
export interface FieldRule {
  readonly type: FieldType;
  readonly options: AnyOptions;
  /** The game's own value, as a record would hold it. */
  readonly first: Json;
  /** The object that the field holds, if it holds one. */
  readonly held?: object;
  /** Its value now, if the game may change it. */
  read?(): Json;
}

/** The rule for a field with this value of the game's, unless no control edits such a value. */
export function ruleFor(value: unknown, options: AnyOptions): FieldRule | undefined {
  const type = fieldTypeOf(value, options);
  return type && { type, options, first: storedForm(value, type) };
}

/** What a field takes of a stored value, if anything. `remedy` ends a sentence on why that isn't the value itself. */
export function heldToRule(field: FieldRule, stored: Json, isModded: boolean): { value?: Json; remedy?: string } {
  const needed = mismatch(field, stored);
  if (needed) return { remedy: `the game needs ${needed}, so it is set aside` };
  const value = withinRules(field, stored, isModded);
  return isEqual(value, stored)
    ? { value }
    : { value, remedy: `the game’s rules hold it to ${String(value).slice(0, 60)}` };
}

/** What a field needs, if a stored value isn't that. */
function mismatch(field: FieldRule, stored: Json): string | undefined {
  const { options } = field.options;
  if (options) {
    const choices = Object.values(options);
    return choices.some((choice) => choice === stored) ? undefined : `one of ${choices.join(', ')}`;
  }
  const current = field.read?.() ?? field.first;
  if (isList(current)) {
    const fits = isList(stored) && stored.length === current.length && stored.every(Number.isFinite);
    return fits ? undefined : `a list of ${current.length} numbers`;
  }
  if (field.type === 'color') {
    return typeof stored === 'string' && brightColorPattern.test(stored) ? undefined : 'a colour such as #ff8800';
  }
  return typeof stored === typeof current ? undefined : `a ${typeof current}`;
}

/** The nearest value that the field's own control could give. The game's own passes, since a control leaves it alone. */
function withinRules(field: FieldRule, stored: Json, isModded: boolean): Json {
  const { options, first } = field;
  if (options.options) return stored;
  const hold = (value: Json, own?: Json) =>
    typeof value === 'number' && value !== own ? nearestIn(options, value) : value;
  if (isList(stored)) return stored.map((value, axis) => hold(value, isList(first) ? first[axis] : undefined));
  if (typeof stored !== 'string') return hold(stored, first);
  return field.type === 'color' ? heldColor(field, stored, isModded) : stored.replace(/[\r\n]/g, '');
}

/** Four or eight digits, a fourth number, or the one name that isn't opaque. */
const showsAlpha = /^#(.{4}|.{8})$|\/|(,.*){3}|^transparent$/i;

function heldColor({ first, held }: FieldRule, stored: string, isModded: boolean): string {
  const { hex, brightness } = splitColor(stored);
  const own = splitColor(String(first));
  // The game may have brightened its colour before a designer changed it.
  const brightest = isModded || !held ? own.brightness : Infinity;
  return joinColor(showsAlpha.test(own.hex) ? hex : hex.slice(0, 7), Math.min(brightness, brightest));
}
