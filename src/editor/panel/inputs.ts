import { formatHex8 } from 'culori';
import type { BindingParams } from 'tweakpane';
import { newId } from '../../document/id';
import { isList, isObject } from '../../document/json';
import { nearestIn } from '../../live/range';
import { asWords } from '../names';
import type { ChoiceOptions, Range } from './types';

/** How one sort of value is shown by Tweakpane. */
export interface Input {
  /** What the blade is made with while there is no value to show. */
  readonly empty: unknown;
  /** The blade is made afresh when this gives other JSON. */
  shape?(value: unknown): unknown;
  params(value: unknown): BindingParams;
  toPane?(value: unknown): unknown;
  /** Rewrites typed text into a form that Tweakpane reads. Throws, with the reason, when there is none. */
  retype?(text: string): string;
  /** `before` is the value that was shown. */
  fromPane?(shown: unknown, isDrag: boolean, before: unknown): unknown;
}

/** A number, or a vector's. */
export const numbersOf = (value: unknown): number[] => [value].flat().map(Number);

/** What changes each number of a value, and holds the result to the input's range and step. */
export function adjusting(input: Input, change: (own: number, axis: number) => number): (own: unknown) => unknown {
  return (own) => {
    // Without the noise of binary fractions: 0.1 and 0.2 make 0.3.
    const tidy = (changed: number, before: number) => (changed === before ? before : Number(changed.toPrecision(12)));
    const numbers = numbersOf(own).map((number, axis) => tidy(change(number, axis), number));
    const changed = isList(own) ? numbers : numbers[0];
    return input.fromPane?.(input.toPane?.(changed) ?? changed, false, own) ?? changed;
  };
}

const format = (value: number) => String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3)));

/** For a field that shares its row, which holds six characters and a sign. Only what is shown loses digits. */
function formatNarrow(value: number): string {
  const size = Math.abs(value);
  const isTiny = size > 0 && size < 0.001;
  const rounded = isTiny ? [] : [3, 2, 1, 0].map((decimals) => Number(size.toFixed(size < 1 ? 4 : decimals)));
  const powers = [1, 0].map((decimals) => size.toExponential(decimals).replace(/\.0|\+/g, ''));
  const fitting = [format(size), ...rounded, ...powers].map(String).find(({ length }) => length <= 6);
  return `${value < 0 ? '-' : ''}${fitting}`;
}

// Tweakpane's own `step` counts from the first value and rounds what it shows, so stepping is done here.
function scales({ min, max, step, span: usual = 10 }: Range, value: number) {
  const span = min !== undefined && max !== undefined ? max - min : Math.max(Math.abs(value), usual);
  const fine = step ?? 10 ** Math.floor(Math.log10(span / 100 || 0.01));
  return { format, keyScale: fine, pointerScale: step ? Math.max(step / 4, span / 1000) : fine / 2 };
}

/** Brings a number into range. A drag gives a round one, and a typed one is kept unless there is a step. */
function settle(range: Range, shown: unknown, isDrag: boolean): number {
  const { step = isDrag ? Math.min(scales(range, 0).keyScale / 10, 0.01) : 0 } = range;
  return nearestIn({ ...range, step }, Number(shown));
}

/** A slider's ends, pushed out in doublings until they hold the value. */
function ends({ min, max }: Range, value: number): Range {
  if (min === undefined || max === undefined) return {};
  const reach = (beyond: number) => (beyond > 0 ? 2 ** Math.ceil(Math.log2(beyond)) : 0);
  return { min: min - reach(min - value), max: max + reach(value - max) };
}

export const numberInput = (range: Range): Input => ({
  empty: range.min ?? 0,
  shape: (value) => ends(range, Number(value)),
  params(value) {
    const slider = ends(range, Number(value));
    return { ...scales(range, Number(value)), ...slider, ...('min' in slider && { format: formatNarrow }) };
  },
  fromPane: (shown, isDrag) => settle(range, shown, isDrag),
});

/** A list of numbers, which Tweakpane wants as an object with these keys. */
function listInput(range: Range, keys: string[], params: BindingParams): Input {
  const partsOf = (value: unknown) => (isList(value) ? value : []).slice(0, keys.length);
  return {
    empty: [0, 0],
    shape: (value) => partsOf(value).length,
    params: () => ({ ...scales(range, 0), format: formatNarrow, ...params }),
    toPane: (value) => Object.fromEntries(partsOf(value).map((part, index) => [keys[index], part])),
    fromPane: (shown, isDrag, before) =>
      partsOf(before).map((part, index) => {
        const next = isObject(shown) ? shown[keys[index] ?? ''] : part;
        return next === part ? part : settle(range, next, isDrag);
      }),
  };
}

export const vectorInput = (range: Range): Input => listInput(range, ['x', 'y', 'z'], { picker: 'inline' });

export const rangeInput = (range: Range): Input =>
  listInput(range, ['min', 'max'], range.min === undefined ? {} : { min: range.min, max: range.max });

export const toggleInput: Input = { empty: false, params: () => ({}) };

export const textInput: Input = { empty: '', params: () => ({ view: 'text' }) };

function asHex(text: string): string | undefined {
  try {
    return formatHex8(text.trim().toLowerCase().replace(/^0x/, '#'));
  } catch {
    // culori throws on some malformed functions.
    return undefined;
  }
}

export const colorInput = (hasAlpha = false): Input => ({
  empty: '#000000',
  // A popup would be cut off by the panel's edge.
  params: () => ({ picker: 'inline' }),
  toPane: (value) => `${value}ff`.slice(0, hasAlpha ? 9 : 7).toLowerCase(),
  retype(text) {
    const hex = asHex(text);
    if (!hex) throw new Error(`“${text.trim().slice(0, 40)}” isn’t a colour. Type one such as #ff8800 or orange.`);
    return hex.slice(0, hasAlpha ? 9 : 7);
  },
  fromPane: (shown) => String(shown).replace(/^(#.{6})ff$/, '$1'),
});

export function choiceInput({ options, columns }: ChoiceOptions<string | number>): Input {
  const choicesWith = (value: unknown) => {
    const given = typeof options === 'function' ? options() : options;
    const pairs: readonly unknown[] = isList(given) ? given : Object.entries(given);
    const choices = pairs.map((pair) =>
      isList(pair) ? { text: String(pair[0]), value: pair[1] } : { text: asWords(String(pair)), value: pair },
    );
    const isKnown = choices.some((choice) => choice.value === value);
    return isKnown ? choices : [...choices, { text: value === '' ? '—' : `${value} (missing)`, value }];
  };
  return {
    empty: '',
    shape: choicesWith,
    params(value) {
      const choices = choicesWith(value);
      if (!columns || choices.length % columns > 0) return { view: 'list', options: choices };
      const cells = (x: number, y: number) => {
        const choice = choices[y * columns + x];
        return { title: choice?.text, value: choice?.value };
      };
      return { view: 'radiogrid', groupName: newId(), size: [columns, choices.length / columns], cells };
    },
  };
}
