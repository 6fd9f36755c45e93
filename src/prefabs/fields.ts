import * as v from 'valibot';
import type { Vec3 } from '../document/schema';

// Each is a plain `check`, since every other valibot action adds to a game's bundle.
export const between = (min: number, max: number) =>
  v.pipe(
    v.number(),
    v.check((value) => value >= min && value <= max, `use a number from ${min} to ${max}`),
  );

export const whole = (min: number, max: number) =>
  v.pipe(
    between(min, max),
    v.check((value) => value % 1 === 0, 'use a whole number'),
  );

export const atMost = <Value extends { length: number }>(most: number) =>
  v.check<Value, string>(({ length }) => length <= most, `give it a length of at most ${most}`);

export const vec3Between = (min: number, max: number): v.GenericSchema<Vec3> =>
  v.strictTuple([between(min, max), between(min, max), between(min, max)]);

/** Beyond this a Float32 can't tell one unit from the next. */
export const worldSize = 1e7;

export const point = () => vec3Between(-worldSize, worldSize);

/** A name, or a prefab's id. */
export const label = () => v.pipe(v.string(), atMost(200));
