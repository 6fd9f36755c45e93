import { joinBytes } from './bytes';
import { decodeUri } from './find-file';
import { type Model, paddingFor } from './glb';
import { type Gltf, itemAt, meshoptNames, meshoptSpansOf } from './gltf';
import { dropPictures } from './gltf-pictures';
import { decodeDataUri, isDataUri, urisOf } from './gltf-uris';
import { type ImageHeader, readImageHeader } from './image-header';
import { assertFileSize } from './limits';
import { badContent, damaged, quote, tooLarge } from './refusal';

export interface PackedModel {
  readonly json: Gltf;
  readonly bin?: Uint8Array;
  /** One for each of the model's images. */
  readonly images: readonly ImageHeader[];
  readonly missing: readonly string[];
}

interface Packing {
  readonly json: Gltf;
  readonly what: string;
  /** Undefined if it names a file that wasn't given. */
  read(uri: string): Promise<Uint8Array | undefined>;
  /** Puts bytes at the end of the one buffer, and gives where. */
  append(bytes: Uint8Array): number;
}

const mostImages = 1000;

/** Brings all of a model's buffers and images into one buffer, changing its JSON in place where it has to. */
export async function packModel(
  { json, bin }: Model,
  what: string,
  sideFile?: (uri: string) => Promise<Uint8Array | undefined>,
): Promise<PackedModel> {
  const parts: Uint8Array[] = [];
  let length = 0;
  let lengthRead = 0;
  const packing: Packing = {
    json,
    what,
    async read(uri) {
      const bytes = isDataUri(uri) ? decodeDataUri(uri, what) : await sideFile?.(uri);
      lengthRead += bytes?.length ?? 0;
      assertFileSize(lengthRead, `${what}, with its side files,`);
      return bytes;
    },
    append(bytes) {
      const padding = new Uint8Array(paddingFor(length));
      parts.push(padding, bytes);
      length += padding.length + bytes.length;
      return length - bytes.length;
    },
  };
  const { viewBytes, fallbacks } = await packBuffers(packing, bin);
  const { images, missing } = await packImages(packing, viewBytes);
  for (const { owner } of urisOf(json)) Reflect.deleteProperty(owner, 'uri');

  const [first] = json.buffers ?? [];
  const whole = Object.assign(first && !fallbacks.includes(first) ? first : {}, { byteLength: length });
  json.buffers = length > 0 || fallbacks.length > 0 ? [whole, ...fallbacks] : undefined;
  return { json, bin: json.buffers && joinBytes(parts), images, missing };
}

/** Moves every view into buffer 0, but for those that meshopt fills, whose empty buffers come after it. */
async function packBuffers({ json, what, read, append }: Packing, bin: Uint8Array | undefined) {
  const fallbacks: NonNullable<Gltf['buffers']> = [];
  const places: { buffer: number; offset: number; length: number; bytes?: Uint8Array }[] = [];
  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    const { uri, byteLength: length } = buffer;
    const isFallback = meshoptNames.some((name) => buffer.extensions?.[name]?.fallback);
    if (isFallback || (uri === undefined && index > 0)) {
      places.push({ buffer: fallbacks.push(buffer), offset: 0, length });
      continue;
    }
    assertFileSize(length, what);
    const bytes = uri === undefined ? bin : await read(uri);
    const source = uri === undefined || isDataUri(uri) ? 'its data' : quote(decodeUri(uri));
    if (!bytes && uri !== undefined)
      throw badContent(`${what} needs ${source}, which wasn’t given. Add them together.`);
    if (!bytes || bytes.length < length) throw damaged(what, `${source} is cut short`);
    places.push({ buffer: 0, offset: append(bytes.subarray(0, length)), length, bytes });
  }

  const move = (span: { buffer: number; byteOffset?: number; byteLength: number }): Uint8Array | undefined => {
    const place = itemAt(places, span.buffer, 'a buffer', what);
    const start = span.byteOffset ?? 0;
    if (start + span.byteLength > place.length) throw damaged(what, 'it uses more data than it has');
    span.buffer = place.buffer;
    if (place.offset > 0) span.byteOffset = start + place.offset;
    return place.bytes?.subarray(start, start + span.byteLength);
  };
  const viewBytes = (json.bufferViews ?? []).map((view) => {
    const bytes = move(view);
    const packed = meshoptSpansOf(view).map(move);
    if (packed.includes(undefined) || (!bytes && packed.length === 0))
      throw damaged(what, 'some of its data is missing');
    // With no decoder, three would try to fetch the empty buffer, unless it is told that it can't do without.
    for (const name of meshoptNames) if (!bytes && view.extensions?.[name]) requireExtension(json, name);
    return packed.length > 0 ? undefined : bytes;
  });
  return { viewBytes, fallbacks };
}

function requireExtension(json: Gltf, name: string): void {
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    if (!json[list]?.includes(name)) json[list] = [name, ...(json[list] ?? [])];
  }
}

async function packImages({ json, what, read, append }: Packing, viewBytes: (Uint8Array | undefined)[]) {
  const all = json.images ?? [];
  if (all.length > mostImages) throw tooLarge(`${what} has more than the ${mostImages} pictures that it may.`);
  const viewsByUri = new Map<string, number | undefined>();
  const viewFor = async (uri: string): Promise<number | undefined> => {
    if (viewsByUri.has(uri)) return viewsByUri.get(uri);
    const bytes = await read(uri);
    viewsByUri.set(uri, bytes && viewBytes.push(bytes) - 1);
    if (bytes) {
      json.bufferViews ??= [];
      json.bufferViews.push({ buffer: 0, byteOffset: append(bytes), byteLength: bytes.length });
    }
    return viewsByUri.get(uri);
  };

  const images: ImageHeader[] = [];
  const missing = new Set<string>();
  let lengthSeen = 0;
  for (const [index, image] of all.entries()) {
    const name = image.uri && !isDataUri(image.uri) ? decodeUri(image.uri) : image.name || `Picture ${index + 1}`;
    if (image.uri) image.bufferView ??= await viewFor(image.uri);
    if (image.bufferView === undefined) {
      missing.add(name);
      continue;
    }
    const bytes = itemAt(viewBytes, image.bufferView, 'a picture', what);
    // Each image is copied and decoded, even if they share their bytes.
    lengthSeen += bytes.length;
    assertFileSize(lengthSeen, what);
    const header = readImageHeader(bytes, `The picture ${quote(name)} in ${what}`);
    image.mimeType = header.mimeType;
    images.push(header);
  }
  if (missing.size > 0) dropPictures(json, (index) => all[index]?.bufferView === undefined);
  return { images, missing: [...missing] };
}
