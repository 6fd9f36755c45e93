import { isList, isObject, type Json, type Path } from '../../document/json';
import type { AnyOptions } from './fields';

export type Sort = 'number' | 'boolean' | 'text' | 'color' | 'vector' | 'button';

/** The methods of THREE.Color that speak sRGB, whatever the working colour space. */
interface ThreeColor {
  getHex(): number;
  setHex(hex: number): unknown;
}

const isThreeColor = (value: unknown): value is ThreeColor => isObject(value) && value.isColor === true;

/** The keys of a vector's numbers, and none for anything else. */
function axesOf(value: unknown): string[] {
  const keys = isList(value) ? (value.length < 4 ? ['0', '1', '2'] : []) : ['x', 'y', 'z'];
  const axes = keys.filter((key) => typeof Reflect.get(Object(value), key) === 'number');
  return axes.length > 1 ? axes : [];
}

function sortOf(value: unknown, { color, options }: AnyOptions): Sort | undefined {
  if (color || isThreeColor(value)) return 'color';
  if (typeof value === 'string') return !options && /^(#[\da-f]{3,8}$|(rgb|hsl)a?\()/i.test(value) ? 'color' : 'text';
  if (typeof value === 'function') return 'button';
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'boolean';
  return axesOf(value).length > 0 ? 'vector' : undefined;
}

/** One field of one of the game's objects, read and written as a record would hold it. */
export class LiveField {
  readonly sort: Sort;
  /** Puts back the game's own value. It is there while an edit is in effect. */
  #restore?: () => void;

  constructor(
    readonly owner: object,
    readonly key: string,
    readonly path: Path,
    readonly options: AnyOptions,
    name: string,
  ) {
    const sort = sortOf(this.#value, options);
    if (!sort) {
      const advice = isObject(this.#value) ? 'name the fields inside it' : 'give it a value before tuning it';
      throw new Error(`${name} is not a number, boolean, text, colour, vector or method; ${advice}.`);
    }
    this.sort = sort;
  }

  get #value(): unknown {
    return Reflect.get(this.owner, this.key);
  }

  get isStored(): boolean {
    return this.sort !== 'button' && !this.options.graph && this.options.save !== false;
  }

  read(): Json {
    const value = this.#value;
    if (this.sort === 'vector') return axesOf(value).map((axis) => Number(Reflect.get(Object(value), axis)));
    const plain = isThreeColor(value) ? value.getHex() : value;
    if (typeof plain === 'number') return this.sort === 'color' ? `#${plain.toString(16).padStart(6, '0')}` : plain;
    return typeof plain === 'boolean' ? plain : String(plain);
  }

  write(stored: Json): void {
    const value = this.#value;
    const hex = Number.parseInt(String(stored).slice(1, 7), 16);
    if (isThreeColor(value)) value.setHex(hex);
    else if (isList(stored))
      Object.assign(Object(value), Object.fromEntries(axesOf(value).map((axis, index) => [axis, stored[index]])));
    // Objects change in place, and are then assigned for the sake of an accessor that hands out copies.
    const isHexNumber = this.sort === 'color' && typeof value === 'number';
    Reflect.set(this.owner, this.key, typeof value === 'object' ? value : isHexNumber ? hex : stored);
  }

  /** Shows a stored value, or with undefined gives back what the game had before the first. */
  override(stored: Json | undefined): void {
    if (stored === undefined) {
      this.#restore?.();
      this.#restore = undefined;
    } else {
      this.#restore ??= this.snapshot();
      this.write(stored);
    }
  }

  /** Returns what puts back today's value exactly, which a hex colour couldn't. */
  snapshot(): () => void {
    const value = this.#value;
    const keys = isThreeColor(value) ? ['r', 'g', 'b'] : axesOf(value);
    const parts = Object.fromEntries(keys.map((key) => [key, Reflect.get(Object(value), key)]));
    return () => Reflect.set(this.owner, this.key, keys.length > 0 ? Object.assign(Object(this.#value), parts) : value);
  }
}

/** The fields that `tune` was given, with nested objects opened up. */
export function liveFields(id: string, owner: object, fields: object, parentPath: Path = []): LiveField[] {
  return Object.entries(fields).flatMap(([key, options]) => {
    if (!isObject(options)) return [];
    const path = [...parentPath, key];
    const value: unknown = Reflect.get(owner, key);
    const isNested = isObject(value) && Object.values(options).some(isObject);
    return isNested
      ? liveFields(id, value, options, path)
      : [new LiveField(owner, key, path, options, [id, ...path].join('.'))];
  });
}
