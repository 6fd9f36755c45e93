export const mix = (from: number, to: number, amount: number) => (1 - amount) * from + amount * to;
export const smooth = (t: number) => t * t * (3 - 2 * t);

const ease = (t: number, quality: number) =>
  quality === 1 ? smooth(t) : quality === 0 ? t : t * t * t * (t * (6 * t - 15) + 10);

const foldAt = 2 ** 30;

/** Brings a coordinate within the reach of 32-bit integers. */
export const fold = (value: number) =>
  Math.abs(value) < foldAt ? value : 2 * (value % foldAt) - Math.sign(value) * foldAt;

const keyOf = (i: number, j: number, k: number, seed: number) =>
  (Math.imul(1619, i) + Math.imul(31337, j) + Math.imul(6971, k) + Math.imul(1013, seed)) | 0;

function dot(table: Float64Array, gradient: number, x: number, y: number, z: number): number {
  const at = gradient * 3;
  return ((table[at] ?? 0) * x + (table[at + 1] ?? 0) * y + (table[at + 2] ?? 0) * z) * 2.12;
}

const slope = (table: Float64Array, key: number, x: number, y: number, z: number) =>
  dot(table, (key ^ (key >> 8)) & 255, x, y, z);

/** One octave. It is 0 at whole coordinates. */
export function gradientNoise(
  table: Float64Array,
  px: number,
  py: number,
  pz: number,
  seed: number,
  quality: number,
): number {
  const i = Math.floor(px);
  const j = Math.floor(py);
  const k = Math.floor(pz);
  const x = px - i;
  const y = py - j;
  const z = pz - k;
  const key = keyOf(i, j, k, seed) & 0xffff;
  const across = ease(x, quality);
  const up = ease(y, quality);
  const back = ease(z, quality);
  // Loops rather than eight calls, which are more than an engine inlines: it would box each number that they pass.
  let sum = 0;
  for (let dk = 0; dk < 2; dk++) {
    let face = 0;
    for (let dj = 0; dj < 2; dj++) {
      const edge = key + 31337 * dj + 6971 * dk;
      const start = slope(table, edge, x, y - dj, z - dk);
      const end = slope(table, edge + 1619, x - 1, y - dj, z - dk);
      face += (dj ? up : 1 - up) * mix(start, end, across);
    }
    sum += (dk ? back : 1 - back) * face;
  }
  return sum;
}

/** One octave, within −1 and 1, of a point that is skewed so that each six simplices make a cube. */
export function simplexNoise(table: Float64Array, px: number, py: number, pz: number, seed: number): number {
  const i = Math.floor(px);
  const j = Math.floor(py);
  const k = Math.floor(pz);
  const x = px - i;
  const y = py - j;
  const z = pz - k;
  // The simplex's corners cross the cube an axis at a time, starting with the one along which the point is furthest.
  const rankX = Number(x >= y) + Number(x >= z);
  const rankY = Number(y > x) + Number(y >= z);
  const rankZ = 3 - rankX - rankY;
  let sum = 0;
  for (let rank = 3; rank >= 0; rank--) {
    const di = Number(rankX >= rank);
    const dj = Number(rankY >= rank);
    const dk = Number(rankZ >= rank);
    sum += bump(table, simplexGradient(i + di, j + dj, k + dk, seed), x - di, y - dj, z - dk);
  }
  return sum * 18.6;
}

/** It repeats every 65,536 cells, as Perlin noise does. */
function simplexGradient(i: number, j: number, k: number, seed: number): number {
  const key = Math.imul((i & 0xffff) | (j << 16), 0x9e3779b1) ^ Math.imul((k & 0xffff) | (seed << 16), 0x85ebca6b);
  return Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) >>> 24;
}

/** What one corner adds at a skewed offset from it. */
function bump(table: Float64Array, gradient: number, u: number, v: number, w: number): number {
  const unskew = (u + v + w) / 6;
  const x = u - unskew;
  const y = v - unskew;
  const z = w - unskew;
  const fade = Math.max(0.5 - x * x - y * y - z * z, 0);
  return fade * fade * fade * dot(table, gradient, x, y, z);
}

/** A lattice point's own number, above −1 and up to 1. */
function random(key: number): number {
  const low = key & 0x7fffffff;
  const n = low ^ (low >> 13);
  return 1 - ((Math.imul(n, Math.imul(Math.imul(n, n), 60493) + 19990303) + 1376312589) & 0x7fffffff) / 2 ** 30;
}

/** As floor, but one less at 0 and the negative whole numbers, as libnoise has it. */
const cellOf = (value: number) => (value > 0 ? value | 0 : (value | 0) - 1);

/** The number of the cell around the nearest site, scaled, plus the distance to that site if it is wanted. */
export function voronoi(x: number, y: number, z: number, seed: number, scale: number, addsDistance: boolean): number {
  const ci = cellOf(x);
  const cj = cellOf(y);
  const ck = cellOf(z);
  let least = Number.POSITIVE_INFINITY;
  let nearest = 0;
  for (let k = ck - 2; k <= ck + 2; k++) {
    for (let j = cj - 2; j <= cj + 2; j++) {
      for (let i = ci - 2; i <= ci + 2; i++) {
        const key = keyOf(i, j, k, seed);
        const siteX = i + random(key);
        if ((siteX - x) ** 2 >= least) continue;
        const siteY = j + random(key + 1013);
        const siteZ = k + random(key + 2026);
        const distance = (siteX - x) ** 2 + (siteY - y) ** 2 + (siteZ - z) ** 2;
        if (distance >= least) continue;
        least = distance;
        nearest = keyOf(Math.floor(siteX), Math.floor(siteY), Math.floor(siteZ), 0);
      }
    }
  }
  return (addsDistance ? Math.sqrt(least) * Math.sqrt(3) - 1 : 0) + scale * random(nearest);
}
