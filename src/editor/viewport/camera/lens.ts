import { MathUtils } from 'three';
import { type AnyCamera, isOrthographic } from '../game-view';

/** In degrees, for a game that has no perspective of its own. */
const usualFov = 50;

/**
 * The fields that give an editor's camera the lens of the game's, which follows the canvas's size. Made flat, a
 * perspective lens shows what it would at `depth`.
 */
export function lensFrom(source: AnyCamera, isFlat: boolean, depth: number): Record<string, number> {
  if (isOrthographic(source)) {
    const { left, right, top, bottom } = source;
    return isFlat ? { left, right, top, bottom } : { fov: usualFov, aspect: Math.abs((right - left) / (top - bottom)) };
  }
  const { fov, aspect, filmGauge, filmOffset } = source;
  if (!isFlat) return { fov, aspect, filmGauge, filmOffset };
  const top = depth * Math.tan(MathUtils.degToRad(fov / 2));
  return { left: -top * aspect, right: top * aspect, top, bottom: -top };
}
