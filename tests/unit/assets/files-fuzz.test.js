import fc from 'fast-check';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkFile } from '../../../src/assets/files/check-file';
import { readDracoHeader } from '../../../src/assets/files/draco-header';
import { withoutPictures } from '../../../src/assets/files/glb';
import { planImport } from '../../../src/assets/files/plan-import';
import { openZip, writeZip } from '../../../src/assets/files/zip';
import { MidplayError } from '../../../src/document/problem';
import {
  boxGlb,
  boxParts,
  bytesOf,
  givenFiles,
  glbOf,
  jpegHeader,
  jsonOfGlb,
  ktx2Header,
  png,
  webpHeader,
  zipOf,
} from '../../support/asset-files.js';
import { holds } from '../../support/property.js';

/** Counts spread evenly, where fast-check would favour the first few. */
const anywhere = fc.noBias(fc.nat(1e6));

/** These bytes with a few changed, and at times cut short. */
function mutated(bytes) {
  const value = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, 0x30, 0x39));
  const changes = fc.array(fc.tuple(anywhere, value), { minLength: 1, maxLength: 3 });
  return fc.tuple(changes, fc.option(anywhere, { freq: 2 }), fc.boolean()).map(([edits, cut, mayCut]) => {
    const copy = bytesOf(bytes);
    for (const [at, byte] of edits) copy[at % copy.length] = byte;
    return cut !== null && mayCut ? copy.subarray(0, cut % copy.length) : copy;
  });
}

/** This JSON with a few of its values changed or gone. */
function misshapen(json) {
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
      : [];
  const paths = pathsIn(json);
  const odd = fc.constantFrom(undefined, null, -1, 0.5, 1e9, 2 ** 53, '0', '', 'length', true, [], {}, [0, 0], [null], {
    source: 0,
  });
  const changes = fc.array(fc.tuple(anywhere, fc.oneof(odd, fc.nat(8))), { minLength: 1, maxLength: 3 });
  return changes.map((edits) => {
    const copy = structuredClone(json);
    for (const [which, value] of edits) {
      const path = paths[which % paths.length];
      const owner = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
      if (typeof owner === 'object' && owner !== null) owner[path.at(-1)] = structuredClone(value);
    }
    return copy;
  });
}

/** Each input is read or refused for a cause, and a fair share go each way. `verify` gets what was read. */
async function fuzz(inputs, read, verify = () => {}, runs = 1000) {
  const counts = { read: 0, refused: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    let result;
    try {
      result = await read(input);
    } catch (error) {
      // "Can't be read" is the last resort, for an error that no check foresaw.
      const isForeseen = error instanceof MidplayError && !error.message.includes('can’t be read');
      if (!isForeseen || !['size', 'content'].includes(error.code)) throw error;
      counts.refused++;
      return;
    }
    counts.read++;
    await verify(result);
  });
  await holds(property, runs);
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(runs / 20);
}

function richModel() {
  const { json, bin } = boxParts({ picture: png(), nodes: [{ name: 'a', offset: [1, 0, 0] }, { name: 'b' }] });
  const sparse = { count: 2, indices: { bufferView: 3, componentType: 5123 }, values: { bufferView: 0 } };
  const morph = json.accessors.push({ componentType: 5126, type: 'VEC3', count: 24, sparse }) - 1;
  const keys = json.accessors.push({ componentType: 5126, type: 'SCALAR', count: 24 }) - 1;
  json.meshes[0].primitives[0].targets = [{ POSITION: morph }];
  json.nodes[1].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } };
  json.nodes.push({ children: [0], camera: 0 }, { mesh: 0, skin: 0, weights: [1] });
  json.images.push({ uri: 'absent.png' });
  json.textures.push({ source: 1, sampler: 0, extensions: { EXT_texture_webp: { source: 0 } } });
  Object.assign(json, {
    scenes: [{ nodes: [1, 2, 3] }, { nodes: [2] }],
    samplers: [{ wrapS: 33071 }],
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 1 } }],
    skins: [{ joints: [2] }],
    animations: [
      { samplers: [{ input: keys, output: 0 }], channels: [{ sampler: 0, target: { node: 0, path: 'scale' } }] },
    ],
  });
  return { json, bin };
}

async function expectSettled({ bytes }) {
  expect((await checkFile(bytes, 'again', { isStrict: true })).bytes).toBe(bytes);
}

