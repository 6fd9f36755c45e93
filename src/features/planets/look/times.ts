import { MathUtils, type Vector3Like } from 'three';
import type { Terrain } from '../kind';

/** Where a noise value above the sea falls on a biome's gradient. */
export const timeOnLand = (value: number, { seaLevel }: Terrain): number =>
  (value - seaLevel) / Math.max(1 - seaLevel, 0.01);

/** Where one under the sea falls on the ocean's. */
export const timeUnderSea = (value: number, { seaLevel }: Terrain): number =>
  (seaLevel - value) / Math.max(1 + seaLevel, 0.01);

/** Where a unit direction falls on a gas giant's. */
export const timeOfBand = ({ y }: Vector3Like): number => Math.asin(MathUtils.clamp(y, -1, 1)) / Math.PI + 0.5;
