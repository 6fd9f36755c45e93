import { zlibSync } from 'fflate';
import { viewOf } from './bytes';
import { crc32 } from './crc';
import { badContent } from './refusal';
import type { Bytes } from './types';

/** What terrain programs call a height map that is nothing but its values. */
export const rawHeightExtensions = ['r8', 'r16', 'raw'];

function pngOf(chunks: Readonly<Record<string, Uint8Array>>): Bytes {
  const png = new Uint8Array(Object.values(chunks).reduce((sum, { length }) => sum + length + 12, 8));
  png.set([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
  let at = 8;
  for (const [type, content] of Object.entries(chunks)) {
    const end = at + 8 + content.length;
    viewOf(png).setUint32(at, content.length);
    png.set(new TextEncoder().encode(type), at + 4);
    png.set(content, at + 8);
    viewOf(png).setUint32(end, crc32(png.subarray(at + 4, end)));
    at = end + 4;
  }
  return png;
}

/** Which of a value's two bytes is the high one. Programs write either first, and on land it is the one that varies less. */
function highByteOf(bytes: Uint8Array): number {
  let leadOfFirst = 0;
  for (let at = 2; at < bytes.length; at++) {
    leadOfFirst += Math.abs((bytes[at] ?? 0) - (bytes[at - 2] ?? 0)) * (at % 2 ? -1 : 1);
  }
  return leadOfFirst < 0 ? 0 : 1;
}

/** A square of 8-bit or 16-bit heights as a grey PNG, with nothing lost. Its length tells which, since 2n² is never a square. */
export function pngOfRawHeights(bytes: Uint8Array, what: string): Bytes {
  const width = [1, 2].find((each) => Number.isInteger(Math.sqrt(bytes.length / each)));
  if (!width || bytes.length < 4)
    throw badContent(`${what} isn’t a square of 8-bit or 16-bit heights. Save it as a 16-bit PNG.`);
  const side = Math.sqrt(bytes.length / width);
  const swap = width === 2 ? highByteOf(bytes) : 0;
  // Each row starts with a filter byte, left at 0 for none.
  const rows = new Uint8Array(bytes.length + side);
  for (let at = 0; at < bytes.length; at++) rows[at + Math.floor(at / (side * width)) + 1] = bytes[at ^ swap] ?? 0;
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, side);
  viewOf(header).setUint32(4, side);
  header[8] = 8 * width;
  return pngOf({ IHDR: header, IDAT: zlibSync(rows, { level: 1 }), IEND: new Uint8Array() });
}
