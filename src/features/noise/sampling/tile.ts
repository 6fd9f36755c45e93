import type { NoiseField } from '../evaluation/field';
import { smooth } from '../evaluation/lattice';
import type { MapArea, NoiseArea } from './area';

/** The share of each side, at its far end, that is blended into what lies before its start. The rest is untouched. */
const band = 0.25;
const probeCount = 64;

/** How many times the graph is read for each point, on average. */
export const readsPerPoint = (area: NoiseArea) => (area.shape === 'map' && area.tile ? (1 + band) ** 2 : 1);

/** How much a column or a row takes from one period back. */
const shareAt = (index: number, count: number) => smooth(Math.max(index / count - (1 - band), 0) / band);

/** A point in the band: its shares along x and z, and its weighted sum so far. */
interface Blended {
  readonly index: number;
  readonly x: number;
  readonly z: number;
  weight: number;
  sum: number;
}

/** Returns what makes a run of a map's values tile, given their points and the index of the first. */
export function seamBlender(fill: NoiseField['fill'], area: MapArea) {
  const { columns, rows, from, to } = area;
  const emphasis = emphasisOver(fill, area);

  return (points: Float64Array, values: Float32Array, start: number): void => {
    const inBand: Blended[] = [];
    for (let index = 0; index < values.length; index++) {
      const x = shareAt((start + index) % columns, columns);
      const z = shareAt(Math.floor((start + index) / columns), rows);
      if (x === 0 && z === 0) continue;
      const weight = (1 - x) * (1 - z) * emphasis(values[index] ?? 0);
      inBand.push({ index, x, z, weight, sum: weight * (values[index] ?? 0) });
    }

    /** Adds the values from so many periods back along x and z, at the points that take a share of them. */
    function add(backX: 0 | 1, backZ: 0 | 1): void {
      const shareOf = ({ x, z }: Blended) => (backX ? x : 1 - x) * (backZ ? z : 1 - z);
      const takers = inBand.filter((point) => shareOf(point) > 0);
      const moved = new Float64Array(3 * takers.length);
      takers.forEach(({ index }, at) => {
        moved[3 * at] = (points[3 * index] ?? 0) - backX * (to[0] - from[0]);
        moved[3 * at + 2] = (points[3 * index + 2] ?? 0) - backZ * (to[1] - from[1]);
      });
      const read = new Float32Array(takers.length);
      fill(moved, read);
      takers.forEach((point, at) => {
        const weight = shareOf(point) * emphasis(read[at] ?? 0);
        point.weight += weight;
        point.sum += weight * (read[at] ?? 0);
      });
    }

    add(1, 0);
    add(0, 1);
    add(1, 1);
    for (const { index, sum, weight } of inBand) values[index] = sum / weight;
  };
}

/**
 * A plain average of unrelated values has less contrast than either, and would show as a dull stripe. Favouring those
 * further from the map's mean restores it, and still gives nothing outside the graph's range: a flat sea stays flat.
 */
function emphasisOver(fill: NoiseField['fill'], { from, to }: MapArea): (value: number) => number {
  // The same points for every slice and every resolution, spread by irrational steps so as to miss any lattice.
  const points = new Float64Array(3 * probeCount);
  for (let index = 0; index < probeCount; index++) {
    points[3 * index] = from[0] + (to[0] - from[0]) * ((index + 0.5) / probeCount);
    points[3 * index + 2] = from[1] + (to[1] - from[1]) * (((index + 1) * 0.618034) % 1);
  }
  const probes = new Float32Array(probeCount);
  fill(points, probes);
  const mean = probes.reduce((sum, value) => sum + value, 0) / probeCount;
  const variance = probes.reduce((sum, value) => sum + (value - mean) ** 2, 0) / probeCount;
  // With this floor, an even blend of two normally distributed values keeps their variance.
  return variance > 0 ? (value) => 0.5 + (value - mean) ** 2 / variance : () => 1;
}
