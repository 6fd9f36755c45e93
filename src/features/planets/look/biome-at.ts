import { MathUtils, Matrix3, Vector3 } from 'three';
import { biomesOf, type Planet } from '../kind';
import { grainAt } from './grain';
import { fraying, grainFade, grainScale } from './grain-scales';
import { scatterOf } from './paints';

// `hash`, `valueNoise` and `billows` repeat those of glsl/common.ts, so that a click finds what was drawn.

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

function valueNoise(atX: number, atY: number, atZ: number): number {
  const x = Math.floor(atX);
  const y = Math.floor(atY);
  const z = Math.floor(atZ);
  const alongZ = (cellX: number, cellY: number) =>
    lerp(hash(cellX, cellY, z), hash(cellX, cellY, z + 1), smoothstep(atZ, z, z + 1));
  const alongY = (cellX: number) => lerp(alongZ(cellX, y), alongZ(cellX, y + 1), smoothstep(atY, y, y + 1));
  return lerp(alongY(x), alongY(x + 1), smoothstep(atX, x, x + 1)) * 2 - 1;
}

const turn = /* @__PURE__ */ new Matrix3(2, -1, 2, 2, 2, -1, -1, 2, 2);

/** It changes `point`. */
function billows(point: Vector3, octaves: number): number {
  let sum = 0;
  for (let octave = 1; octave <= octaves; octave++) {
    const { x, y, z } = point.applyMatrix3(turn).multiplyScalar(0.72);
    sum += valueNoise(x, y, z) * 0.55 ** octave;
  }
  return sum;
}

/** The degrees from the equator that biomes go by as seen from orbit, in a unit direction of the globe's own space. */
export function latitudeAt({ terrain, seed }: Planet, up: Vector3): number {
  const wander = billows(new Vector3(...scatterOf(seed)).addScaledVector(up, 1.6), 4) * terrain.borderNoise * 1.5;
  return MathUtils.radToDeg(Math.asin(Math.min(Math.abs(up.y), 1))) + wander;
}

/** The id of the biome that shows most at a point of the globe's own space, from so many radii away. */
export function biomeAt(planet: Planet, point: Vector3, distance: number): string | undefined {
  const nearness = 1 - smoothstep(distance, grainFade.from, grainFade.to);
  const fray = (grainAt(point, 1) + grainAt(point, grainScale) * fraying.close) * fraying.all * nearness;
  const latitude = latitudeAt(planet, point.clone().normalize()) + fray * planet.terrain.borderNoise;
  return biomeFrom(biomesOf(planet.terrain), latitude);
}

/** The id of the one that a latitude lies in. The first reaches to the equator, wherever it starts. */
export const biomeFrom = (biomes: ReturnType<typeof biomesOf>, latitude: number): string | undefined =>
  biomes.findLast((biome, index) => index === 0 || biome.latitude <= latitude)?.id;
