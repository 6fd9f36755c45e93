import type { Texture } from 'pixi.js';
import type { Vec2 } from './types';

/** A texture's alpha is kept at no more than this many pixels a side. */
const mostPixels = 256;

const maps = new WeakMap<Texture, { readonly key: string; readonly image: ImageData | undefined }>();

const isPicture = (resource: unknown): resource is CanvasImageSource =>
  [ImageBitmap, HTMLImageElement, HTMLCanvasElement, globalThis.OffscreenCanvas].some(
    (sort) => sort && resource instanceof sort,
  );

function readFrame({ source, frame }: Texture): ImageData | undefined {
  const { resolution } = source;
  const resource: unknown = source.resource;
  if (!isPicture(resource)) return undefined;
  const fit = (side: number) => Math.max(1, Math.min(Math.round(side * resolution), mostPixels));
  const [width, height] = [fit(frame.width), fit(frame.height)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  try {
    context?.scale(width / frame.width, height / frame.height);
    context?.drawImage(resource, -frame.x, -frame.y, source.width, source.height);
    return context?.getImageData(0, 0, width, height);
  } catch {
    // A closed bitmap, or a picture from another site.
    return undefined;
  }
}

function imageOf(texture: Texture): ImageData | undefined {
  const { source, frame } = texture;
  const key = [source.uid, frame.x, frame.y, frame.width, frame.height].join();
  const known = maps.get(texture);
  if (known?.key === key) return known.image;
  const image = readFrame(texture);
  source.once('update', () => maps.delete(texture));
  maps.set(texture, { key, image });
  return image;
}

/**
 * The alpha, from 0 to 1, at a point of a texture as it was before packing. What lives only on the GPU, such as a
 * render texture, counts as solid.
 */
export function alphaAt(texture: Texture, [x, y]: Vec2): number {
  const { trim, orig, frame, uvs, source } = texture;
  const u = trim ? (x - trim.x) / trim.width : x / orig.width;
  const v = trim ? (y - trim.y) / trim.height : y / orig.height;
  if (!source || !(u >= 0 && u < 1 && v >= 0 && v < 1)) return 0;
  const image = imageOf(texture);
  if (!image) return 1;
  // Through the UVs, since an atlas may hold it turned.
  const inSourceX = (uvs.x0 + u * (uvs.x1 - uvs.x0) + v * (uvs.x3 - uvs.x0)) * source.width;
  const inSourceY = (uvs.y0 + u * (uvs.y1 - uvs.y0) + v * (uvs.y3 - uvs.y0)) * source.height;
  const pixel = (share: number, side: number) => Math.max(0, Math.min(Math.floor(share * side), side - 1));
  const column = pixel((inSourceX - frame.x) / frame.width, image.width);
  const row = pixel((inSourceY - frame.y) / frame.height, image.height);
  return (image.data[(row * image.width + column) * 4 + 3] ?? 0) / 255;
}
