import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { validateBytes } from 'gltf-validator';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';
import { Box3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { checkFile } from '../../../src/assets/files/check-file';
import { withoutPictures } from '../../../src/assets/files/glb';
import {
  boxGlb,
  boxParts,
  bytesOf,
  glbOf,
  jpegHeader,
  jsonOfGlb,
  ktx2Header,
  png,
  refusalOf,
} from '../../support/asset-files.js';

const dataUri = (bytes, type = 'application/octet-stream') =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const beside = (files) => ({ sideFile: async (uri) => files[uri] });

/** A box whose JSON has been changed. */
function boxWith(change, options) {
  const { json, bin } = boxParts(options);
  change(json);
  return glbOf(json, bin);
}

async function topOf(glb) {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const { scene } = await loader.parseAsync(bytesOf(withoutPictures(glb)).buffer, '');
  return new Box3().setFromObject(scene, true).max.toArray();
}

/** It is valid, and checking it again, as a mod's, changes nothing. */
async function expectPacked({ bytes, weight }) {
  expect((await validateBytes(bytes)).issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  expect(JSON.stringify(jsonOfGlb(bytes))).not.toContain('"uri"');
  const again = await checkFile(bytes, 'again.glb', { isStrict: true });
  expect(again.bytes).toBe(bytes);
  expect(again.weight).toEqual(weight);
}

async function compressed(Extension) {
  await MeshoptEncoder.ready;
  const dependencies = { 'meshopt.encoder': MeshoptEncoder, 'draco3d.encoder': await draco.createEncoderModule() };
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(dependencies);
  const document = await io.readBinary(boxGlb({ size: [2, 3, 4], picture: png() }));
  const extension = document.createExtension(Extension).setRequired(true);
  return { io, document, extension };
}

describe('packing', () => {
  test('buffers and pictures, beside the model or written into it, go into one GLB', async () => {
    const { json, bin } = boxParts({ size: [2, 3, 4] });
    json.buffers = [
      { uri: dataUri([1, 2, 3]), byteLength: 3 },
      { uri: 'box.bin', byteLength: bin.length },
    ];
    for (const view of json.bufferViews) view.buffer = 1;
    json.images = [
      { uri: 'a.jpg', mimeType: 'image/jpeg' },
      { uri: dataUri(png(2, 2), 'text/html') },
      { uri: 'a.jpg' },
    ];
    const file = await checkFile(
      bytesOf(JSON.stringify(json)),
      'box.gltf',
      beside({ 'box.bin': bin, 'a.jpg': png(3, 3) }),
    );
    await expectPacked(file);
    expect(file).toMatchObject({ triangles: 12, missing: [], weight: { pixels: 22, vertices: 24, nodes: 1 } });
    expect(jsonOfGlb(file.bytes).images).toEqual(
      [4, 5, 4].map((bufferView) => ({ bufferView, mimeType: 'image/png' })),
    );
    expect(await topOf(file.bytes)).toEqual([1, 3, 2]);
  });

  test('meshopt’s packed views move with their buffer, and its fallback stays empty', async () => {
    const { io, document } = await compressed(EXTMeshoptCompression);
    const { json, resources } = await io.writeJSON(document);
    json.buffers.unshift({ uri: dataUri([1, 2, 3, 4, 5]), byteLength: 5 });
    for (const span of json.bufferViews.flatMap((view) => [view, ...Object.values(view.extensions ?? {})]))
      span.buffer++;
    json.buffers.at(-1).uri = 'never-given.bin';
    json.extensionsRequired = undefined;
    const file = await checkFile(bytesOf(JSON.stringify(json)), 'box.gltf', beside(resources));
    await expectPacked(file);
    expect([file.needs, jsonOfGlb(file.bytes).extensionsRequired]).toEqual([['meshopt'], ['EXT_meshopt_compression']]);
    expect(await topOf(file.bytes)).toEqual([1, 3, 2]);
  });

  test('a missing picture goes with its textures and slots, and the rest keep theirs', async () => {
    const glb = boxWith((json) => {
      json.images = [{ uri: 'lost%20wood.png' }, { uri: 'kept.png' }];
      json.textures = [{ source: 0 }, { source: 1, extensions: { EXT_texture_webp: { source: 0 } } }];
      json.extensionsUsed = ['EXT_texture_webp', 'KHR_materials_clearcoat'];
      const extensions = { KHR_materials_clearcoat: { clearcoatTexture: { index: 0 } } };
      json.materials = [{ normalTexture: { index: 0 }, emissiveTexture: { index: 1 }, extensions }];
    });
    const file = await checkFile(glb, 'box.glb', beside({ 'kept.png': png() }));
    await expectPacked(file);
    expect(file.missing).toEqual(['lost wood.png']);
    expect(jsonOfGlb(file.bytes).materials).toEqual([
      { emissiveTexture: { index: 0 }, extensions: { KHR_materials_clearcoat: {} } },
    ]);
    expect(jsonOfGlb(file.bytes).extensionsUsed).toEqual(['KHR_materials_clearcoat']);
  });

  test('a second JSON chunk, which three would read instead, is left out', async () => {
    const other = boxGlb({ size: [9, 9, 9] }).subarray(12);
    const both = Buffer.concat([boxGlb(), other]);
    both.writeUInt32LE(both.length, 8);
    expect(await topOf((await checkFile(both, 'box.glb')).bytes)).toEqual([0.5, 1, 0.5]);
  });

  test.each([
    ['needs "my box.bin", which wasn’t given', (json) => Object.assign(json.buffers[0], { uri: 'my%20box.bin' })],
    ['"short.bin" is cut short', (json) => Object.assign(json.buffers[0], { uri: 'short.bin' })],
    [
      'The picture "Picture 1" in "box.glb" is an SVG',
      (json) => Object.assign(json, { images: [{ uri: 'data:image/png,%3Csvg/%3E' }] }),
    ],
    [
      'The picture "page.png" in "box.glb" is an HTML page',
      (json) => Object.assign(json, { images: [{ uri: 'page.png' }] }),
    ],
    [
      'some of its data is missing',
      (json) => json.buffers.push({ byteLength: 9 }) && json.bufferViews.push({ buffer: 1, byteLength: 9 }),
    ],
  ])('refuses: %s', async (words, change) => {
    const files = { 'short.bin': bytesOf('abc'), 'page.png': bytesOf('<!doctype html>') };
    expect(await refusalOf(() => checkFile(boxWith(change), 'box.glb', beside(files)))).toContain(words);
  });

  test.each([
    { images: [{ uri: 'https://example.test/a.png' }] },
    { images: [{ uri: 'a.png', bufferView: 0 }] },
    { extensions: { KHR_audio: { audio: [{ uri: 'a.mp3' }] } } },
  ])('a mod’s model may not have %j', async (more) => {
    const glb = boxWith((json) => Object.assign(json, more));
    const options = { isStrict: true, sideFile: () => expect.unreachable() };
    expect(await refusalOf(() => checkFile(glb, 'box.glb', options))).toContain('names a file outside itself');
  });

  test('KTX2 is needed only where there is no other picture', async () => {
    const needsWith = async (source) => {
      const glb = boxWith((json) => {
        json.extensionsUsed = ['KHR_texture_basisu'];
        json.images = [{ uri: dataUri(ktx2Header(4, 4)) }, { uri: dataUri(png()) }];
        json.textures = [{ source, extensions: { KHR_texture_basisu: { source: 0 } } }];
      });
      return (await checkFile(glb, 'box.glb')).needs;
    };
    expect([await needsWith(1), await needsWith(undefined)]).toEqual([[], ['ktx2']]);
  });
});

describe('weighing', () => {
  test.each(['EDGEBREAKER', 'SEQUENTIAL'])('a Draco mesh (%s) counts by its own header', async (method) => {
    const { io, document, extension } = await compressed(KHRDracoMeshCompression);
    extension.setEncoderOptions({ method: KHRDracoMeshCompression.EncoderMethod[method] });
    const { json, resources } = await io.writeJSON(document);
    for (const accessor of json.accessors) accessor.count = 1;
    const file = await checkFile(bytesOf(JSON.stringify(json)), 'box.gltf', beside(resources));
    expect(file).toMatchObject({ needs: ['draco'], triangles: 12 });
    expect(file.weight.vertices).toBeGreaterThanOrEqual(8);
  });

  const zeros = (json, count, more) => json.accessors.push({ componentType: 5126, type: 'VEC3', count, ...more }) - 1;
  const part = (json) => json.meshes[0].primitives[0];
  const place = (json, count, node = { mesh: 0 }) => {
    json.nodes = times(count, () => node);
    json.scenes = [{ nodes: times(count, (index) => index) }];
  };
  const pictured = (json, ...images) =>
    Object.assign(json, { images: images.map((bytes) => ({ uri: dataUri(bytes) })) });
  const instanced = (name) => (json) => {
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { [name]: zeros(json, 100_000) } } };
  };

  const hostile = {
    'an accessor of zeros': [
      'vertices',
      (json) => Object.assign(part(json).attributes, { POSITION: zeros(json, 1e9) }),
    ],
    'an accessor that no mesh uses': ['MB', (json) => zeros(json, 1e9)],
    'a sparse accessor': [
      'MB',
      (json) =>
        zeros(json, 1e9, {
          sparse: { count: 1, indices: { bufferView: 3, componentType: 5123 }, values: { bufferView: 0 } },
        }),
    ],
    'indices of a few vertices': [
      'vertices',
      (json) => Object.assign(part(json), { indices: zeros(json, 9e7, { type: 'SCALAR', componentType: 5121 }) }),
    ],
    'morph targets': [
      'vertices',
      (json) =>
        Object.assign(part(json), { attributes: { POSITION: zeros(json, 1e5) }, targets: times(100, () => ({})) }),
    ],
    'a view that meshopt unpacks': [
      'MB',
      (json) =>
        Object.assign(json.bufferViews[0], {
          extensions: { KHR_meshopt_compression: { buffer: 0, byteLength: 8, byteStride: 12, count: 1e9 } },
        }),
    ],
    instances: ['nodes', instanced('TRANSLATION')],
    'instances under an odd name': ['nodes', instanced('constructor')],
    'a mesh of many parts in many nodes': [
      'nodes',
      (json) => {
        json.meshes[0].primitives = times(200, () => part(json));
        place(json, 200);
      },
    ],
    'a large mesh in many nodes': [
      'vertices',
      (json) => {
        part(json).attributes.POSITION = zeros(json, 1e6);
        place(json, 10);
      },
    ],
    'extras that each node copies': [
      'MB',
      (json) => {
        json.meshes[0].extras = { note: 'x'.repeat(20_000) };
        place(json, 10_000);
      },
    ],
    'the same nodes in many scenes': [
      'nodes',
      (json) => {
        place(json, 500);
        json.scenes = times(50, () => json.scenes[0]);
      },
    ],
    'a long skeleton in many nodes': [
      'MB',
      (json) => {
        json.skins = [{ joints: times(5000, () => 0) }];
        place(json, 5000, { mesh: 0, skin: 0 });
      },
    ],
    'keyframes that each track copies': [
      'MB',
      (json) => {
        const samplers = [{ input: 0, output: zeros(json, 1e6, { componentType: 5120, normalized: true }) }];
        json.animations = [
          { samplers, channels: times(100, () => ({ sampler: 0, target: { node: 0, path: 'scale' } })) },
        ];
      },
    ],
    'several pictures': ['pixels', (json) => pictured(json, ...times(5, () => jpegHeader(4096, 4096)))],
    'one picture, sampled in many ways': [
      'pixels',
      (json) => {
        pictured(json, jpegHeader(4096, 4096));
        json.samplers = times(5, (index) => ({ minFilter: [9728, 9729, 9984, 9985, 9986][index] }));
        json.textures = times(5, (sampler) => ({ source: 0, sampler }));
      },
    ],
    'the layers of a KTX2': ['pixels', (json) => pictured(json, ktx2Header(1024, 1024, { layers: 100 }))],
    'a KTX2 that unpacks to more than it shows': [
      'damaged',
      (json) => pictured(json, ktx2Header(4, 4, { unpacked: 2e9 })),
    ],
    'a cycle': ['inside itself', (json) => json.nodes.push({ children: [2] }, { children: [1] })],
    'two parents': ['two parents', (json) => json.nodes.push({ children: [0] }, { children: [0] })],
    'a long chain': [
      'nested more than 200',
      (json) => json.nodes.push(...times(10_000, (index) => ({ children: [index] }))),
    ],
    'deep extras': [
      'nested more than 64',
      (json) => Object.assign(json, { extras: JSON.parse('['.repeat(100) + ']'.repeat(100)) }),
    ],
    'an index as text': [
      'its nodes[0].mesh isn’t what glTF allows',
      (json) => Object.assign(json.nodes[0], { mesh: '0' }),
    ],
    'an accessor past its view': ['more data than it has', (json) => Object.assign(json.accessors[0], { count: 25 })],
    'a long list of extensions': [
      'extensionsUsed',
      (json) => Object.assign(json, { extensionsUsed: times(999, String) }),
    ],
    'no scene': ['has no scene', (json) => Object.assign(json, { scenes: [] })],
  };

  test.each(Object.keys(hostile))('a small file is refused for %s', async (name) => {
    const [words, change] = hostile[name];
    const refusal = await refusalOf(() => checkFile(boxWith(change), 'box.glb'));
    expect(refusal).toMatch(/^(size|content): .*"box\.glb"/);
    expect(refusal).toContain(words);
  });

  test.each(['bufferViews', 'accessors'])('%s that overlap each count', async (list) => {
    const { json, bin } = boxParts();
    json.buffers[0].byteLength = 1e6;
    json.bufferViews.push({ buffer: 0, byteLength: 1e6 });
    zeros(json, 80_000, { bufferView: 4 });
    json[list].push(...times(200, () => json[list].at(-1)));
    const glb = glbOf(json, Buffer.concat([bin], 1e6));
    expect(await refusalOf(() => checkFile(glb, 'box.glb'))).toMatch(/^size: "box.glb", unpacked, takes/);
  });

  test('textures that sample a picture alike share it, and only the main scene’s triangles count', async () => {
    const glb = boxWith(
      (json) => {
        json.samplers = times(50, () => ({ wrapS: 10497 }));
        json.textures = times(50, (sampler) => ({ source: 0, sampler }));
        json.scenes = [{ nodes: [0] }, { nodes: [1, 2] }];
        json.scene = 1;
      },
      { picture: png(4, 4), nodes: times(3, () => ({})) },
    );
    expect(await checkFile(glb, 'kit.glb')).toMatchObject({
      triangles: 24,
      weight: { pixels: 16, vertices: 72, nodes: 3 },
    });
  });
});
