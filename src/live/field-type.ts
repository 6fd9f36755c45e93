import { isList, isObject, type Json } from '../document/json';
import { readColor, type ThreeColor } from './bright-color';
import type { AnyOptions } from './field-options';

/** The sort of control that edits a field. */
export type FieldType = 'number' | 'boolean' | 'text' | 'color' | 'vector' | 'button';

export const isThreeColor = (value: unknown): value is ThreeColor => isObject(value) && value.isColor === true;

/** The keys of a vector's numbers, and none for anything else. */
export function axesOf(value: unknown): string[] {
  const keys = isList(value) ? (value.length < 4 ? ['0', '1', '2'] : []) : ['x', 'y', 'z'];
  const axes = keys.filter((key) => typeof Reflect.get(Object(value), key) === 'number');
  return axes.length > 1 ? axes : [];
}

export function fieldTypeOf(value: unknown, { color, options }: AnyOptions): FieldType | undefined {
  if (color || isThreeColor(value)) return 'color';
  if (typeof value === 'string') return !options && /^(#[\da-f]{3,8}$|(rgb|hsl)a?\()/i.test(value) ? 'color' : 'text';
  if (typeof value === 'function') return 'button';
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'boolean';
  return axesOf(value).length > 0 ? 'vector' : undefined;
}

/** One of the game's values as a record would hold it. */
export function storedForm(value: unknown, type: FieldType, brightness = 1): Json {
  if (type === 'vector') return axesOf(value).map((axis) => Number(Reflect.get(Object(value), axis)));
  if (isThreeColor(value)) return readColor(value, brightness);
  if (typeof value === 'number') return type === 'color' ? `#${value.toString(16).padStart(6, '0')}` : value;
  return typeof value === 'boolean' ? value : String(value);
}
