import { viewOf } from './bytes';
import { spellCount } from './limits';
import { badContent, damaged, tooLarge } from './refusal';

/** One line of a zip's table of contents. */
export interface ZipEntry {
  /** As the zip spells it. */
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly size: number;
  /** Of its own header. */
  readonly offset: number;
}

export const signatures = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64Locator: 0x07064b50 };
export const methods = { stored: 0, deflate: 8, deflate64: 9 };

const extraFields = { zip64: 0x0001, unicodeName: 0x7075 };

/** The upper half of code page 437, in which Windows writes names. */
const oemLetters =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** Lists a zip without unpacking any of it. `maxFiles` doesn't count folders and what systems add. */
export function readDirectory(bytes: Uint8Array, maxFiles: number, what: string): ZipEntry[] {
  try {
    const { count, start } = findDirectory(viewOf(bytes), what);
    // macOS adds a hidden twin to each file, and both may have a folder.
    if (count > maxFiles * 4 + 64) throw tooManyFiles(what, count, maxFiles);
    let at = start;
    return Array.from({ length: count }, () => {
      const { entry, end } = readEntry(bytes, at, what);
      at = end;
      return entry;
    });
  } catch (error) {
    throw error instanceof RangeError ? damaged(what, 'its list of files is cut short') : error;
  }
}

export const tooManyFiles = (what: string, count: number, limit: number): Error =>
  tooLarge(`${what} has ${spellCount(count)} files, and may have ${spellCount(limit)}.`);

function findDirectory(view: DataView, what: string): { count: number; start: number } {
  // A comment of up to 64 kB may follow the record that ends a zip.
  for (let end = view.byteLength - 22; end >= Math.max(0, view.byteLength - 22 - 0xffff); end--) {
    if (view.getUint32(end, true) !== signatures.end) continue;
    if (end >= 20 && view.getUint32(end - 20, true) === signatures.end64Locator) {
      const end64 = longAt(view, end - 12);
      return { count: longAt(view, end64 + 32), start: longAt(view, end64 + 48) };
    }
    if (view.getUint16(end + 4, true) !== 0) throw badContent(`${what} is one part of several. Zip it as one file.`);
    return { count: view.getUint16(end + 10, true), start: view.getUint32(end + 16, true) };
  }
  const isBegun = view.byteLength >= 4 && view.getUint32(0, true) === signatures.file;
  throw isBegun ? damaged(what, 'its end is missing') : badContent(`${what} isn’t a zip file.`);
}

const longAt = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

function readEntry(bytes: Uint8Array, at: number, what: string): { entry: ZipEntry; end: number } {
  const view = viewOf(bytes);
  if (view.getUint32(at, true) !== signatures.entry) throw damaged(what, 'its list of files is garbled');
  const nameEnd = at + 46 + view.getUint16(at + 28, true);
  const extraEnd = nameEnd + view.getUint16(at + 30, true);
  const extra = bytes.subarray(nameEnd, extraEnd);

  // A number that doesn't fit is all ones, and comes next in an extra field.
  const longs = viewOf(extraField(extra, extraFields.zip64) ?? new Uint8Array());
  let longsTaken = 0;
  const numberAt = (offset: number): number => {
    const short = view.getUint32(at + offset, true);
    return short === 0xffffffff ? longAt(longs, 8 * longsTaken++) : short;
  };
  const entry = {
    name: decodeName(extraField(extra, extraFields.unicodeName)?.subarray(5) ?? bytes.subarray(at + 46, nameEnd)),
    isEncrypted: (view.getUint16(at + 8, true) & 1) === 1,
    method: view.getUint16(at + 10, true),
    crc: view.getUint32(at + 16, true),
    size: numberAt(24),
    packedSize: numberAt(20),
    offset: numberAt(42),
  };
  return { entry, end: extraEnd + view.getUint16(at + 32, true) };
}

function extraField(extra: Uint8Array, id: number): Uint8Array | undefined {
  const view = viewOf(extra);
  for (let at = 0; at + 4 <= extra.length; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) === id) return extra.subarray(at + 4, at + 4 + view.getUint16(at + 2, true));
  }
  return undefined;
}

/** The flag for UTF-8 is no guide, since macOS writes UTF-8 without it. */
function decodeName(name: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(name);
  } catch {
    return Array.from(name, (byte) => oemLetters[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}
