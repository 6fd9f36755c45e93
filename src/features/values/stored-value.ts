import { isList, type Json } from '../../document/json';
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
  if (field.sort === 'color') {
    return typeof stored === 'string' && /^#([\da-f]{2}){3,4}$/i.test(stored) ? undefined : 'a colour such as #ff8800';
  }
  return typeof stored === typeof current ? undefined : `a ${typeof current}`;
}

/** A stored number or vector, brought within the field's range. */
export function withinRange({ options: { min = -Infinity, max = Infinity } }: LiveField, stored: Json): Json {
  const clamp = (value: Json) => (typeof value === 'number' ? Math.min(Math.max(value, min), max) : value);
  return isList(stored) ? stored.map(clamp) : clamp(stored);
}
