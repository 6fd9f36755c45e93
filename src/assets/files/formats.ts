import { textAt, viewOf } from './bytes';

/** What can be read. All but "gltf" and "ktx2" are the extensions of asset files. */
export type Format =
  | 'glb'
  | 'gltf'
  | 'png'
  | 'jpg'
  | 'webp'
  | 'ktx2'
  | 'ttf'
  | 'otf'
  | 'woff'
  | 'woff2'
  | 'mp3'
  | 'ogg'
  | 'wav'
  | 'm4a'
  | 'flac';

const beginnings: readonly (readonly [string, Format])[] = [
  ['glTF', 'glb'],
  ['\x89PNG\r\n\x1a\n', 'png'],
  ['\xff\xd8\xff', 'jpg'],
  ['\xabKTX 20\xbb\r\n\x1a\n', 'ktx2'],
  ['wOFF', 'woff'],
  ['wOF2', 'woff2'],
  ['OggS\0', 'ogg'],
  ['fLaC', 'flac'],
];

/** A file's format by its first bytes. Any JSON object passes for "gltf". */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const head = textAt(bytes, 0, 1024);
  const known = beginnings.find(([beginning]) => head.startsWith(beginning));
  if (known) return known[1];
  if (/^RIFF.{4}WEBP/s.test(head)) return 'webp';
  if (/^RIFF.{4}WAVE/s.test(head)) return 'wav';
  if (/^.{4}ftyp(M4[AB] |mp4[12]|iso[m2-6]|dash)/s.test(head)) return 'm4a';
  if (['\0\x01\0\0', 'true', 'OTTO'].includes(head.slice(0, 4))) return fontFormatOf(bytes);
  // UTF-16 has a zero beside each letter. It passes here, so that its reader can name the encoding.
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*\{/.test(head.replaceAll('\0', ''))) return 'gltf';
  return soundFormatOf(bytes);
}

/** Four bytes prove little, so the list of tables has to fit too. */
function fontFormatOf(bytes: Uint8Array): Format | undefined {
  const tables = bytes.length >= 12 ? viewOf(bytes).getUint16(4) : 0;
  if (tables === 0 || tables > 255 || 12 + tables * 16 > bytes.length) return undefined;
  return textAt(bytes, 0, 4) === 'OTTO' ? 'otf' : 'ttf';
}

/** An MP3 has no mark of its own, only the header of its first frame, perhaps after a tag and some padding. */
function soundFormatOf(bytes: Uint8Array): Format | undefined {
  const isFrameAt = (at: number): boolean =>
    bytes[at] === 0xff && ((bytes[at + 1] ?? 0) & 0xe6) === 0xe2 && (bytes[at + 2] ?? 0xff) < 0xf0;
  if (textAt(bytes, 0, 3) !== 'ID3') return isFrameAt(0) ? 'mp3' : undefined;
  const start = 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + (byte & 0x7f), 0);
  if (textAt(bytes, start, 4) === 'fLaC') return 'flac';
  for (let at = start; at < Math.min(bytes.length, start + 2 ** 16); at++) if (isFrameAt(at)) return 'mp3';
  return undefined;
}
