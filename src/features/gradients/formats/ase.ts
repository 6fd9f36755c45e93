import type { Color } from 'culori';
import type { Rgba } from '../color-spaces';
import { paletteSource } from './palette';
import { Fault, fromInks, quote, type Source, toRgba } from './source';

const swatchBlock = 1;
const groupStart = 0xc001;
const groupEnd = 0xc002;

/** Each takes a swatch's numbers one by one. Lab is under D50, with its lightness from 0 to 1. */
const models = new Map<string, (next: () => number) => Color>([
  ['RGB', (next) => ({ mode: 'rgb', r: next(), g: next(), b: next() })],
  ['CMYK', (next) => fromInks(next(), next(), next(), next())],
  ['LAB', (next) => ({ mode: 'lab', l: next() * 100, a: next(), b: next() })],
  ['GRAY', (next) => fromInks(0, 0, 0, 1 - next())],
]);

export const isAse = (text: string): boolean => text.startsWith('ASEF');

/** Reads big-endian values in turn. */
function createReader(bytes: Uint8Array) {
  let at = 0;
  function take(length: number): Uint8Array {
    if (at + length > bytes.length) throw new Fault(0, 'the file is cut short or damaged. Export it again.');
    at += length;
    return bytes.subarray(at - length, at);
  }
  const view = (length: number) => new DataView(bytes.buffer, take(length).byteOffset, length);
  const short = () => view(2).getUint16(0);
  return {
    take,
    short,
    long: () => view(4).getUint32(0),
    float: () => view(4).getFloat32(0),
    name: () => (bytes.length > 0 ? new TextDecoder('utf-16be').decode(take(short() * 2)).replaceAll('\0', '') : ''),
  };
}

function readSwatch(block: ReturnType<typeof createReader>): Rgba {
  const name = block.name();
  const model = String.fromCharCode(...block.take(4)).trim();
  const color = models.get(model.toUpperCase())?.(block.float);
  if (!color) throw new Fault(0, `the swatch ${quote(name)} is in ${quote(model)}, and not RGB, CMYK, LAB or Gray.`);
  return toRgba(color);
}

/** An Adobe Swatch Exchange file: a palette for each group, after one for the swatches that are in none. */
export function findAse(bytes: Uint8Array): Source[] {
  const file = createReader(bytes);
  // The signature and the version.
  file.take(8);
  const loose: Rgba[] = [];
  const groups: { name: string; colors: Rgba[] }[] = [];
  let colors = loose;
  for (let left = file.long(); left > 0; left--) {
    const type = file.short();
    const block = createReader(file.take(file.long()));
    if (type === swatchBlock) colors.push(readSwatch(block));
    else if (type === groupEnd) colors = loose;
    else if (type === groupStart) {
      colors = [];
      groups.push({ name: block.name(), colors });
    }
  }
  const palettes = [{ name: '', colors: loose }, ...groups].flatMap((each) => paletteSource(each.colors, 0, each.name));
  if (palettes.length === 0) throw new Fault(0, 'this file has no swatches.');
  return palettes;
}
