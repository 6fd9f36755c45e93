import * as v from 'valibot';
import type { Vec3 } from '../document/schema';

export const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const vec3Between = (min: number, max: number): v.GenericSchema<Vec3> =>
  v.strictTuple([between(min, max), between(min, max), between(min, max)]);

/** Beyond this a Float32 can't tell one unit from the next. */
export const worldSize = 1e7;

export const point = () => vec3Between(-worldSize, worldSize);

/** A name, or a prefab's id. */
export const label = () => v.pipe(v.string(), v.maxLength(200));
