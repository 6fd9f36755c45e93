import { Inflate } from 'fflate';
import { viewOf } from './bytes';
import { crc32 } from './crc';
import { letGameDraw } from './pacer';
import { damaged, quote } from './refusal';
import type { Bytes } from './types';
import { methods, signatures, type ZipEntry } from './zip-directory';

/** Deflate grows by at most 1,032 times, so one step makes no more than about 8 MB. */
const stepSize = 8192;
const greatestGrowth = 1032;

/** A sound stream gives something for each block, and the longest takes 64 kB. */
const longestSilence = 2 ** 17;

/** One entry's bytes, of just the size that it declares. */
export async function unpack(zip: Uint8Array, entry: ZipEntry, what: string): Promise<Bytes> {
  const fault = damaged(what, `${quote(entry.name)} can’t be unpacked`);
  const packed = packedBytesOf(zip, entry);
  if (!packed || entry.size > packed.length * greatestGrowth) throw fault;

  const bytes = new Uint8Array(entry.size);
  let length = 0;
  let crc = 0;
  let silence = 0;
  const take = (piece: Uint8Array): void => {
    if (length + piece.length > bytes.length) throw fault;
    bytes.set(piece, length);
    length += piece.length;
    crc = crc32(piece, crc);
    if (piece.length > 0) silence = 0;
  };
  const stream = entry.method === methods.deflate ? new Inflate(take) : { push: take };

  for (let at = 0; at < packed.length; at += stepSize) {
    silence += stepSize;
    if (silence > longestSilence) throw fault;
    try {
      stream.push(packed.subarray(at, at + stepSize), at + stepSize >= packed.length);
    } catch {
      throw fault;
    }
    await letGameDraw();
  }
  if (length !== entry.size || crc !== entry.crc) throw fault;
  return bytes;
}

function packedBytesOf(zip: Uint8Array, { offset, packedSize }: ZipEntry): Uint8Array | undefined {
  const view = viewOf(zip);
  if (offset + 30 > zip.length || view.getUint32(offset, true) !== signatures.file) return undefined;
  const start = offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  return start + packedSize <= zip.length ? zip.subarray(start, start + packedSize) : undefined;
}
