import type { Texture } from 'three';
import { usageError } from '../document/problem';
import type { Decoded } from '../media/media';

/** A texture that only the GPU can read, such as a compressed one, gives a clear canvas. */
function paint({ image }: Texture): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  if (image instanceof ImageBitmap || image instanceof HTMLImageElement || image instanceof HTMLCanvasElement) {
    Object.assign(canvas, { width: image.width || 1, height: image.height || 1 });
    canvas.getContext('2d')?.drawImage(image, 0, 0);
  }
  return canvas;
}

/** The game's own textures, as pictures beside the assets. */
export function lendTextures(textures: Readonly<Record<string, Texture>> = {}): Map<string, Decoded['image']> {
  const pictures = Object.entries(textures).map(([name, texture]) => {
    if (!texture?.isTexture) throw usageError(`\`textures.${name}\` isn’t one of three.js’s textures.`);
    let painted: { readonly canvas: HTMLCanvasElement; readonly image: unknown } | undefined;
    const picture: Decoded['image'] = {
      texture: () => texture,
      get canvas() {
        // A loader fills a texture in later.
        if (!painted || painted.image !== texture.image) painted = { canvas: paint(texture), image: texture.image };
        return painted.canvas;
      },
    };
    return [name, picture] as const;
  });
  return new Map(pictures);
}
