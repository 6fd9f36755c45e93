import { textAt, viewOf } from './bytes';
import { formatOf } from './formats';
import { longestSide, spellCount } from './limits';
import { describeOther } from './other-formats';
import { badContent, damaged, tooLarge } from './refusal';

type Size = readonly [width: number, height: number];

export interface ImageHeader {
  readonly mimeType: string;
  /** As it is shown. */
  readonly size: Size;
  /** Of all its layers and faces. */
  readonly pixels: number;
}

const readers = {
  png: { mimeType: 'image/png', sizeOf: pngSize },
  jpg: { mimeType: 'image/jpeg', sizeOf: jpegSize },
  webp: { mimeType: 'image/webp', sizeOf: webpSize },
  ktx2: { mimeType: 'image/ktx2', sizeOf: ktx2Size },
};

/** Measures a PNG, JPEG, WebP or KTX2 without decoding it, and refuses anything else. */
export function readImageHeader(bytes: Uint8Array, what: string): ImageHeader {
  const format = formatOf(bytes);
  if (format !== 'png' && format !== 'jpg' && format !== 'webp' && format !== 'ktx2') {
    throw badContent(`${what} ${describeOther(bytes) ?? 'isn’t a PNG, JPEG or WebP. Save it as one of those.'}`);
  }
  const { mimeType, sizeOf } = readers[format];
  let size: Size | undefined;
  try {
    size = sizeOf(bytes, viewOf(bytes));
  } catch {
    throw damaged(what, 'it is cut short');
  }
  if (!size || size.includes(0)) throw damaged(what, 'it doesn’t say how large the picture is');
  if (Math.max(...size) > longestSide) {
    const sides = size.map(spellCount).join(' × ');
    throw tooLarge(`${what} is ${sides} pixels, and no side may be over ${spellCount(longestSide)}.`);
  }
  return { mimeType, size, pixels: size[0] * size[1] * (format === 'ktx2' ? ktx2Layers(viewOf(bytes)) : 1) };
}

// Each of these throws if it has to read past the end.

function pngSize(bytes: Uint8Array, view: DataView): Size | undefined {
  if (textAt(bytes, 12, 4) !== 'IHDR') return undefined;
  const size: Size = [view.getUint32(16), view.getUint32(20)];
  // The header alone is enough to refuse it for its size.
  if (Math.max(...size) > longestSide) return size;
  const lastChunk = 0x49454e44;
  for (let at = 8; view.getUint32(at + 4) !== lastChunk; ) at += 12 + view.getUint32(at);
  return size;
}

function jpegSize(bytes: Uint8Array, view: DataView): Size | undefined {
  let isTurned: boolean | undefined;
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1);
    // Decoders skip stray bytes, padding and markers with no length, so a size can't be hidden behind them.
    if (bytes[at] !== 0xff || marker === 0xff || marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8)) {
      at++;
      continue;
    }
    if (marker === 0xd9 || marker === 0xda) return undefined;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      const height = view.getUint16(at + 5);
      const width = view.getUint16(at + 7);
      return isTurned ? [height, width] : [width, height];
    }
    const end = at + 2 + view.getUint16(at + 2);
    if (marker === 0xe1 && textAt(bytes, at + 4, 4) === 'Exif')
      isTurned ??= liesOnItsSide(bytes.subarray(at + 10, end));
    at = end;
  }
}

/** A camera that is held upright saves its picture sideways, with a note that browsers follow. */
function liesOnItsSide(exif: Uint8Array): boolean {
  if (exif.length < 8) return false;
  const view = viewOf(exif);
  const isLittle = textAt(exif, 0, 2) === 'II';
  const orientationTag = 0x0112;
  const start = view.getUint32(4, isLittle) + 2;
  const end = start > exif.length ? 0 : Math.min(exif.length, start + 12 * view.getUint16(start - 2, isLittle));
  for (let at = start; at + 12 <= end; at += 12) {
    if (view.getUint16(at, isLittle) === orientationTag) return [5, 6, 7, 8].includes(view.getUint16(at + 8, isLittle));
  }
  return false;
}

function webpSize(bytes: Uint8Array, view: DataView): Size | undefined {
  if (view.getUint32(4, true) + 8 > bytes.length) throw new RangeError();
  switch (textAt(bytes, 12, 4)) {
    case 'VP8 ':
      return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff];
    case 'VP8L':
      return [(view.getUint32(21, true) & 0x3fff) + 1, ((view.getUint32(21, true) >>> 14) & 0x3fff) + 1];
    case 'VP8X':
      return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1];
    default:
      return undefined;
  }
}

function ktx2Size(_: Uint8Array, view: DataView): Size | undefined {
  const width = view.getUint32(20, true);
  const height = Math.max(1, view.getUint32(24, true));
  const levels = Math.max(1, view.getUint32(40, true));
  if (levels > 15) return undefined;
  // A level is unpacked to the length that it declares, which four floats for each pixel must account for.
  const longest = (width + 12) * (height + 12) * ktx2Layers(view) * 16;
  for (let level = 0; level < levels; level++) {
    if (view.getBigUint64(96 + level * 24, true) > longest / 2 ** level + 4096) return undefined;
  }
  return [width, height];
}

/** Its depth, layers and faces. */
const ktx2Layers = (view: DataView): number =>
  [28, 32, 36].reduce((layers, at) => layers * Math.max(1, view.getUint32(at, true)), 1);
