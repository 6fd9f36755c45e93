import { decodeText } from '../document/decode';
import { MidplayError } from '../document/problem';
import { maxModMegabytes, oversizeModError } from './mod-file';

export const linkPrefix = '#mod=';

/** In characters. Longer addresses are cut short by many chat and mail programs. */
const maxLinkLength = 8000;

/** A page's address without its hash, and without these flags in its query. The rest stays as it was spelt. */
export function withoutFlags(page: string, flags: readonly (string | undefined)[]): string {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(page) ?? [];
  const isFlag = (part: string) => flags.some((flag) => flag !== undefined && new URLSearchParams(part).has(flag));
  const kept = query.split('&').filter((part) => part && !isFlag(part));
  return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
}

/**
 * An address that offers a mod to whoever opens it. `?nomods` and `?debug` are left out of it. Rejects when the mod is
 * too large for one.
 */
export async function modLink(mod: string, page = location.href): Promise<string> {
  const stream = new Blob([JSON.stringify(JSON.parse(mod))]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const link = `${withoutFlags(page, ['nomods', 'debug'])}${linkPrefix}${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (link.length > maxLinkLength) {
    throw new MidplayError({ code: 'size', message: 'This mod is too large for a link. Share it as a file.' });
  }
  return link;
}

/** The text of the mod in a link. It stops unpacking as soon as that passes the limit of a mod's size. */
export async function readModLink(link: string): Promise<string> {
  const packed = link.slice(link.indexOf(linkPrefix) + linkPrefix.length);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > maxModMegabytes * 1e6) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const unpacked = inChunks(bytes).pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return decodeText(await new Response(unpacked).arrayBuffer());
  } catch {
    if (size > maxModMegabytes * 1e6) throw oversizeModError();
    throw new MidplayError({ code: 'encoding', message: 'The mod can’t be opened: its link is damaged or cut short.' });
  }
}

/** A browser unpacks each chunk whole, and a chunk can grow a thousandfold. */
function inChunks(bytes: Uint8Array<ArrayBuffer>, size = 1024): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(next) {
      if (start < bytes.length) next.enqueue(bytes.subarray(start, start + size));
      else next.close();
      start += size;
    },
  });
}
