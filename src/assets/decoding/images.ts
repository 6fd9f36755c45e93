import { MidplayError } from '../../document/problem';
import type { Decoded } from '../../media/media';
import type { Frame } from '../files/types';
import type { Decoder } from './types';

/** Makes three's textures of a picture as they are asked for. */
export type Texturing = (
  canvas: HTMLCanvasElement,
  id: string,
) => Pick<Decoded['image'], 'texture'> & { dispose(): void };

/** A canvas, since three.js and PixiJS each want a bitmap's rows and alpha another way, and both can convert this. */
function cut(bitmap: ImageBitmap, frame: Frame = { box: [0, 0, bitmap.width, bitmap.height] }): HTMLCanvasElement {
  const [x, y, width, height] = frame.box;
  const [left, top, wholeWidth, wholeHeight] = frame.trim ?? [0, 0, width, height];
  const canvas = Object.assign(document.createElement('canvas'), { width: wholeWidth, height: wholeHeight });
  const context = canvas.getContext('2d');
  const [across, down] = frame.turned ? [height, width] : [width, height];
  if (frame.turned) context?.setTransform(0, -1, 1, 0, left, top + height);
  else context?.translate(left, top);
  context?.drawImage(bitmap, x, y, across, down, 0, 0, across, down);
  return canvas;
}

export const imageDecoder =
  (texturing: Texturing): Decoder =>
  async ({ bytes }, name) => {
    const fileOf = (frame: Frame | undefined) => (frame ? undefined : bytes);
    // Node has no pictures, and a level that has some still loads there.
    if (!('document' in globalThis)) return { make: ({ frame }) => ({ decoded: {}, file: fileOf(frame) }) };
    const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
      throw new MidplayError({ code: 'content', message: `${name} is damaged: the browser can’t decode the picture.` });
    });
    return {
      make({ frame }, id) {
        const canvas = cut(bitmap, frame);
        const { texture, dispose } = texturing(canvas, id);
        return { decoded: { image: { canvas, texture } }, file: fileOf(frame), dispose };
      },
      dispose: () => bitmap.close(),
    };
  };
