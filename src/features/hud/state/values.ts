import type { Comparison, HudElement, HudScene } from '../kind';

export type HudValue = number | string | boolean;
export type ReadValue = (name: string) => HudValue | undefined;

const placeholder = /\{\{|\{([^{}:]+)(?::(\d|time))?\}/g;

/** Puts values into a text. A name that has none stays as it was typed, where a designer will see it. */
export function fillText(text: string, read: ReadValue): string {
  return text.replace(placeholder, (typed, name?: string, format?: string) => {
    if (name === undefined) return '{';
    const value = read(name.trim());
    if (typeof value !== 'number') return String(value ?? typed);
    if (format !== 'time') return format ? value.toFixed(Number(format)) : String(Number(value.toFixed(2)));
    const seconds = Math.max(Math.ceil(value), 0);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });
}

export const isValue = (value: unknown): value is HudValue =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';

/** A text as a wordier language might have it: two fifths longer, and a short one twice as long. Its values stay. */
export function lengthen(text: string): string {
  const letters = text.replace(placeholder, '').trim();
  const extra = Math.ceil(Math.max(letters.length * 0.4, Math.min(letters.length, 6)));
  return letters ? `${text} ${letters.replace(/\s+/g, ' ').slice(0, extra).trim()}` : text;
}

/** A value that the game hasn't given meets no comparison. */
export function holds({ value: name, is, than }: Comparison, read: ReadValue): boolean {
  const value = read(name);
  if (value === undefined) return false;
  const left = Number(value);
  const right = Number(than);
  const isEqual = typeof value === 'string' ? value === String(than) : left === right;
  return {
    '<': left < right,
    '<=': left <= right,
    '=': isEqual,
    '!=': !isEqual,
    '>=': left >= right,
    '>': left > right,
  }[is];
}

export const isEnabled = ({ disabled, enabledWhen }: HudElement, read: ReadValue) =>
  !disabled && (!enabledWhen || holds(enabledWhen, read));

/** How far a bar's or slider's value is from `min` to `max`. A bar that is bound to nothing is full. */
export function fractionOf({ value, min, max }: HudElement, read: ReadValue): number {
  return value ? Math.min(Math.max((Number(read(value)) - min) / (max - min), 0), 1) || 0 : 1;
}

/** The value that a slider has at a fraction of its length. */
export function valueAtFraction({ min, max, step }: HudElement, fraction: number): number {
  const span = max - min;
  const stepped = step ? (Math.round((fraction * span) / step) * step) / span || 0 : fraction;
  const within = fraction >= 1 ? 1 : Math.min(Math.max(stepped, 0), 1);
  return Number((min * (1 - within) + max * within).toPrecision(12));
}

const knownValues = new WeakMap<object, readonly string[]>();

/** The names of the values that a record depends on. */
export function valuesIn(record: HudScene | HudElement): readonly string[] {
  const names = knownValues.get(record) ?? findValues(record);
  knownValues.set(record, names);
  return names;
}

function findValues(record: HudScene | HudElement): string[] {
  const names: (string | undefined)[] = Object.values(record.triggers).map(({ on, value }) =>
    on === 'value' ? value : '',
  );
  if ('type' in record) {
    names.push(record.value, record.enabledWhen?.value, record.textureValue, record.optionsValue);
    for (const [, name] of record.text.matchAll(placeholder)) names.push(name?.trim());
  }
  return [...new Set(names.flatMap((name) => name || []))];
}
