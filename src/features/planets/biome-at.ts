import { MathUtils, Matrix3, Vector3 } from 'three';
import { biomesOf, type Planet } from './kind';
import { scatterOf } from './paints';

// `hash`, `valueNoise` and `billows` repeat those of shaders/globes.ts, so that a click finds what was drawn.

const { fround } = Math;
const { lerp, smoothstep } = MathUtils;
const fract = (value: number) => value - Math.floor(value);

/** It magnifies rounding, so it rounds as a GPU does. */
function hash(cellX: number, cellY: number, cellZ: number): number {
  const seed = (cell: number, stride: number) => fract(fround(fround(cell * fround(stride)) + fround(0.31)));
  const x = seed(cellX, 0.1317);
  const y = seed(cellY, 0.1193);
  const z = seed(cellZ, 0.1709);
  const lift = fround(x * (z + 27.41) + y * (x + 27.41) + z * (y + 27.41));
  return fract(fround(fround(x + z + 2 * lift) * fround(y + lift)));
}

function valueNoise(point: Vector3): number {
  const { x, y, z } = point.clone().floor();
  const alongZ = (atX: number, atY: number) =>
    lerp(hash(atX, atY, z), hash(atX, atY, z + 1), smoothstep(point.z, z, z + 1));
  const alongY = (atX: number) => lerp(alongZ(atX, y), alongZ(atX, y + 1), smoothstep(point.y, y, y + 1));
  return lerp(alongY(x), alongY(x + 1), smoothstep(point.x, x, x + 1)) * 2 - 1;
}

function billows(start: Vector3, octaves: number): number {
  const turn = new Matrix3(2, -1, 2, 2, 2, -1, -1, 2, 2).multiplyScalar(0.72);
  const point = start.clone();
  let sum = 0;
  for (let octave = 1; octave <= octaves; octave++) sum += valueNoise(point.applyMatrix3(turn)) * 0.55 ** octave;
  return sum;
}

/** The degrees from the equator that biomes go by, in a direction of the globe's own space. */
export function latitudeAt({ terrain, seed }: Planet, direction: Vector3): number {
  const up = direction.clone().normalize();
  const wander = billows(new Vector3(...scatterOf(seed)).addScaledVector(up, 1.6), 4) * terrain.borderNoise * 1.5;
  return MathUtils.radToDeg(Math.asin(Math.min(Math.abs(up.y), 1))) + wander;
}

/** The id of the biome that shows most in a direction of the globe's own space. */
export function biomeAt(planet: Planet, direction: Vector3): string | undefined {
  const latitude = latitudeAt(planet, direction);
  return biomesOf(planet.terrain).findLast((biome, index) => index === 0 || biome.latitude <= latitude)?.id;
}
