import type { Gradients } from 'midplay/gradients';
import type { Noise, SampleOptions } from 'midplay/noise';
import { Vector3 } from 'three';
import { heightOf } from '../chunks/build';
import type { Relief } from '../ground/relief';
import type { Planet } from '../kind';
import { painterOf } from './painter';

/** By longitude and latitude from the north, as the UVs of three.js's SphereGeometry are. */
export interface PlanetMaps {
  readonly colors: ImageData;
  /** Above the sea in world units, and negative under it. */
  readonly heights: Float32Array;
}

export interface MapsRequest extends SampleOptions {
  readonly planet: Planet;
  readonly relief: Relief;
  readonly noise: Noise;
  readonly gradients: Gradients;
  /** In pixels. The maps are half as high. */
  readonly width: number;
}

/** So many pixels are sampled or painted between two tasks. */
const stripPixels = 16_384;

export async function paintMaps({
  planet,
  relief,
  noise,
  gradients,
  width,
  signal,
  onProgress,
}: MapsRequest): Promise<PlanetMaps> {
  const height = width / 2;
  const step = Math.PI / height;
  const stripRows = Math.ceil(stripPixels / width);
  const colors = new ImageData(width, height);
  const heights = new Float32Array(width * height);
  const paint = painterOf(planet, gradients);
  const [up, normal, east, south] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const directionOf = (column: number, row: number) =>
    up.setFromSphericalCoords(1, (row + 0.5) * step, (column + 0.5) * step - Math.PI / 2);

  for (let first = 0; first < height; first += stripRows) {
    // With a row above and below, for the slopes.
    const rows = Math.min(stripRows, height - first) + 2;
    const directions = new Float64Array(3 * width * rows);
    for (let at = 0; at < width * rows; at++)
      directionOf(at % width, first - 1 + Math.floor(at / width)).toArray(directions, 3 * at);
    const values = await relief.sample(noise, directions, { signal });
    const landAt = (column: number, row: number) =>
      Math.max(heightOf(values[row * width + ((column + width) % width)] ?? 0, relief.shape), 0);

    for (let row = 1; row < rows - 1; row++) {
      for (let column = 0; column < width; column++) {
        const value = values[row * width + column] ?? 0;
        const pixel = (first + row - 1) * width + column;
        const { x, z } = directionOf(column, first + row - 1);
        const run = 2 * step * (1 + landAt(column, row));
        const ring = Math.hypot(x, z);
        east.set(z / ring, 0, -x / ring);
        south.crossVectors(east, up);
        normal
          .copy(up)
          .addScaledVector(east, (landAt(column - 1, row) - landAt(column + 1, row)) / run / ring)
          .addScaledVector(south, (landAt(column, row - 1) - landAt(column, row + 1)) / run);
        const hex = paint(up, normal, value).getHex();
        colors.data.set([hex >> 16, (hex >> 8) & 255, hex & 255, 255], 4 * pixel);
        heights[pixel] = heightOf(value, relief.shape) * planet.radius;
      }
    }
    onProgress?.((first + rows - 2) / height);
  }
  return { colors, heights };
}
