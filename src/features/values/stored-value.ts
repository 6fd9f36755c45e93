import { isList, type Json } from '../../document/json';
import { brightColorPattern, joinColor, splitColor } from '../../live/bright-color';
import { nearestIn } from '../../live/range';
import type { LiveField } from './live-field';

/** What a field needs, if a stored value isn't that. */
export function mismatch(field: LiveField, stored: Json): string | undefined {
  const { options } = field.options;
  if (options) {
    const choices = Object.values(options);
    return choices.some((choice) => choice === stored) ? undefined : `one of ${choices.join(', ')}`;
  }
  const current = field.read();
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
export function withinRules(field: LiveField, stored: Json, isModded: boolean): Json {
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

function heldColor({ first, held }: LiveField, stored: string, isModded: boolean): string {
  const { hex, brightness } = splitColor(stored);
  const own = splitColor(String(first));
  // The game may have brightened its colour before a designer changed it.
  const brightest = isModded || !held ? own.brightness : Infinity;
  return joinColor(showsAlpha.test(own.hex) ? hex : hex.slice(0, 7), Math.min(brightness, brightest));
}
