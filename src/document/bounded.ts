import * as v from 'valibot';
import type { Vec3 } from './schema';

/** The furthest that anything may stand from the origin. Beyond it, a Float32 can't tell one unit from the next. */
export const worldSize = 1e7;

/** A number within limits. */
export function between(min: number, max: number): v.GenericSchema<number> {
  const remedy = `use a number from ${min} to ${max}`;
  return v.pipe(v.number(remedy), v.minValue(min, remedy), v.maxValue(max, remedy));
}

/** Three numbers within limits: by default, a position. */
export function vec3Between(min = -worldSize, max = worldSize): v.GenericSchema<Vec3> {
  const part = between(min, max);
  return v.strictTuple([part, part, part], 'use a list of 3');
}

/** A name, or a prefab's id. */
export function label(): v.GenericSchema<string> {
  const remedy = 'use text of at most 200 letters';
  return v.pipe(v.string(remedy), v.maxLength(200, remedy));
}
