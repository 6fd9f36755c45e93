import * as v from 'valibot';
import { fieldOf, isObject } from '../../document/json';
import { spellPath } from '../../document/problem';
import { badContent, damaged } from './refusal';

// Only what decides the work of loading, or is changed in packing. The rest of a model passes through as it is.

const isWhole = (value: unknown): boolean => typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
const whole = v.custom<number>(isWhole);
const maybeWhole = v.optional(whole);
const finite = v.pipe(v.number(), v.finite());
const numbers = (length: number) => v.optional(v.pipe(v.array(finite), v.length(length)));
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item));
const extensions = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(v.partial(v.object(entries)));
const name = v.nullish(v.string());

// Not `v.record`, which passes over keys such as "constructor" that the loader reads.
const attributes = v.custom<Record<string, number>>((value) => isObject(value) && Object.values(value).every(isWhole));

export const meshoptNames = ['EXT_meshopt_compression', 'KHR_meshopt_compression'] as const;
const meshopt = <Schema extends v.GenericSchema>(schema: Schema) =>
  extensions({ EXT_meshopt_compression: schema, KHR_meshopt_compression: schema });

const span = { buffer: whole, byteOffset: maybeWhole, byteLength: whole };
const componentType = v.picklist([5120, 5121, 5122, 5123, 5125, 5126]);

const accessor = v.object({
  bufferView: maybeWhole,
  byteOffset: maybeWhole,
  componentType,
  type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  count: whole,
  normalized: v.optional(v.boolean()),
  sparse: v.optional(
    v.object({
      count: whole,
      indices: v.object({ bufferView: whole, byteOffset: maybeWhole, componentType }),
      values: v.object({ bufferView: whole, byteOffset: maybeWhole }),
    }),
  ),
});

const primitive = v.object({
  attributes,
  indices: maybeWhole,
  material: maybeWhole,
  mode: v.optional(v.picklist([0, 1, 2, 3, 4, 5, 6])),
  targets: list(attributes),
  extensions: extensions({ KHR_draco_mesh_compression: v.object({ bufferView: whole, attributes }) }),
});

const node = v.object({
  name,
  children: list(whole),
  mesh: maybeWhole,
  skin: maybeWhole,
  camera: maybeWhole,
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  weights: list(finite),
  extensions: extensions({
    EXT_mesh_gpu_instancing: v.object({ attributes }),
    KHR_lights_punctual: v.object({ light: maybeWhole }),
  }),
});

const animation = v.object({
  channels: v.array(v.object({ sampler: whole, target: v.object({ node: maybeWhole, path: v.string() }) })),
  samplers: v.array(v.object({ input: whole, output: whole })),
  // Of glTF 1, yet three would look the samplers' accessors up in it.
  parameters: v.optional(v.never()),
});

const textureSource = v.object({ source: whole });
export const textureExtensionNames = ['KHR_texture_basisu', 'EXT_texture_webp', 'EXT_texture_avif'] as const;

// three searches the one list for each name in the other.
const extensionNames = v.optional(v.pipe(v.array(v.string()), v.maxLength(200)));

const gltfSchema = v.object({
  extensionsUsed: extensionNames,
  extensionsRequired: extensionNames,
  buffers: list(
    v.object({
      uri: v.optional(v.string()),
      byteLength: whole,
      extensions: meshopt(v.object({ fallback: v.optional(v.boolean()) })),
    }),
  ),
  bufferViews: list(
    v.object({
      ...span,
      byteStride: maybeWhole,
      extensions: meshopt(v.object({ ...span, byteStride: whole, count: whole })),
    }),
  ),
  accessors: list(accessor),
  images: list(v.object({ name, uri: v.optional(v.string()), bufferView: maybeWhole, mimeType: name })),
  samplers: list(v.object({ magFilter: maybeWhole, minFilter: maybeWhole, wrapS: maybeWhole, wrapT: maybeWhole })),
  textures: list(
    v.object({
      source: maybeWhole,
      sampler: maybeWhole,
      extensions: extensions({
        KHR_texture_basisu: textureSource,
        EXT_texture_webp: textureSource,
        EXT_texture_avif: textureSource,
      }),
    }),
  ),
  materials: list(v.object({ name })),
  meshes: list(v.object({ name, primitives: v.array(primitive), weights: list(finite) })),
  skins: list(v.object({ joints: v.array(whole), inverseBindMatrices: maybeWhole })),
  cameras: list(v.object({ name })),
  animations: list(animation),
  nodes: list(node),
  scenes: list(v.object({ name, nodes: list(whole) })),
  scene: maybeWhole,
  extensions: extensions({ KHR_lights_punctual: v.object({ lights: list(v.object({ name })) }) }),
});

export type Gltf = v.InferInput<typeof gltfSchema>;
export type Accessor = v.InferInput<typeof accessor>;
export type Primitive = v.InferInput<typeof primitive>;
export type GltfNode = v.InferInput<typeof node>;
export type BufferView = NonNullable<Gltf['bufferViews']>[number];
export type GltfTexture = NonNullable<Gltf['textures']>[number];

export const oldGltf = (what: string): Error => badContent(`${what} is glTF 1. Export it as glTF 2.0 (.glb).`);

/** The very value that was given, once it is known to have the shape of a glTF 2. */
export function asGltf(json: unknown, what: string): Gltf {
  const version = fieldOf(fieldOf(json, 'asset'), 'version');
  if (/^[01]/.test(typeof version === 'string' || typeof version === 'number' ? `${version}` : '')) throw oldGltf(what);
  if (typeof version !== 'string' || !version.startsWith('2')) {
    throw badContent(`${what} is JSON, but no glTF 2.0 model. If it is an atlas, add it together with its image.`);
  }
  // Not the parser's output, which lacks every field that the schema doesn't name.
  if (v.is(gltfSchema, json)) return json;
  const { issues } = v.safeParse(gltfSchema, json, { abortEarly: true });
  const path = issues?.[0].path?.map(({ key }) => (typeof key === 'number' ? key : String(key))) ?? [];
  throw damaged(what, `its ${spellPath(path)} isn’t what glTF allows`);
}

/** The item that an index in a model stands for. `kind` names it in a refusal. */
export function itemAt<Item>(
  items: readonly (Item | undefined)[] | undefined,
  index: number,
  kind: string,
  what: string,
): Item {
  const item = items?.[index];
  if (item === undefined) throw damaged(what, `it uses ${kind} that it doesn’t have`);
  return item;
}

/** Where a view's packed bytes lie, if meshopt has packed them. */
export const meshoptSpansOf = (view: BufferView) => meshoptNames.flatMap((each) => view.extensions?.[each] ?? []);

/** Every image that a texture may be made from. */
export const sourcesOf = (texture: GltfTexture): number[] =>
  [texture, ...textureExtensionNames.map((each) => texture.extensions?.[each])].flatMap((each) => each?.source ?? []);

/** Calls `visit` with each field of each object in a part of a model, leaving out the artist's own `extras`. */
export function eachField(part: unknown, visit: (owner: object, key: string, value: unknown) => void): void {
  if (typeof part !== 'object' || part === null) return;
  if (Array.isArray(part)) {
    for (const item of part) eachField(item, visit);
    return;
  }
  for (const [key, value] of Object.entries(part)) {
    if (key === 'extras') continue;
    visit(part, key, value);
    eachField(value, visit);
  }
}
