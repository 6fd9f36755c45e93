import '../../support/node-navigator.js';
import { Spritesheet, Texture, TextureSource } from 'pixi.js';
import { expect, test } from 'vitest';
import { planImport } from '../../../src/assets/files/plan-import';
import { boxGlb, boxParts, givenFiles, png, refusalOf } from '../../support/asset-files.js';

const { bin } = boxParts();

function gltfNaming(buffer, ...images) {
  const { json } = boxParts();
  json.buffers[0].uri = buffer;
  return JSON.stringify({ ...json, images: images.map((uri) => ({ uri })) }, null, 2);
}

const frames = {
  'hero.png': { frame: { x: 0, y: 0, w: 4, h: 6 }, trimmed: false, sourceSize: { w: 9, h: 9 } },
  'sword.png': { frame: { x: 4, y: 0, w: 2, h: 12 }, rotated: true },
  'coin.png': { frame: { x: 4.5, y: 2, w: 3, h: 3 }, spriteSourceSize: { x: 1, y: 2 }, sourceSize: { w: 8, h: 8 } },
};
const atlasOf = (given = frames) => JSON.stringify({ frames: given, meta: { image: 'sheet.png' } }, null, 2);

async function plan(files) {
  const { jobs, others } = await planImport(givenFiles(files));
  return { jobs: jobs.map(({ path }) => path), others: others.map(({ path }) => path) };
}

async function prepareFirst(files) {
  const { jobs } = await planImport(givenFiles(files));
  return jobs[0].prepare();
}

test('each asset gets a job, but not what a model or an atlas takes in', async () => {
  const files = {
    'kit/sheet.png': png(16, 8),
    'kit/box.GLTF': gltfNaming('box.bin', 'wood.png'),
    'kit/box.bin': bin,
    'kit/wood.png': png(),
    'kit/wall.gltf.glb': boxGlb(),
    'kit/sheet.json': atlasOf(),
    ...Object.fromEntries(
      ['a.JPEG', 'a.woff2', 'a.ogg', 'a.svg', 'a.fbx', 'spare.bin', 'png'].map((name) => [name, '']),
    ),
    'level.json': '{ "frames": 3, "meta": {} }',
    'kit/._wall.gltf.glb': '',
    '.DS_Store': '',
  };
  expect(await plan(files)).toEqual({
    jobs: ['kit/box.GLTF', 'kit/wall.gltf.glb', 'kit/sheet.json', 'a.JPEG', 'a.woff2', 'a.ogg'],
    others: ['a.svg', 'a.fbx', 'spare.bin', 'png', 'level.json'],
  });
});

test.each([
  ['my%20w%C3%B6od.png', 'kit/models/my wöod.png'.normalize('NFD')],
  ['100%.png', 'kit/models/100%.png'],
  ['a%20b.png', 'kit/models/a%20b.png'],
  ['..\\Textures\\WOOD.png', 'kit/textures/wood.png'],
  ['./wood.png?v=2', 'kit/models/wood.png'],
])('the URI %s finds %s, and not its namesake elsewhere', async (uri, path) => {
  const namesake = `elsewhere/${path.split('/').at(-1)}`;
  const files = {
    'kit/models/box.gltf': gltfNaming('box.bin', uri),
    'box.bin': bin,
    [namesake]: png(1, 1),
    [path]: png(3, 3),
  };
  expect((await prepareFirst(files)).file.weight.pixels).toBe(9);
  expect((await plan(files)).jobs).toEqual(['kit/models/box.gltf', namesake]);
});

test('a bare name finds a file only if no other has it', async () => {
  const files = { 'box.gltf': gltfNaming('box.bin', 'C:\\Art\\wood.png'), 'box.bin': bin, 'a/wood.png': png() };
  expect((await prepareFirst(files)).file.missing).toEqual([]);
  expect((await prepareFirst({ ...files, 'b/wood.png': png() })).file.missing).toEqual(['C:\\Art\\wood.png']);
});

