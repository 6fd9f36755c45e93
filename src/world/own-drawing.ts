import type { Amounts } from 'midplay/budget';
import type { Light } from 'three';
import { memberOf } from './placements';
import { type Model, measurementsOf } from './prefabs/model';
import type { Placements } from './types';

/**
 * For a light that a feature keeps in the scene itself. It is taken off every layer, and one of the world's pool stands
 * for it while it is visible and among the nearest, so no shader is compiled again. Returns what gives it back.
 */
export const lendLight = (placements: Placements, light: Light): (() => void) =>
  memberOf(placements).set.scenery.drawing.lendLight(light);

/** What one `model.copy()` in the scene takes from the budget. */
export function costOfCopy(model: Model): Amounts {
  const { triangles, clone } = measurementsOf(model);
  return { triangles, clones: clone ? 1 : 0 };
}
