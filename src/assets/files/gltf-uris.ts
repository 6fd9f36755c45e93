import { decodeUri } from './find-file';
import { eachField, type Gltf } from './gltf';
import { badContent, damaged, quote } from './refusal';

export const isDataUri = (uri: string): boolean => /^data:/i.test(uri);

/** The files that a model names for its buffers and images. */
export const sideFilesOf = (json: Gltf): string[] =>
  [...(json.buffers ?? []), ...(json.images ?? [])].flatMap(({ uri }) => (uri && !isDataUri(uri) ? uri : []));

/** Every URI in a model, with those of extensions that we don't know. */
export function urisOf(json: Gltf): { readonly owner: object; readonly uri: string }[] {
  const uris: { owner: object; uri: string }[] = [];
  eachField(json, (owner, key, uri) => {
    if (key === 'uri' && typeof uri === 'string') uris.push({ owner, uri });
  });
  return uris;
}

export function assertSelfContained(json: Gltf, what: string): void {
  const outside = urisOf(json).find(({ uri }) => !isDataUri(uri));
  if (!outside) return;
  throw badContent(
    `${what} names a file outside itself, ${quote(decodeUri(outside.uri))}. Export it as one .glb, with its pictures inside.`,
  );
}

export function decodeDataUri(uri: string, what: string): Uint8Array {
  const comma = uri.indexOf(',');
  const content = uri.slice(comma + 1);
  let letters: string;
  try {
    letters = /;base64$/i.test(uri.slice(0, comma))
      ? atob(decodeUri(content))
      : content.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  } catch {
    throw damaged(what, 'the data that is written into it is garbled');
  }
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