test('a byte-order mark and Windows line ends change nothing', async () => {
  const fromWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const [name, text] of [
    ['box.gltf', gltfNaming('box.bin')],
    ['sheet.json', atlasOf()],
  ]) {
    const withText = (content) => prepareFirst({ [name]: content, 'box.bin': bin, 'sheet.png': png(16, 8) });
    expect(await withText(fromWindows(text))).toEqual(await withText(text));
  }
});

test('an atlas, as a hash or as a list, has the frames that PixiJS gives it', async () => {
  const texture = new Texture({ source: new TextureSource({ width: 16, height: 8 }) });
  const textures = await new Spritesheet(texture, JSON.parse(atlasOf())).parse();
  const expected = Object.entries(textures).map(([name, { frame, rotate, trim, orig }]) => [
    name,
    {
      box: [frame.x, frame.y, ...(rotate ? [frame.height, frame.width] : [frame.width, frame.height])],
      ...(rotate && { turned: true }),
      ...(trim && { trim: [trim.x, trim.y, orig.width, orig.height] }),
    },
  ]);
  const list = Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }));
  for (const given of [frames, list]) {
    const prepared = await prepareFirst({ 'sheet.json': atlasOf(given), 'sheet.png': png(16, 8) });
    expect([prepared.file.size, [...prepared.frames]]).toEqual([[16, 8], expected]);
  }
});

test.each([
  ['The frame "sword.png" in "sheet.json" lies outside "sheet.png", which is 15 × 12 pixels', atlasOf(), png(15, 12)],
  ['The frame "a" in "sheet.json" has no proper place', atlasOf({ a: { frame: { x: -1, y: 0, w: 1, h: 1 } } }), png()],
  ['is there twice', atlasOf([0, 1].map(() => ({ filename: 'a', ...frames['hero.png'] }))), png(16, 8)],
  ['"sheet.json" is damaged', atlasOf().slice(0, -40), png()],
  ['"sheet.json" is saved as UTF-16', Buffer.from(atlasOf(), 'utf16le'), png()],
  ['"sheet.png" is an SVG', atlasOf(), '<svg/>'],
  ['as its image, which is a model', atlasOf(), boxGlb()],
  ['"sheet.json" needs "sheet.png", which wasn’t given', atlasOf(), undefined],
])('an atlas is refused: %s', async (words, atlas, image) => {
  expect(await refusalOf(() => prepareFirst({ 'sheet.json': atlas, ...(image && { 'sheet.png': image }) }))).toContain(
    words,
  );
});

test('a file that is damaged, gone or too large fails only its own job, and one too large isn’t read', async () => {
  const { jobs } = await planImport([
    ...givenFiles({ 'cut.glb': boxGlb().subarray(0, 99), 'sound.glb': boxGlb() }),
    { path: 'gone.glb', size: 9, read: () => Promise.reject(new DOMException('It has moved.')) },
    { path: 'huge.glb', size: 3e9, read: () => expect.unreachable() },
  ]);
  expect(await Promise.all(jobs.map((job) => refusalOf(job.prepare)))).toEqual([
    expect.stringContaining('content: "cut.glb" is damaged'),
    'no refusal',
    'content: "gone.glb" can’t be read: It has moved.',
    'size: "huge.glb" takes 3,000 MB, and may take 100 MB.',
  ]);
});

test('planning reads each model once, one at a time, and none of the side files', async () => {
  const names = Array.from({ length: 500 }, (_, index) => `box${index}`);
  const given = givenFiles(
    Object.fromEntries(
      names.flatMap((name) => [
        [`${name}.gltf`, gltfNaming(`${name}.bin`)],
        [`${name}.bin`, bin],
      ]),
    ),
  );
  const log = [];
  const watched = given.map((file) => ({
    ...file,
    read() {
      log.push(file.path);
      return file.read().finally(() => log.push('done'));
    },
  }));
  const { jobs, others } = await planImport(watched);
  expect([jobs.length, others, log]).toEqual([500, [], names.flatMap((name) => [`${name}.gltf`, 'done'])]);
});
