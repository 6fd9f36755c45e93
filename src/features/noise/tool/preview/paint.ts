import type { NoiseSamples } from '../../sampling/area';
import type { PreviewSettings } from './settings';

/** The value that takes the last colour: 1, unless the graph is in other units, such as metres, or mostly beyond it. */
export function reachOf({ min, max }: NoiseSamples): number {
  const largest = Math.max(-min, max);
  return largest > 2.5 || Math.abs(min + max) / 2 > 1 ? largest : 1;
}

/** The offset of a value's colour in the previewSettings's colours. */
export const colorAt = (value: number, reach: number) =>
  4 * Math.min(Math.max(Math.floor((value / reach + 1) * 128), 0), 255);

/** A grid of samples as a picture, a pixel each. */
export function pictureOf(
  samples: NoiseSamples,
  { view, colors }: Pick<PreviewSettings, 'view' | 'colors'>,
): ImageData {
  const { area, values, min, max } = samples;
  const { columns, rows } = 'columns' in area ? area : { columns: values.length, rows: 1 };
  const picture = new ImageData(columns, rows);
  const { data } = picture;
  const reach = reachOf(samples);
  // Slopes are measured against the picture's own range and width, so that relief reads at any zoom.
  const steepness = view === 'flat' ? 0 : columns / 16 / Math.max(max - min, reach / 2);
  // Past the edge of a tile lies its other side.
  const wraps = area.shape === 'map' && area.tile;
  const within = (at: number, count: number) =>
    at >= 0 && at < count ? at : wraps ? (at + count) % count : Math.min(Math.max(at, 0), count - 1);
  for (let row = 0, index = 0; row < rows; row++) {
    const above = within(row - 1, rows) * columns;
    const below = within(row + 1, rows) * columns;
    for (let column = 0; column < columns; column++, index++) {
      const value = values[index] ?? 0;
      const towardsLight = values[above + within(column - 1, columns)] ?? 0;
      const away = values[below + within(column + 1, columns)] ?? 0;
      const slope = (away - towardsLight) * steepness;
      const light = 1 + (0.5 * slope) / (1 + Math.abs(slope));
      const color = colorAt(value, reach);
      for (let channel = 0; channel < 3; channel++) data[4 * index + channel] = (colors[color + channel] ?? 0) * light;
      data[4 * index + 3] = colors[color + 3] ?? 0;
    }
  }
  return picture;
}

/** The canvas takes the size of the picture, repeated so many times each way, and CSS stretches it. */
export function showPicture(canvas: HTMLCanvasElement, picture: ImageData, repeats = 1): void {
  const { width, height } = picture;
  if (canvas.width !== width * repeats || canvas.height !== height * repeats)
    Object.assign(canvas, { width: width * repeats, height: height * repeats });
  // Kept off the GPU, where each of a hundred cards would be a layer of its own.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  for (let copy = 0; copy < repeats ** 2; copy++)
    pen?.putImageData(picture, (copy % repeats) * width, Math.floor(copy / repeats) * height);
}

export const spell = (value: number, digits = 3) => String(Number(value.toPrecision(digits))).replace('-', '−');
