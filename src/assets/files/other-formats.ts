import { textAt } from './bytes';

const asModel = 'Export it as glTF 2.0 (.glb).';
const asImage = 'Save it as a PNG, JPEG or WebP.';

/** By how they begin, once zeros and a byte-order mark are taken out. The first that fits is meant. */
const otherFormats: readonly (readonly [RegExp, string])[] = [
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer, and not the file itself. Run "git lfs pull" to get it.'],
  [/^\s*<!doctype html|^\s*<html/i, 'is an HTML page, which can hold code. If you downloaded it, get the file itself.'],
  [/^\s*(?=<).*<(\w+:|!doctype )?svg/is, `is an SVG, which can hold code. ${asImage}`],
  [/^\s*(?=<).*<COLLADA/s, `is a COLLADA model. ${asModel}`],
  [/^\s*(?=<).*<(html|head|body|script|iframe|div|img)\b/is, 'is an HTML page, which can hold code.'],
  [/^\s*</, 'is XML, SVG or HTML, which can hold code.'],
  [/^(Kaydara FBX|; FBX)/, `is an FBX model. ${asModel}`],
  [/^BLENDER/, `is a Blender file. ${asModel}`],
  [/^(PXR-USDC|#usda)/, `is a USD scene. ${asModel}`],
  [/^(solid\s|ply\s)/, `is an STL or PLY model. ${asModel}`],
  [/^GIF8[79]a/, `is a GIF. ${asImage}`],
  [/^8BPS/, `is a Photoshop file (PSD). ${asImage}`],
  [/^.{1,4}ftypavi[fs]/s, `is an AVIF image. ${asImage}`],
  [/^.{1,4}ftyp(hei[cx]|mif1)/s, `is a HEIC image. ${asImage}`],
  [/^(II|MM)\*/, `is a TIFF image. ${asImage}`],
  [/^DDS /, `is a DDS texture. ${asImage}`],
  [/^\xabKTX/, `is a KTX texture, which can be used only as KTX2 inside a model. ${asImage}`],
  [/^BM/, `is a BMP image. ${asImage}`],
  [/^ttcf/, 'is a collection of fonts. Save one of them as a TTF, OTF or WOFF.'],
  [/^(FORM.{1,4}AIF|MThd)/s, 'is an AIFF or MIDI sound. Save it as an MP3, Ogg or WAV.'],
  [/^PK[^ -~]/, 'is a zip. Unpack it, and use the files inside.'],
  [/^(Rar!|7z\xbc\xaf)/, 'is a RAR or 7z archive. Unpack it, and use the files inside.'],
  [
    /^(\(\xb5\/\xfd|[^ -~]\x8b)/,
    'is a compressed archive or Blender file. Unpack it, or export it as glTF 2.0 (.glb).',
  ],
  [/^(mtllib \S|v +-?[\d.]+ +-?[\d.]+ )/m, `is an OBJ model. ${asModel}`],
];

/** What a file is that can't be used, and what to do, as the rest of a sentence that begins with its name. */
export function describeOther(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return 'is empty. Export or download it again.';
  const head = textAt(bytes, 0, 2048)
    .replaceAll('\0', '')
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  return otherFormats.find(([beginning]) => beginning.test(head))?.[1];
}