test('a zip with wrong bytes gives the files that were put in, or a refusal', async () => {
  const texts = { 'mod/mod.json': '{ "name": "Night" }'.repeat(9), 'mod/assets/tür.txt': 'door' };
  const written = await writeZip(new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)])));
  await fuzz(
    fc.oneof(mutated(zipOf(texts, { mtime: '2020-01-01' })), mutated(written)),
    (zip) => Promise.all(openZip(zip, { entries: 5, megabytes: 1 }).map((file) => file.read())),
    (files) => {
      for (const bytes of files) expect(Object.values(texts)).toContain(Buffer.from(bytes).toString());
    },
    3000,
  );
});

test.each([
  ['PNG', png(4, 4)],
  ['JPEG', jpegHeader(40, 30, 6)],
  ['WebP', webpHeader(40, 30)],
  ['WOFF', bytesOf('wOFF'.padEnd(64, '\0'))],
  ['MP3', bytesOf([...bytesOf('ID3\x03\0\0\0\0\0\x04text'), 0xff, 0xfb, 0x90, 0])],
  ['GLB', boxGlb({ picture: png() })],
  ['.gltf', bytesOf('{"asset":{"version":"2.0"},"scenes":[{"name":"A long name, which any letter may be part of"}]}')],
])('a %s with wrong bytes is read or refused', (_, bytes) =>
  fuzz(mutated(bytes), (input) => checkFile(input, 'file'), expectSettled),
);

test('a KTX2 with wrong bytes is read or refused', () =>
  fuzz(mutated(ktx2Header(8, 8)), (picture) => checkFile(boxGlb({ picture }), 'file'), expectSettled));

test('a Draco header with wrong bytes gives counts or nothing', () => {
  const header = bytesOf([...bytesOf('DRACO'), 2, 2, 1, 1, 0, 128, 1, 0, 1, 1, 97, 1, 98, 0, 0, 0, 0, 8, 12]);
  expect(readDracoHeader(header)).toEqual({ points: 8, faces: 12 });
  holds(
    fc.property(mutated(header), (bytes) => Object.values(readDracoHeader(bytes) ?? {}).every(Number.isSafeInteger)),
    1000,
  );
});

test('a model with wrong values is refused, or three fetches nothing and builds no more than it weighs', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('Nothing may be fetched.'));
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const { json, bin } = richModel();
  let loaded = 0;

  async function verify(file) {
    await expectSettled(file);
    expect(JSON.stringify(jsonOfGlb(file.bytes))).not.toContain('"uri":"');
    const gltf = await new GLTFLoader()
      .parseAsync(bytesOf(withoutPictures(file.bytes)).buffer, '')
      .catch(() => undefined);
    if (!gltf) return;
    loaded++;
    const meshes = gltf.scenes.flatMap((scene) => scene.getObjectsByProperty('isMesh', true));
    const sum = (measure) => meshes.reduce((total, mesh) => total + measure(mesh) * (mesh.count ?? 1), 0);
    expect(sum(() => 1)).toBeLessThanOrEqual(file.weight.nodes);
    expect(sum(({ geometry }) => geometry.attributes.position?.count ?? 0)).toBeLessThanOrEqual(file.weight.vertices);
  }
  await fuzz(misshapen(json), (changed) => checkFile(glbOf(changed, bin), 'file'), verify, 3000);
  expect([loaded > 200, fetched.mock.calls]).toEqual([true, []]);
});

test('an atlas with wrong values or bytes is refused, or has every frame on its image', async () => {
  const frame = {
    frame: { x: 1, y: 1, w: 4, h: 6 },
    rotated: true,
    spriteSourceSize: { x: 1, y: 2 },
    sourceSize: { w: 8, h: 8 },
  };
  const atlas = {
    frames: [
      { filename: 'a', ...frame },
      { filename: 'b', ...structuredClone(frame) },
    ],
    meta: { image: 'a.png' },
  };
  const image = png(8, 6);
  await fuzz(
    fc.oneof(misshapen(atlas).map(JSON.stringify), mutated(bytesOf(JSON.stringify(atlas)))),
    async (content) => (await planImport(givenFiles({ 'a.json': content, 'a.png': image }))).jobs[0].prepare(),
    ({ frames = new Map() }) => {
      for (const { box, turned } of frames.values()) {
        const [x, y, width, height] = turned ? [box[0], box[1], box[3], box[2]] : box;
        expect([x >= 0, y >= 0, x + width <= 8, y + height <= 6]).not.toContain(false);
      }
    },
  );
});
