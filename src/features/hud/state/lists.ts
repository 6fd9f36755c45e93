import { type HudElement, maxOptions, maxRadioOptions } from '../kind';
import { type HudValue, isValue, type ReadValue } from './values';

export type HudItem = HudValue | object;
export type HudList = readonly HudItem[];

/** The row of a list that a control stands in. */
export interface HudRow {
  /** The name of the value that the list is bound to, or "" if it shows items of its own. */
  readonly list: string;
  /** From 0. */
  readonly index: number;
  readonly item: HudItem;
}

/** What lists and options are read from. */
export interface ItemSource {
  readonly read: ReadValue;
  readonly lists: ReadonlyMap<string, HudList>;
  translate(text: string): string;
}

/** Past this, a row's place on the screen would lose its precision. */
const mostItems = 1e6;

/** Whether a name is one that only a list's row has: `row`, `item` or a field of that. */
export const isRowValue = (name: string) => /^(row|item(\.[^.]+){0,4})$/.test(name);

/** A list that is bound to a number has so many items. */
export function countOf({ value, options }: HudElement, read: ReadValue): number {
  return value ? Math.min(Math.max(Math.floor(Number(read(value))), 0), mostItems) || 0 : options.length;
}

const fieldOf = (holder: unknown, key: string): unknown =>
  typeof holder === 'object' && holder ? Reflect.get(holder, key) : undefined;

/** By name, the fields that lead to it from an item. Each is read in every frame. */
const paths = new Map<string, readonly string[]>();
const mostPaths = 4096;

function pathOf(name: string): readonly string[] {
  if (paths.size > mostPaths) paths.clear();
  const path = paths.get(name) ?? name.split('.').slice(1);
  paths.set(name, path);
  return path;
}

let rowCount = 0;

/** One item of a list, as the elements that are repeated for it see it. It always reads the item that is there now. */
export class Row {
  readonly key = rowCount++;
  /** What its item was known by when it came to its index: its `id`, or else itself. */
  identity: unknown;
  #index = 0;
  readonly #seen = new Map<string, HudValue | undefined>();

  constructor(
    private readonly list: { readonly element: HudElement },
    index: number,
    private readonly source: ItemSource,
  ) {
    this.moveTo(index);
  }

  get index(): number {
    return this.#index;
  }

  get item(): HudItem {
    const { value, options } = this.list.element;
    return (value ? this.source.lists.get(value) : options)?.[this.#index] ?? this.#index + 1;
  }

  /** What the game is told. */
  get told(): HudRow {
    return { list: this.list.element.value ?? '', index: this.#index, item: this.item };
  }

  /** Whether a value that was read has changed since. The game may write to its items at any time. */
  get isStale(): boolean {
    for (const [name, value] of this.#seen) if (!Object.is(this.#valueOf(name), value)) return true;
    return false;
  }

  readonly read: ReadValue = (name) => {
    if (!isRowValue(name)) return this.source.read(name);
    const value = this.#valueOf(name);
    if (!this.#seen.has(name)) this.#seen.set(name, value);
    return value;
  };

  moveTo(index: number): this {
    this.#index = index;
    this.identity = fieldOf(this.item, 'id') ?? this.item;
    return this;
  }

  /** Call it before all that reads the row does so again. */
  forget(): void {
    this.#seen.clear();
  }

  /** Whatever is at `item` or `item.field`. */
  at(name: string): unknown {
    return pathOf(name).reduce(fieldOf, this.item);
  }

  #valueOf(name: string): HudValue | undefined {
    const found = name === 'row' ? this.#index + 1 : this.at(name);
    const { value, translates } = this.list.element;
    if (typeof found === 'string' && !value && translates) return this.source.translate(found);
    return isValue(found) ? found : undefined;
  }
}

export interface Option {
  readonly value: HudValue;
  readonly label: string;
}

/** What a dropdown or a radio group offers. An item of the game's is a value, or has a `value` and a `label`. */
export function optionsOf({ type, options, optionsValue, translates }: HudElement, source: ItemSource): Option[] {
  const items = optionsValue ? (source.lists.get(optionsValue) ?? []) : options;
  return items.slice(0, type === 'radio' ? maxRadioOptions : maxOptions).map((item, index) => {
    const [value = index] = [item, fieldOf(item, 'value')].filter(isValue);
    const label = String(fieldOf(item, 'label') ?? value).slice(0, 300);
    return { value, label: translates ? source.translate(label) : label };
  });
}

/** The index of the option that a control has, or -1. Until its value is set, it has the first. */
export function chosenAmong(options: readonly Option[], value: HudValue | undefined): number {
  return options.findIndex((option) => value === undefined || String(option.value) === String(value));
}

/** An option's value, of the type that the game's has: a designer's "60" is 60 to a game that counts frames. */
export function asGiven({ value }: Option, given: HudValue | undefined): HudValue {
  if (typeof given === 'number' && value !== '' && Number.isFinite(Number(value))) return Number(value);
  return typeof given === 'boolean' && (value === 'true' || value === 'false') ? value === 'true' : value;
}
