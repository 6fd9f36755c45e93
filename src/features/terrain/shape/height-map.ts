import type { AssetSource } from 'midplay/media';
import type { HeightMap } from './base';
import { assertMapSize, readPng } from './png';

function readCanvas(canvas: HTMLCanvasElement): HeightMap {
  const { width, height } = canvas;
  assertMapSize(width, height);
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, width, height).data;
  const values = new Uint16Array(width * height).map((_, index) => (pixels?.[4 * index] ?? 0) * 257);
  return { width, height, values };
}

const known = new WeakMap<object, HeightMap>();

/** The same object until the picture changes, and undefined until it has loaded. Throws, with the reason, if it can't serve. */
export function findHeightMap(source: AssetSource, id: string): HeightMap | undefined {
  const canvas = source.find('image', id)?.canvas;
  const file = source.fileOf(id);
  const picture = file ?? canvas;
  if (!picture) return undefined;
  const map = known.get(picture) ?? (file && readPng(file)) ?? (canvas && readCanvas(canvas));
  if (!map) throw new Error('Only a browser can read it. Save it as a grey PNG.');
  known.set(picture, map);
  return map;
}
