// A tile is stored as how far each value is from the plane through its three earlier neighbours, which for brushwork is
// next to nothing: zigzag varints, deflated, in base64.
import { deflateSync, Inflate } from 'fflate';

/** How many grid points a tile has along each side. */
export const tileSide = 16;

const tileSize = tileSide * tileSide;
const mostBytes = 5 * tileSize;
const pieceBytes = 128;

/** The longest that a packed tile can be, with room for deflate's own overhead. */
export const maxTileText = 1800;

function expectedAt(values: Int32Array, index: number): number {
  const hasLeft = index % tileSide > 0;
  const left = hasLeft ? (values[index - 1] ?? 0) : 0;
  const corner = hasLeft ? (values[index - tileSide - 1] ?? 0) : 0;
  return left + (values[index - tileSide] ?? 0) - corner;
}

/** Takes a tile's values, row by row. Gives undefined if all are 0, since such a tile isn't stored. */
export function packTile(values: Int32Array): string | undefined {
  if (values.every((value) => value === 0)) return undefined;
  const bytes: number[] = [];
  values.forEach((value, index) => {
    const miss = (value - expectedAt(values, index)) | 0;
    let rest = ((miss << 1) ^ (miss >> 31)) >>> 0;
    for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
    bytes.push(rest);
  });
  return btoa(String.fromCharCode(...deflateSync(Uint8Array.from(bytes), { level: 9, mem: 0 })));
}

/** A piece at a time, since a tile's text could unpack to a thousand times its size. */
function inflated(text: string): number[] | undefined {
  const bytes: number[] = [];
  const inflater = new Inflate((piece) => bytes.push(...piece.subarray(0, mostBytes + 1)));
  try {
    const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    for (let at = 0; at < packed.length && bytes.length <= mostBytes; at += pieceBytes) {
      inflater.push(packed.subarray(at, at + pieceBytes), at + pieceBytes >= packed.length);
    }
    return bytes;
  } catch {
    return undefined;
  }
}

/** Gives undefined for text that `packTile` didn't write. */
export function unpackTile(text: string): Int32Array | undefined {
  const bytes = inflated(text);
  if (!bytes) return undefined;
  const values = new Int32Array(tileSize);
  let read = 0;
  for (let index = 0; index < tileSize; index++) {
    let zigzag = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes[read++] ?? 0;
      zigzag |= (byte & 127) << shift;
    }
    values[index] = expectedAt(values, index) + ((zigzag >>> 1) ^ -(zigzag & 1));
  }
  return read === bytes.length ? values : undefined;
}
