import { extensionsOf } from '../../storage/asset-folder';
import { asBytes, viewOf } from './bytes';
import { type CheckOptions, checkModel } from './check-model';
import { formatOf } from './formats';
import { readImageHeader } from './image-header';
import { assertFileSize, assertWithin, fileLimits, noWeight } from './limits';
import { describeOther } from './other-formats';
import { extensionOf } from './paths';
import { pngOfRawHeights, rawHeightExtensions } from './raw-heights';
import { badContent, damaged, quote, refusing } from './refusal';
import type { Bytes, CheckedFile } from './types';

const unknown = 'isn’t a glTF model, a PNG, JPEG or WebP image, a font or a sound.';

/**
 * Finds what a file is by its content, and what decoding it would take by its headers. Nothing is decoded or fetched.
 * `name` is for messages, and tells a raw height map, which becomes a PNG. A refusal rejects with a `MidplayError`.
 */
export function checkFile(given: Uint8Array, name: string, options: CheckOptions = {}): Promise<CheckedFile> {
  const what = quote(name);
  return refusing(what, async () => {
    assertFileSize(given.length, what);
    const bytes = rawHeightExtensions.includes(extensionOf(name)) ? pngOfRawHeights(given, what) : given;
    const format = formatOf(bytes);
    if (format === 'glb' || format === 'gltf') return checkModel(asBytes(bytes), what, options);
    if (!format || format === 'ktx2') throw badContent(`${what} ${describeOther(bytes) ?? unknown}`);
    const file = weighPlainFile(asBytes(bytes), format, what);
    assertWithin(file.weight, fileLimits, what);
    return file;
  });
}

function weighPlainFile(bytes: Bytes, extension: string, what: string): CheckedFile {
  const isOfType = (type: keyof typeof extensionsOf): boolean => extensionsOf[type].some((each) => each === extension);
  const weight = { ...noWeight, bytes: bytes.length };
  const file = { extension, bytes, weight, triangles: 0, needs: [], missing: [] };
  if (isOfType('image')) {
    const { size, pixels } = readImageHeader(bytes, what);
    return { ...file, type: 'image', size, weight: { ...weight, pixels } };
  }
  if (extension === 'woff' || extension === 'woff2') {
    if (bytes.length < 44 || viewOf(bytes).getUint32(8) > bytes.length) throw damaged(what, 'it is cut short');
    const unpacked = viewOf(bytes).getUint32(16);
    return { ...file, type: 'font', weight: { ...weight, bytes: Math.max(bytes.length, unpacked) } };
  }
  return { ...file, type: isOfType('font') ? 'font' : 'sound' };
}
