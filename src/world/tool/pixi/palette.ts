import type { Tile } from 'midplay/editor/shell';
import { el } from 'midplay/editor/widgets';
import type { SpriteModel, Sprites } from 'midplay/world/pixi';

/** Of a picture, in device pixels. */
const side = 128;

interface Cutout {
  readonly image: CanvasImageSource;
  readonly frame: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
}

const isDrawable = (image: unknown): image is CanvasImageSource =>
  [ImageBitmap, HTMLImageElement, HTMLCanvasElement, OffscreenCanvas].some((sort) => image instanceof sort);

/** A texture's own pixels, unless only the GPU has them or an atlas has turned them. */
function cutoutOf({ texture }: SpriteModel): Cutout | undefined {
  const image: unknown = texture?.source.resource;
  if (!texture || texture.rotate || !isDrawable(image)) return undefined;
  const { frame, source } = texture;
  const { resolution } = source;
  const inPixels = {
    x: frame.x * resolution,
    y: frame.y * resolution,
    width: frame.width * resolution,
    height: frame.height * resolution,
  };
  return { image, frame: inPixels };
}

function rendered(model: SpriteModel, { renderer }: Sprites): Cutout | undefined {
  const { box } = model;
  if (!renderer || !(box.width > 0 && box.height > 0)) return undefined;
  const target = model.make();
  const resolution = side / Math.max(box.width, box.height);
  const image: unknown = renderer.extract.canvas({ target, resolution, antialias: true });
  model.release(target);
  if (!(image instanceof HTMLCanvasElement)) return undefined;
  return { image, frame: { x: 0, y: 0, width: image.width, height: image.height } };
}

/** A picture of a prefab, unless that takes a `renderer` which the game hasn't given. */
export function spritePicture(sprites: Sprites, id: string): HTMLCanvasElement | undefined {
  const model = sprites.prefabs.get(id) ?? sprites.prefabs.placeholder;
  const { image, frame } = cutoutOf(model) ?? rendered(model, sprites) ?? {};
  if (!image || !frame) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const fit = (side * 0.84) / Math.max(frame.width, frame.height);
  const width = frame.width * fit;
  const height = frame.height * fit;
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingEnabled = model.texture?.source.scaleMode !== 'nearest';
  context?.drawImage(
    image,
    frame.x,
    frame.y,
    frame.width,
    frame.height,
    (side - width) / 2,
    (side - height) / 2,
    width,
    height,
  );
  return canvas;
}

/** A palette's tile for each prefab and imported picture. */
export function spriteTiles(sprites: Sprites): Tile[] {
  const { prefabs } = sprites;
  return prefabs.ids.map((id) => ({
    id,
    label: prefabs.nameOf(id),
    picture: () => spritePicture(sprites, id) ?? el('strong', '', prefabs.nameOf(id).slice(0, 2)),
  }));
}
