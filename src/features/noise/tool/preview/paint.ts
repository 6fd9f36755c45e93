import type { NoiseSamples } from '../../sampling/pool';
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
  { look, colors }: Pick<PreviewSettings, 'look' | 'colors'>,
): ImageData {
  const { area, values, min, max } = samples;
  const { columns, rows } = 'columns' in area ? area : { columns: values.length, rows: 1 };
  const picture = new ImageData(columns, rows);
  const { data } = picture;
  const reach = reachOf(samples);
  // Slopes are measured against the picture's own range and width, so that relief reads at any zoom.
  const steepness = look === 'relief' ? columns / 16 / Math.max(max - min, reach / 2) : 0;
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const value = values[index] ?? 0;
      const towardsLight = values[index - (column > 0 ? 1 : 0) - (row > 0 ? columns : 0)] ?? 0;
      const away = values[index + (column < columns - 1 ? 1 : 0) + (row < rows - 1 ? columns : 0)] ?? 0;
      const slope = (away - towardsLight) * steepness;
      const light = 1 + (0.5 * slope) / (1 + Math.abs(slope));
      const color = colorAt(value, reach);
      for (let channel = 0; channel < 3; channel++) data[4 * index + channel] = (colors[color + channel] ?? 0) * light;
      data[4 * index + 3] = colors[color + 3] ?? 0;
    }
  }
  return picture;
}

/** The canvas takes the picture's size, and CSS stretches it. */
export function showPicture(canvas: HTMLCanvasElement, picture: ImageData): void {
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
  }
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

export const spell = (value: number) => String(Number(value.toPrecision(3))).replace('-', '−');
