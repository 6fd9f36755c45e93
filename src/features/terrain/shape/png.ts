// A browser gives only 8 bits of a picture, and may correct its colours first. So heights are read from the file.
import { Unzlib } from 'fflate';
import type { HeightMap } from './base';
import { maxCells } from './grid';

/** By PNG's colour type. */
const channelCounts: Readonly<Record<number, number>> = { 0: 1, 2: 3, 4: 2, 6: 4 };

/** The pixels that one pass over the picture holds. */
type Pass = readonly [left: number, top: number, across: number, down: number];

const interlaced: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function assertMapSize(width: number, height: number): void {
  const most = maxCells + 1;
  if (Math.max(width, height) > most)
    throw new RangeError(`It is ${width} × ${height} pixels, and may be ${most} × ${most}.`);
}

/** Fed in small pieces and left once it is full, since a file may unpack to a thousand times its size. */
function inflateRows(file: Uint8Array, length: number): Uint8Array {
  const rows = new Uint8Array(length);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    rows.set(piece.subarray(0, length - filled), filled);
    filled = Math.min(filled + piece.length, length);
  });
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let chunk = 8; chunk + 12 <= file.length; chunk += view.getUint32(chunk) + 12) {
    if (String.fromCharCode(...file.subarray(chunk + 4, chunk + 8)) !== 'IDAT') continue;
    const packed = file.subarray(chunk + 8, chunk + 8 + view.getUint32(chunk));
    for (let at = 0; at < packed.length && filled < length; at += 16_384)
      inflater.push(packed.subarray(at, at + 16_384));
  }
  if (filled < length) throw new Error('Its pixels end too soon.');
  return rows;
}

function predict(filter: number, left: number, above: number, corner: number): number {
  if (filter === 1) return left;
  if (filter === 2) return above;
  if (filter === 3) return (left + above) >> 1;
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter > 4) throw new Error('Its pixels are damaged.');
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < pixelBytes ? 0 : (row[at - pixelBytes] ?? 0);
    const corner = at < pixelBytes ? 0 : (above[at - pixelBytes] ?? 0);
    row[at] = (row[at] ?? 0) + predict(filter, left, above[at] ?? 0, corner);
  }
}

/**
 * Reads the first channel of a PNG of 8 or 16 bits. Gives undefined for any other picture, of which a canvas loses
 * nothing. Throws, with the reason, for one that is damaged or too large.
 */
export function readPng(file: Uint8Array): HeightMap | undefined {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < 33 || view.getUint32(0) !== 0x89504e47) return undefined;
  const width = view.getUint32(16);
  const height = view.getUint32(20);
  const channelBytes = view.getUint8(24) / 8;
  const channels = channelCounts[view.getUint8(25)];
  if (!channels || (channelBytes !== 1 && channelBytes !== 2)) return undefined;
  assertMapSize(width, height);

  const pixelBytes = channels * channelBytes;
  const wholePicture: Pass = [0, 0, 1, 1];
  const passes = (view.getUint8(28) ? interlaced : [wholePicture])
    .map(([left, top, across, down]) => ({ left, top, across, down, columns: Math.ceil((width - left) / across) }))
    .filter(({ columns, top }) => columns > 0 && top < height);
  const rows = inflateRows(
    file,
    passes.reduce(
      (sum, { columns, top, down }) => sum + (1 + columns * pixelBytes) * Math.ceil((height - top) / down),
      0,
    ),
  );

  const values = new Uint16Array(width * height);
  let read = 0;
  for (const { left, top, across, down, columns } of passes) {
    let above: Uint8Array = new Uint8Array(columns * pixelBytes);
    for (let y = top; y < height; y += down) {
      const row = rows.subarray(read + 1, read + 1 + above.length);
      unfilter(rows[read] ?? 0, row, above, pixelBytes);
      for (let column = 0; column < columns; column++) {
        // A byte that is read twice makes 255 into 65,535.
        const at = column * pixelBytes;
        values[y * width + left + column * across] = ((row[at] ?? 0) << 8) | (row[at + channelBytes - 1] ?? 0);
      }
      above = row;
      read += 1 + row.length;
    }
  }
  return { width, height, values };
}
