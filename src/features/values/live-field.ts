import { isList, isObject, type Json, type Path } from '../../document/json';
import { brightnessOf, hexNumberOf, writeColor } from '../../live/bright-color';
import type { AnyOptions } from '../../live/field-options';
import { axesOf, type FieldType, fieldTypeOf, isThreeColor, storedForm } from '../../live/field-type';
import type { LiveValue } from '../../live/override';

/** One field of one of the game's objects, read and written as a record would hold it. */
export class LiveField implements LiveValue {
  readonly type: FieldType;
  /** The value that it had when it was tuned. */
  readonly first: Json;
  readonly #brightness: number;

  constructor(
    readonly owner: object,
    readonly key: string,
    readonly path: Path,
    readonly options: AnyOptions,
    name: string,
  ) {
    const value = this.#value;
    const type = fieldTypeOf(value, options);
    if (!type) {
      const advice = isObject(value) ? 'name the fields inside it' : 'give it a value before tuning it';
      throw new Error(`${name} is not a number, boolean, text, colour, vector or method; ${advice}.`);
    }
    this.type = type;
    this.#brightness = isThreeColor(value) ? brightnessOf(value) : 1;
    this.first = this.read();
  }

  get #value(): unknown {
    return Reflect.get(this.owner, this.key);
  }

  get held(): object | undefined {
    const value = this.#value;
    return value instanceof Object ? value : undefined;
  }

  get isStored(): boolean {
    return this.type !== 'button' && !this.options.graph && this.options.save !== false;
  }

  read(): Json {
    return storedForm(this.#value, this.type, this.#brightness);
  }

  write(stored: Json): void {
    const value = this.#value;
    if (isThreeColor(value)) writeColor(value, String(stored));
    else if (isList(stored))
      Object.assign(Object(value), Object.fromEntries(axesOf(value).map((axis, index) => [axis, stored[index]])));
    // Objects change in place, and are then assigned for the sake of an accessor that hands out copies.
    const isHexNumber = this.type === 'color' && typeof value === 'number';
    const plain = isHexNumber ? hexNumberOf(String(stored)) : stored;
    Reflect.set(this.owner, this.key, typeof value === 'object' ? value : plain);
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
