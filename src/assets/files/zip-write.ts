import { Deflate } from 'fflate';
import { joinBytes, viewOf } from './bytes';
import { crc32 } from './crc';
import { letGameDraw } from './pacer';
import { extensionOf } from './paths';
import type { Bytes } from './types';
import { methods, signatures, tooManyFiles } from './zip-directory';

const alreadyPacked = new Set(['png', 'jpg', 'jpeg', 'webp', 'woff', 'woff2', 'mp3', 'ogg', 'm4a', 'flac', 'zip']);
const stepSize = 2 ** 16;
const mostFiles = 0xfffe;

const version = 20;
/** Made on Unix, with these permissions. Of a zip from DOS, `unzip` garbles names even if they are marked as UTF-8. */
const madeBy = 0x300 + version;
const permissions = 0o100644 << 16;
const utf8Flag = 0x800;
/** The first of January 1980, the earliest day that a zip can name. */
const fixedDate = 0x21;

/**
 * A zip of these files, by their paths. The same files give the same bytes, in any order and on any day.
 * The headers are written here because fflate either blocks, starts workers or leaves sizes out of them.
 */
export async function writeZip(files: ReadonlyMap<string, Uint8Array>): Promise<Bytes> {
  if (files.size > mostFiles) throw tooManyFiles('The zip', files.size, mostFiles);
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const method = alreadyPacked.has(extensionOf(path)) || bytes.length === 0 ? methods.stored : methods.deflate;
    const { packed, crc } = await pack(bytes, method);
    const name = new TextEncoder().encode(path);
    const facts = joinBytes([
      shorts(version, utf8Flag, method, 0, fixedDate),
      longs(crc, packed.length, bytes.length),
      shorts(name.length, 0),
    ]);
    body.push(longs(signatures.file), facts, name, packed);
    directory.push(longs(signatures.entry), shorts(madeBy), facts, shorts(0, 0, 0), longs(permissions, offset), name);
    offset += 4 + facts.length + name.length + packed.length;
  }
  const list = joinBytes(directory);
  const end = [longs(signatures.end), shorts(0, 0, files.size, files.size), longs(list.length, offset), shorts(0)];
  return joinBytes([...body, list, ...end]);
}

async function pack(bytes: Uint8Array, method: number) {
  const pieces: Uint8Array[] = [];
  const deflate = method === methods.deflate ? new Deflate((piece) => pieces.push(piece)) : undefined;
  let crc = 0;
  for (let at = 0; at < bytes.length; at += stepSize) {
    const step = bytes.subarray(at, at + stepSize);
    crc = crc32(step, crc);
    deflate?.push(step, at + stepSize >= bytes.length);
    await letGameDraw();
  }
  return { packed: deflate ? joinBytes(pieces) : bytes, crc };
}

function shorts(...values: number[]): Uint8Array {
  const bytes = new Uint8Array(values.length * 2);
  for (const [index, value] of values.entries()) viewOf(bytes).setUint16(index * 2, value, true);
  return bytes;
}

const longs = (...values: number[]): Uint8Array => shorts(...values.flatMap((value) => [value & 0xffff, value >>> 16]));
