import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

/** The height of the ground at a place. */
export type Terrain = (x: number, z: number) => number;

/** How far from the middle the courier can go. */
export const basinRadius = 100;

const craters = [
  { x: 30, z: -18, radius: 13 },
  { x: -34, z: 14, radius: 16 },
  { x: 32, z: 42, radius: 12 },
  { x: -34, z: -62, radius: 15 },
  { x: 72, z: -8, radius: 11 },
  { x: -50, z: 68, radius: 10 },
];

const noise = new ImprovedNoise();

/** Dunes and craters, in a ring of mountains. */
export const moonTerrain: Terrain = (x, z) => {
  const wave = (size: number) => noise.noise(x / size, z / size, size + 0.5);
  const mountains = MathUtils.smoothstep(Math.hypot(x, z), basinRadius - 5, basinRadius + 90);
  let height = wave(38) * 4 + wave(11) * 0.7 + mountains * (22 - Math.abs(wave(70)) * 40 + wave(31) * 8);
  for (const crater of craters) {
    const out = Math.hypot(x - crater.x, z - crater.z) / crater.radius;
    const rim = Math.exp(-18 * (out - 1) ** 2);
    const bowl = 1 - MathUtils.smoothstep(out, 0.3, 1);
    height += crater.radius * (rim * 0.12 - bowl * 0.24);
  }
  return height;
};
