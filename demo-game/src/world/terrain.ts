import type { Midplay } from 'midplay';
import { type NoiseField, noise } from 'midplay/noise';
import { MathUtils } from 'three';

/** The height of the ground at a place. */
export type Terrain = (x: number, z: number) => number;

/** A terrain that can also give many heights at once, for the mesh. */
export interface Landscape {
  at: Terrain;
  over(count: number, placeOf: (index: number) => [x: number, z: number]): Float32Array;
}

/** How far from the middle the courier can go. */
export const basinRadius = 100;

/** A graph's unit is this many metres across, and a value of 1 is this many high. */
const across = 40;
const high = 8;
const toHeight = (value: number) => MathUtils.clamp(value * high, -150, 150);

function landscapeOf(field: NoiseField): Landscape {
  return {
    at: (x, z) => toHeight(field.at(x / across, 0, z / across)),
    over(count, placeOf) {
      const points = new Float64Array(3 * count);
      for (let index = 0; index < count; index++) {
        const [x, z] = placeOf(index);
        points[3 * index] = x / across;
        points[3 * index + 2] = z / across;
      }
      const values = new Float32Array(count);
      field.fill(points, values);
      return values.map(toHeight);
    },
  };
}

/** Shapes the ground from the noise graph "<level>-ground". A level without one is flat. */
export function followTerrain(
  midplay: Pick<Midplay, 'use' | 'on'>,
  firstLevel: string,
  reshape: (landscape: Landscape) => void,
) {
  const graphs = midplay.use(noise());
  const bind = (level: string) =>
    graphs.bind(`${level}-ground`, (field) => reshape(landscapeOf(field)), { optional: true });
  let unbind = bind(firstLevel);
  midplay.on('level', ({ id }) => {
    unbind();
    unbind = bind(id);
  });
}
