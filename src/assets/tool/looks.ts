import { round, type ToolContext, useArt } from 'midplay/editor/shell';
import { el, icon } from 'midplay/editor/widgets';
import type { AssetType } from 'midplay/media';
import type { AssetsRuntime } from '../link';
import { spellBytes } from '../spelling';
import type { Listed } from './listing';

export const typeIcons: Readonly<Record<AssetType, string>> = {
  model: 'M8 1.8l5.5 3.1v6.2L8 14.2l-5.5-3.1V4.9zM2.5 4.9L8 8l5.5-3.1M8 8v6.2',
  image: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.8v.1',
  font: 'M3 13L8 3l5 10M4.8 9.5h6.4',
  sound: 'M2 6v4h2.5L8 13V3L4.5 6zM10.5 6a3 3 0 0 1 0 4M12.3 4a5.7 5.7 0 0 1 0 8',
};

const side = 128;

export const spellCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const spellSize = (size: readonly number[]): string =>
  size.map((length) => (length >= 100 ? Math.round(length) : round(length, 2))).join(' × ');

const spellSeconds = (seconds: number) => `${round(seconds, 1)} s`;

function shrunk(picture: HTMLCanvasElement): HTMLElement {
  const scale = side / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const canvas = Object.assign(el('canvas', 'checkered'), { width: Math.ceil(width), height: Math.ceil(height) });
  const context = canvas.getContext('2d');
  // Pixel art stays crisp.
  if (context) context.imageSmoothingEnabled = scale < 2;
  context?.drawImage(picture, 0, 0, width, height);
  return canvas;
}

function sampleOf(font: string): HTMLElement {
  const sample = el('span', 'sample', 'Ag');
  sample.style.fontFamily = font;
  return sample;
}

function waveOf(sound: AudioBuffer): HTMLElement {
  const canvas = Object.assign(el('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const samples = sound.getChannelData(0);
  const bars = 32;
  context.fillStyle = '#7ee0c3';
  for (let bar = 0; bar < bars; bar++) {
    const start = Math.floor((bar * samples.length) / bars);
    const peak = samples.subarray(start, start + 2000).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const height = Math.max(peak * side * 0.8, 2);
    context.fillRect((bar * side) / bars, (side - height) / 2, side / bars - 1.5, height);
  }
  return canvas;
}

/** How the drawer and the inspector show a piece of art. Asking has an asset loaded. */
export class Looks {
  readonly #exchange;

  constructor(
    tool: ToolContext,
    private readonly runtime: AssetsRuntime,
  ) {
    const { source, catalogue } = runtime;
    const canvasOf = (id: string) => source.peek('image', id)?.canvas;
    this.#exchange = useArt(tool);
    // The textures that the game passed to `assets`.
    this.#exchange.supply({
      type: 'image',
      list: () => source.ids('image').flatMap((id) => (catalogue.get(id) ? [] : { id, name: id })),
      versionOf: canvasOf,
      picture: (id) => shrunk(canvasOf(id) ?? el('canvas')),
      measure: (id) => ({ size: [canvasOf(id)?.width ?? 0, canvasOf(id)?.height ?? 0] }),
    });
  }

  /** Something else whenever its picture or its figures are. Undefined while there is nothing to show. */
  versionOf({ type, id, lender }: Listed): unknown {
    if (lender) return lender.versionOf(id);
    this.runtime.source.find(type, id);
    return this.#madeOf(id);
  }

  pictureOf({ type, id, lender }: Listed): Element {
    if (lender) return lender.picture(id);
    const { model, image, font, sound } = this.#madeOf(id)?.decoded ?? {};
    if (image) return shrunk(image.canvas);
    if (sound) return waveOf(sound);
    if (font) return sampleOf(font);
    // Painting a model takes a renderer, which only the world's tools have.
    const painter = model && this.#exchange.suppliers.find((supplier) => supplier.type === 'model');
    return painter?.picture(id) ?? icon(typeIcons[type]);
  }

  /** Its size in world units or in pixels, or its length. */
  sizeOf({ id, lender }: Listed): string | undefined {
    const { size, decoded } = this.#madeOf(id) ?? {};
    const { image, sound } = decoded ?? {};
    if (sound) return spellSeconds(sound.duration);
    const measured = lender ? lender.measure(id)?.size : image ? [image.canvas.width, image.canvas.height] : size;
    return measured && spellSize(measured);
  }

  /** At each level of detail. */
  trianglesOf({ id, lender }: Listed): readonly number[] {
    return lender ? [lender.measure(id)?.triangles ?? []].flat() : (this.#madeOf(id)?.triangles ?? []);
  }

  fileSizeOf({ id, lender }: Listed): string | undefined {
    const length = lender ? undefined : this.runtime.loader.shown(id)?.facts?.length;
    return length === undefined ? undefined : spellBytes(length);
  }

  #madeOf(id: string) {
    return this.runtime.loader.shown(id)?.made;
  }
}
