import { lineAt } from './lines';
import { MidplayError } from './problem';

/** A file's bytes as text, without a byte-order mark. Throws a `MidplayError` that names any encoding but UTF-8. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  const [first, second] = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
  // With no mark, UTF-16 can pass for UTF-8, but JSON's first character then has a zero byte.
  if ([first, second].some((byte) => byte === 0 || byte === 0xff)) {
    throw new MidplayError({
      code: 'encoding',
      message: 'The file is saved as UTF-16, or isn’t text. Save it as UTF-8.',
    });
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const garbled = new TextDecoder().decode(bytes);
    const line = lineAt(garbled, garbled.indexOf('\uFFFD'));
    const message = `The file is saved as Windows-1252 or another older encoding, as line ${line} shows. Save it as UTF-8.`;
    throw new MidplayError({ code: 'encoding', message, line });
  }
}
