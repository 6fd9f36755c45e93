import { el } from 'midplay/editor/widgets';
import type { Texture } from 'pixi.js';
import type { HudRuntime } from '../../link';

const isDrawable = (resource: unknown) =>
  resource instanceof ImageBitmap || resource instanceof HTMLImageElement || resource instanceof HTMLCanvasElement;

/** A texture's picture, so long on its longer side. */
export function thumbnailOf(runtime: HudRuntime, texture: Texture | undefined, size = 128): HTMLCanvasElement {
  const canvas = el('canvas');
  const context = canvas.getContext('2d');
  if (!texture || texture.destroyed || !context) return canvas;
  const { width, height, frame, source } = texture;
  const scale = size / Math.max(width, height);
  // A gradient's strip is one pixel high.
  const side = (length: number) => Math.max(Math.ceil(length * scale), size / 8);
  Object.assign(canvas, { width: side(width), height: side(height) });
  context.imageSmoothingEnabled = scale < 2;

  const resource: unknown = source.resource;
  const isWhole = !texture.rotate && frame.width === width && frame.height === height;
  if (isDrawable(resource) && isWhole) {
    const { resolution } = source;
    const from = [frame.x * resolution, frame.y * resolution, width * resolution, height * resolution] as const;
    context.drawImage(resource, ...from, 0, 0, canvas.width, canvas.height);
  } else {
    // It lives only on the GPU, or its atlas has turned or trimmed it.
    const drawn = runtime.draw(texture);
    if (isDrawable(drawn)) context.drawImage(drawn, 0, 0, canvas.width, canvas.height);
  }
  return canvas;
}
