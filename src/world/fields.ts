import * as v from 'valibot';
import { described } from '../document/described';
import { isList } from '../document/json';
import type { Vec3 } from '../document/schema';

// Each is a plain `custom`, since every other valibot schema or action adds to a game's bundle.
export const between = (min: number, max: number) =>
  described(
    v.custom<number>(
      (value) => typeof value === 'number' && value >= min && value <= max,
      `use a number from ${min} to ${max}`,
    ),
    { type: 'number', minimum: min, maximum: max },
  );

export const whole = (min: number, max: number) =>
  v.pipe(between(min, max), described(v.custom<number>(Number.isInteger, 'use a whole number'), { type: 'integer' }));

export const oneOf = <const Choice extends string | boolean>(...choices: Choice[]) =>
  described(
    v.custom<Choice>((value) => choices.some((choice) => choice === value), `use one of ${choices.join(', ')}`),
    { enum: choices },
  );

export const list = <Input, Output>(item: v.GenericSchema<Input, Output>, most: number, least = 0) =>
  v.pipe(
    described(
      v.custom<Input[]>(
        (value) => isList(value) && value.length >= least && value.length <= most,
        `use a list of ${least ? '' : 'at most '}${most}`,
      ),
      { minItems: least, maxItems: most },
    ),
    v.array(item),
  );

export function vec3Between(min: number, max: number): v.GenericSchema<Vec3>;
export function vec3Between(min: number, max: number): v.GenericSchema {
  return list(between(min, max), 3, 3);
}

/** Beyond this a Float32 can't tell one unit from the next. */
export const worldSize = 1e7;

export const point = () => vec3Between(-worldSize, worldSize);

/** A name, or a prefab's id. */
export const label = () =>
  described(
    v.custom<string>((value) => typeof value === 'string' && value.length <= 200, 'use text of at most 200 letters'),
    { type: 'string', maxLength: 200 },
  );
