import { Color, DataUtils, FloatType, HalfFloatType, Matrix3, SRGBColorSpace, Texture, UnsignedByteType } from 'three';

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly videoWidth?: number;
  readonly videoHeight?: number;
  readonly naturalWidth?: number;
  readonly naturalHeight?: number;
  readonly data?: ArrayLike<number> | null;
}

/** By a texture's type, what takes one of its numbers to a byte. */
const byteReaders = new Map<number, (value: number) => number>([
  [UnsignedByteType, (value) => value],
  [FloatType, (value) => value * 255],
  [HalfFloatType, (value) => DataUtils.fromHalfFloat(value) * 255],
]);

function pixelsOf({ type }: Texture, data: ArrayLike<number>, width: number, height: number): ImageData | undefined {
  const toByte = byteReaders.get(type);
  const channels = data.length / (width * height);
  if (!toByte || ![1, 2, 3, 4].includes(channels)) return undefined;
  const pixels = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    pixels.data[pixel * 4 + 3] = 255;
    for (let channel = 0; channel < channels; channel++) {
      pixels.data[pixel * 4 + channel] = toByte(data[pixel * channels + channel] ?? 0);
    }
  }
  return pixels;
}

function encodeAsSrgb({ data }: ImageData): void {
  const table = Array.from({ length: 256 }, (_, byte) => new Color(byte / 255, 0, 0).convertLinearToSRGB().r * 255);
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = table[data[at] ?? 0] ?? 0;
}

/** A texture's picture as it is now, or why it can't be read. */
function paint(texture: Texture, needsEncoding: boolean): HTMLCanvasElement | string {
  if ('isCompressedTexture' in texture) return 'it is compressed for the GPU';
  if (texture.isRenderTargetTexture) return 'it is drawn on the GPU';
  const image: Picture & CanvasImageSource = Object(texture.image);
  const width = image.videoWidth ?? image.naturalWidth ?? image.width;
  const height = image.videoHeight ?? image.naturalHeight ?? image.height;
  if (!(width > 0 && height > 0)) return 'its picture hasn’t loaded, or has been freed';
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return 'the browser has no canvas to spare';
  try {
    const given = image.data ? pixelsOf(texture, image.data, width, height) : undefined;
    if (image.data && !given) return 'its pixels are in a format that a PNG can’t hold';
    if (!given) context.drawImage(image, 0, 0, width, height);
    // Reading also finds a picture of another site's, which would otherwise fail the whole export.
    const pixels = given ?? context.getImageData(0, 0, width, height);
    if (needsEncoding) encodeAsSrgb(pixels);
    context.putImageData(pixels, 0, 0);
    return canvas;
  } catch {
    return 'the browser won’t let its picture be read';
  }
}

/** Copies of the game's textures on canvases, the one source that the exporter flips and merges rightly. */
export class PlainTextures {
  readonly #known = new Map<string, Texture | string>();
  readonly #pictures = new Map<string, HTMLCanvasElement | string>();

  /** Gives the reason if there can be no copy. glTF has sRGB in every texture that `isColor`. */
  of(texture: Texture, isColor: boolean): Texture | string {
    const needsEncoding = isColor && texture.colorSpace !== SRGBColorSpace;
    const key = `${texture.uuid} ${needsEncoding}`;
    const copy = this.#known.get(key) ?? this.#copy(texture, needsEncoding);
    this.#known.set(key, copy);
    return copy;
  }

  #copy(texture: Texture, needsEncoding: boolean): Texture | string {
    const key = `${texture.source.uuid} ${needsEncoding}`;
    const picture = this.#pictures.get(key) ?? paint(texture, needsEncoding);
    this.#pictures.set(key, picture);
    if (typeof picture === 'string') return picture;

    const { name, channel, rotation, offset, repeat, center, wrapS, wrapT, magFilter, minFilter } = texture;
    const copy = Object.assign(new Texture(picture), { name, channel, rotation, wrapS, wrapT, magFilter, minFilter });
    copy.colorSpace = needsEncoding ? SRGBColorSpace : texture.colorSpace;
    // WebGL doesn't flip a bitmap, whatever it is asked.
    copy.flipY = texture.flipY && !(texture.image instanceof ImageBitmap);
    // glTF turns and scales about the corner, so the centre goes into the offset.
    const placing = new Matrix3().setUvTransform(offset.x, offset.y, repeat.x, repeat.y, rotation, center.x, center.y);
    copy.offset.fromArray(placing.elements, 6);
    copy.repeat.copy(repeat);
    // A photograph would grow tenfold as a PNG.
    if (texture.userData.mimeType === 'image/jpeg') copy.userData.mimeType = 'image/jpeg';
    return copy;
  }
}
