import { textAt, viewOf } from './bytes';
import { formatOf } from './formats';

/** Whether a file has been written to its end. Undefined for a format that doesn't show it. */
export function isWhole(bytes: Uint8Array): boolean | undefined {
  const format = formatOf(bytes);
  if (!format || bytes.length < 12) return false;
  const view = viewOf(bytes);
  switch (format) {
    case 'glb':
      return view.getUint32(8, true) === bytes.length;
    case 'webp':
    case 'wav':
      return view.getUint32(4, true) + 8 === bytes.length;
    case 'woff':
    case 'woff2':
      return view.getUint32(8) === bytes.length;
    case 'png':
      return textAt(bytes, bytes.length - 8, 4) === 'IEND';
    case 'jpg':
      return view.getUint16(bytes.length - 2) === 0xffd9;
    default:
      return undefined;
  }
}
