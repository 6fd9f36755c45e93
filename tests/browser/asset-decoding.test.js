import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { BufferAttribute, IcosahedronGeometry, SphereGeometry, TorusKnotGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { bytesOf, glbOf, jsonOfGlb, png } from '../support/asset-files.js';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { button } from '../support/editor.js';
import { block, iconFont, ktx2, modelGlb, wav } from '../support/encoded-files.js';
import { describeReference, referencePath } from '../support/reference.js';

const openPlain = useBrowser();
const openWithWebGpu = useBrowser(webGpuArgs);

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const roughly = (color) => color.map((part) => expect.closeTo(part, -1.3));
const unitBlock = [-0.5, 0, -0.5, 0.5, 1, 0.5];
const green = [0, 200, 0];
const crate = (options) => modelGlb([{ name: 'Crate', geometry: block() }], options);
const ball = () => new SphereGeometry(0.5, 48, 32).translate(0, 0.5, 0);

async function start({ peers = 'newest', open = openPlain, ...flags } = {}) {
  const libs = `${peers === 'oldest' ? '/tests/oldest' : ''}/node_modules/three/examples/jsm/libs`;
  const game = await open(`asset-decoding.html?${new URLSearchParams({ libs, ...flags })}`, { peers });
  const call = (name, ...given) => game.run((game, [name, given]) => game[name](...given), [name, given]);
  const add = async (bytes, name = 'model.glb') => call('add', base64(await bytes), name);
  return {
    run: (script, argument) => game.run(script, argument),
    add,
    ...Object.fromEntries(
      ['set', 'put', 'draw', 'boundsOf', 'framesByPixi'].map((name) => [name, call.bind(null, name)]),
    ),
    click: (name) => game.click(button(game, name)),
    async drop(files) {
      await call('drop', files);
      await expect.poll(() => game.frame().then(() => game.page.getByText(/^Imported /).count())).toBeGreaterThan(0);
    },
    async place(bytes) {
      const id = await add(bytes);
      await call('put', { props: { one: { prefab: id } } });
      return id;
    },
    /** Its code and its message. It checks that the level was left as it was. */
    async refusalOf(bytes, name = 'model.glb') {
      const before = await game.save();
      const refusal = await game.run(
        ({ add }, given) => add(...given).catch(({ code, message }) => `${code}: ${message}`),
        [base64(await bytes), name],
      );
      expect(await game.save()).toBe(before);
      return refusal;
    },
    problems: () => game.run(({ midplay }) => midplay.problems.map(({ message }) => message)),
    colliders: () => game.run(({ solids }) => [...solids].map((each) => JSON.stringify(each)).sort()),
  };
}

/** The same GLB, with the bytes of one buffer view changed in place. */
function withView(glb, viewOf, change) {
  const json = jsonOfGlb(glb);
  const bin = glb.slice(28 + Buffer.from(glb).readUInt32LE(12));
  const { byteOffset = 0, byteLength } = json.bufferViews[viewOf(json)];
  change(bin.subarray(byteOffset, byteOffset + byteLength));
  return glbOf(json, bin);
}

/** A block that one bone lifts by 2. */
function figure(joint = 0) {
  const geometry = block();
  const firstOfFour = (List, value) =>
    new BufferAttribute(
      List.from({ length: 96 }, (_, at) => (at % 4 ? 0 : value)),
      4,
    );
  geometry.setAttribute('skinIndex', firstOfFour(Uint16Array, joint));
  geometry.setAttribute('skinWeight', firstOfFour(Float32Array, 1));
  return modelGlb([
    {
      name: 'Rig',
      children: [
        { name: 'Hip', translation: [0, 2, 0] },
        { name: 'Body', geometry, bone: 'Hip' },
      ],
    },
  ]);
}

describe.each(['newest', 'oldest'])('with the %s three.js and PixiJS', (peers) => {
  test.each([
    ['Meshopt, with no loader of the game’s', {}, 'meshopt'],
    ['Meshopt, with a loader that lacks it', { decoders: '' }, 'meshopt'],
    ['Meshopt, by the game’s loader', { decoders: 'meshopt' }, 'meshopt'],
    ['Draco, by the game’s loader', { decoders: 'draco' }, 'draco'],
  ])('%s', async (_, flags, packing) => {
    const game = await start({ peers, ...flags });
    const id = await game.place(crate({ packing, picture: [png(4, 4, green), 'image/png'] }));
    expect([await game.boundsOf(id), await game.problems()]).toEqual([unitBlock, []]);
    expect(await game.draw(3)).toEqual({ color: roughly(green), triangles: 12 });
  });

  test('KTX2, by the game’s loader, in a Draco file', async () => {
    const game = await start({ peers, decoders: 'draco,ktx2' });
    await game.place(crate({ packing: 'draco', picture: [ktx2(green), 'image/ktx2'] }));
    expect(await game.draw(3)).toEqual({ color: roughly(green), triangles: 12 });
  });

  test('a model whose picture is corrupt is refused, and says so', async () => {
    const game = await start({ peers });
    const picture = png(16, 16, green);
    picture.fill(255, Buffer.from(picture).indexOf('IDAT') + 4, picture.length - 16);
    expect(await game.refusalOf(crate({ picture: [picture, 'image/png'] }))).toBe(
      'content: model.glb is damaged: a picture in it can’t be decoded.',
    );
    expect(await game.refusalOf(picture, 'wall.png')).toMatch(/^content: wall.png is damaged/);
  });

  test('an atlas’s frames are, pixel for pixel, what PixiJS shows of them', async () => {
    const game = await start({ peers });
    const image = new PNG({ width: 16, height: 16 });
    for (let at = 0; at < 256; at++) image.data.set([(at % 16) * 16, (at >> 4) * 16, 255 - at, 255], at * 4);
    const picture = base64(PNG.sync.write(image));
    const trim = { trimmed: true, spriteSourceSize: { x: 1, y: 3, w: 5, h: 3 }, sourceSize: { w: 9, h: 7 } };
    const frames = {
      plain: { frame: { x: 1, y: 1, w: 5, h: 3 } },
      turned: { frame: { x: 8, y: 1, w: 5, h: 3 }, rotated: true },
      trimmed: { frame: { x: 1, y: 8, w: 5, h: 3 }, ...trim },
      both: { frame: { x: 9, y: 9, w: 5, h: 3 }, rotated: true, ...trim },
    };
    const atlas = { frames, meta: { image: 'sheet.png', scale: 1 } };
    await game.drop({ 'sheet.png': picture, 'sheet.json': base64(JSON.stringify(atlas)) });
    const ours = await game.run(async ({ library, parts, pixelsOf }) =>
      Object.fromEntries((await parts()).map(([name, id]) => [name, pixelsOf(library.find('image', id).canvas)])),
    );
    expect(Object.keys(ours).sort()).toEqual(Object.keys(frames).sort());
    expect(ours).toEqual(await game.framesByPixi(atlas, picture));
  });

  test('a skinned model stands as its bones pose it, and takes its settings', async () => {
    const game = await start({ peers });
    const id = await game.place(figure());
    expect([await game.boundsOf(id), (await game.draw(3)).color]).toEqual([
      [-0.5, 2, -0.5, 0.5, 3, 0.5],
      [0, 0, 0],
    ]);
    await game.set(id, { pivot: 'foot', scale: 2, levels: 1 });
    expect(await game.boundsOf(id)).toEqual([-1, 0, -1, 1, 2, 1]);
    expect(await game.draw(3)).toEqual({ color: roughly([255, 255, 255]), triangles: 12 });
  });

  test.each([
    ['smooth', ball],
    ['flat-shaded', () => Object.assign(new IcosahedronGeometry(0.5, 11).translate(0, 0.5, 0), { isFlat: true })],
  ])('a %s mesh has fewer triangles from further off, and the same collider', async (_, make) => {
    const geometry = make();
    if (geometry.isFlat) geometry.computeVertexNormals();
    const game = await start({ peers });
    const id = await game.place(modelGlb([{ name: 'Ball', geometry }]));
    await game.set(id, { collider: 'mesh' });
    const [{ triangles }, colliders] = [await game.draw(3), await game.colliders()];
    await game.set(id, { levels: 2, levelDistance: 10 });
    const [near, middle, far] = [await game.draw(3), await game.draw(15), await game.draw(40)];
    expect(near.triangles).toBe(triangles);
    expect(middle.triangles).toBeLessThan(triangles / 2);
    expect(far.triangles).toBeLessThan(middle.triangles / 2);
    expect(far.triangles).toBeGreaterThan(0);
    expect(middle.color).toEqual(roughly([255, 255, 255]));
    expect([colliders.length, await game.colliders()]).toEqual([1, colliders]);
  });
});

test('WebGPURenderer draws a Draco model with a KTX2 picture, and its simpler level', async () => {
  const game = await start({ open: openWithWebGpu, webgpu: '', decoders: 'draco,ktx2' });
  const picture = [ktx2(green), 'image/ktx2'];
  const id = await game.place(modelGlb([{ name: 'Ball', geometry: ball() }], { packing: 'draco', picture }));
  await game.set(id, { levels: 1, levelDistance: 5 });
  const [near, far] = [await game.draw(3), await game.draw(8)];
  expect([near.color, far.color]).toEqual([roughly(green), roughly(green)]);
  expect(far.triangles).toBeLessThan(near.triangles / 2);
});

test.each([{}, { decoders: 'meshopt' }])('a missing decoder is named, with its remedy: %j', async (flags) => {
  const game = await start(flags);
  expect(await game.refusalOf(crate({ packing: 'draco' }))).toMatch(
    /^requirement: model.glb .* Draco, .*setDRACOLoader/,
  );
  const picture = [ktx2(green), 'image/ktx2'];
  expect(await game.refusalOf(crate({ picture }))).toMatch(/^requirement: model.glb .* KTX2, .*setKTX2Loader/);
});

test('a garbled Draco mesh, and a decoder whose files aren’t there, are refused in words', async () => {
  const glb = await modelGlb([{ geometry: ball() }], { packing: 'draco' });
  const viewOf = ({ meshes }) => meshes[0].primitives[0].extensions.KHR_draco_mesh_compression.bufferView;
  const game = await start({ decoders: 'draco' });
  expect(await game.refusalOf(withView(glb, viewOf, (view) => view.fill(255, 40)))).toMatch(
    /says “THREE.DRACOLoader: /,
  );
  const lost = await start({ decoders: 'draco', libs: '/nowhere' });
  expect(await lost.refusalOf(glb)).toMatch(/404.*Draco decoder isn’t set up/);
});

test.each(['jpeg', 'webp'])('a %s is decoded, alone and in a model', async (format) => {
  const game = await start();
  const type = `image/${format}`;
  const address = await game.run((_, type) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 12, height: 6 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#00c800' }).fillRect(0, 0, 12, 6);
    return canvas.toDataURL(type);
  }, type);
  const bytes = bytesOf(Buffer.from(address.replace(`data:${type};base64,`, ''), 'base64'));
  const id = await game.add(bytes, `moss.${format}`);
  const { width, height, data } = await game.run(
    ({ library, pixelsOf }, id) => pixelsOf(library.find('image', id).canvas),
    id,
  );
  expect([width, height, data.slice(0, 4)]).toEqual([12, 6, roughly([...green, 255])]);
  await game.place(crate({ picture: [bytes, type] }));
  expect((await game.draw(3)).color).toEqual(roughly(green));
});

test('a font sets text, leaves the page with its asset, and is refused if it is garbled', async () => {
  const font = iconFont();
  const game = await start();
  const id = await game.add(font, 'icons.ttf');
  const seen = await game.run(({ library, midplay }, id) => {
    const context = document.createElement('canvas').getContext('2d');
    const widthIn = (family) => Object.assign(context, { font: `100px ${family}` }).measureText('\uea60').width;
    const widths = [widthIn(library.find('font', id)), widthIn('serif')];
    midplay.document.undo();
    for (let frame = 0; frame < 2; frame++) midplay.update(0);
    return { widths, fonts: document.fonts.size };
  }, id);
  expect(seen).toEqual({ widths: [expect.closeTo(100), expect.not.closeTo(100)], fonts: 0 });
  expect(await game.refusalOf(font.fill(255, 400), 'torn.ttf')).toMatch(/^content: torn.ttf is damaged/);
});

test('a WAV gives its samples', async () => {
  const game = await start();
  const id = await game.add(wav(Array.from({ length: 4800 }, (_, at) => at / 4800)), 'rise.wav');
  const heard = await game.run(({ library }, id) => {
    const sound = library.find('sound', id);
    return [sound.duration, sound.getChannelData(0)[2400]];
  }, id);
  expect(heard).toEqual([expect.closeTo(0.1, 3), expect.closeTo(0.5, 3)]);
});

test('scale, up axis and pivot stand a model, in any mix', async () => {
  const game = await start();
  const id = await game.place(modelGlb([{ name: 'Slab', geometry: block(2, 4, 6), translation: [3, 1, 5] }]));
  for (const [settings, bounds] of [
    [{}, [2, 1, 2, 4, 5, 8]],
    [{ scale: 0.5 }, [1, 0.5, 1, 2, 2.5, 4]],
    [{ up: 'z' }, [2, 2, -5, 4, 8, -1]],
    [{ up: 'x' }, [-5, 2, 2, -1, 4, 8]],
    [{ pivot: 'foot' }, [-1, 0, -3, 1, 4, 3]],
    [{ pivot: 'centre' }, [-1, -2, -3, 1, 2, 3]],
    [{ scale: 2, up: 'z', pivot: 'foot' }, [-2, 0, -4, 2, 12, 4]],
  ]) {
    await game.set(id, { scale: 1, up: 'y', pivot: 'file', ...settings });
    expect([settings, await game.boundsOf(id)]).toEqual([settings, bounds]);
  }
  await game.set(id, { drawDistance: 50 });
  expect([(await game.draw(30)).triangles, (await game.draw(80)).triangles]).toEqual([12, 0]);
});

describe('a kit’s pieces each stand on their own foot', () => {
  const pieces = () => [
    { name: 'Wall.001', geometry: block(4, 3, 1), translation: [10, 0, 0] },
    { name: 'Post', geometry: block(1, 2, 1), translation: [0, 0, 7] },
  ];
  const wrapped = (pose) => [
    { name: 'Sketchfab_model', ...pose, children: [{ name: 'RootNode', children: pieces() }] },
  ];
  const upright = { 'Wall.001': [-2, 0, -0.5, 2, 3, 0.5], Post: [-0.5, 0, -0.5, 0.5, 2, 0.5] };
  const turned = { 'Wall.001': [-1, 0, -4, 1, 6, 4], Post: [-1, 0, -1, 1, 4, 1] };
  const baked = pieces().map(({ name, geometry, translation }) => ({
    name,
    geometry: geometry.translate(...translation),
  }));

  test.each([
    ['side by side', pieces(), undefined, upright],
    [
      'under roots that turn and scale them',
      wrapped({ scale: [2, 2, 2], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] }),
      undefined,
      turned,
    ],
    ['with their places in their vertices', baked, undefined, upright],
    ['quantized, under roots', wrapped(), 'quantized', upright],
    [
      'quantized, each inside an empty',
      pieces().map(({ geometry, ...node }) => ({ ...node, children: [{ geometry }] })),
      'quantized',
      upright,
    ],
  ])('%s', async (_, nodes, packing, bounds) => {
    const game = await start();
    await game.drop({ 'kit.glb': base64(await modelGlb(nodes, { packing })) });
    await game.click('Split into 2 pieces');
    const found = await game.run(async ({ parts, boundsOf }) =>
      Object.fromEntries((await parts()).map(([name, id]) => [name, boundsOf(id)])),
    );
    expect(found).toEqual(bounds);
  });
});

test('with simpler levels, a room keeps its doors and its solids, and draws no marker', async () => {
  const door = (name, z, rotation) => [
    { name: `socket:${name}`, geometry: ball(), translation: [0, 0, z], rotation },
    { name: `closed:${name}`, geometry: ball(), translation: [0, 0, z] },
  ];
  const game = await start();
  const id = await game.add(
    modelGlb([
      { name: 'Dome', geometry: ball() },
      { name: 'solid:dome', geometry: ball() },
      { name: 'box:all', geometry: ball(), scale: [4, 4, 4] },
      ...door('south', 2),
      ...door('north', -2, [0, 1, 0, 0]),
    ]),
  );
  await game.put({ rooms: { a: { prefab: id }, b: { prefab: id, position: [0, 0, -4] } } });
  const look = async () => [(await game.draw(8)).triangles, await game.colliders(), await game.problems()];
  const before = await look();
  // Two domes, and the two doors that lead nowhere.
  expect(before).toEqual([(4 * ball().index.count) / 3, expect.objectContaining({ length: 4 }), []]);
  await game.set(id, { levels: 2, levelDistance: 20 });
  expect(await look()).toEqual(before);
  expect((await game.draw(35)).triangles).toBeLessThan(before[0] / 2);
});

test('a large mesh, which is simplified in patches, stays closed whatever the order of its triangles', async () => {
  const geometry = new TorusKnotGeometry(1, 0.3, 600, 50);
  const corners = geometry.index.array.slice();
  const count = corners.length / 3;
  for (let at = 0; at < count; at++)
    geometry.index.set(corners.subarray(at * 3, at * 3 + 3), ((at * 7919) % count) * 3);
  // Its seams are closed only to within rounding.
  geometry.attributes.position.set(geometry.attributes.position.array.map((at) => Math.round(at * 1e4) / 1e4 + 0));
  const game = await start();
  const id = await game.add(modelGlb([{ geometry }]));
  await game.set(id, { levels: 2 });
  const levels = await game.run(({ library }, id) => {
    const meshes = library.find('model', id).object.getObjectsByProperty('isMesh', true);
    return meshes.map(({ geometry: { index, attributes } }) => {
      const pointOf = (corner) => [0, 1, 2].map((axis) => attributes.position.getComponent(index.getX(corner), axis));
      const edges = Array.from(index.array, (_, at) => [pointOf(at), pointOf(at % 3 === 2 ? at - 2 : at + 1)]);
      const all = new Set(edges.map(String));
      return { triangles: index.count / 3, openEdges: edges.filter(([a, b]) => !all.has(String([b, a]))).length };
    });
  }, id);
  expect(levels.map(({ openEdges }) => openEdges)).toEqual([0, 0, 0]);
  expect(levels[2].triangles).toBeLessThan(count / 5);
});

describe('a stranger’s model', () => {
  const changed = (change, options) => {
    const geometry = block();
    change(geometry);
    return modelGlb([{ geometry }], options);
  };
  const vertexAt = (x) => changed(({ attributes }) => attributes.position.setX(3, x));
  const strayIndex = ({ index }) => index.setX(5, 24);

  test('is refused for what would break picking or physics', async () => {
    const game = await start();
    const positionsOf = ({ accessors, meshes }) => accessors[meshes[0].primitives[0].attributes.POSITION].bufferView;
    // After it is written, so that the bounds in its header still look sound.
    const hidden = async (x) =>
      withView(await crate(), positionsOf, (view) => Buffer.from(view.buffer, view.byteOffset).writeFloatLE(x));
    const vast = { scale: [1e30, 1e30, 1e30] };
    for (const [bytes, fault] of [
      [changed(strayIndex), 'a mesh names a vertex that it doesn’t have'],
      [changed(strayIndex, { packing: 'meshopt' }), 'a mesh names a vertex that it doesn’t have'],
      [changed((geometry) => geometry.setIndex([0, 1, 2, 3])), 'a mesh is cut short'],
      [hidden(NaN), 'it has a vertex that is nowhere'],
      [hidden(Infinity), 'it has a vertex that is nowhere'],
      [vertexAt(1e30), 'it has a vertex that is nowhere'],
      [modelGlb([{ ...vast, children: [{ ...vast, geometry: block() }] }]), 'it has an object that is nowhere'],
      [figure(7), 'a skin names a bone that it doesn’t have'],
    ]) {
      expect(await game.refusalOf(bytes)).toBe(`content: model.glb is damaged: ${fault}. Export it again.`);
    }
  });

  test('keeps its four brightest lamps and what hangs on the rest, and no sun or camera', async () => {
    const game = await start();
    const lamps = Array.from({ length: 30 }, (_, at) => ({ light: [at % 2 ? 'point' : 'spot', at] }));
    const sun = { light: ['directional', 99], translation: [0, 1, 0], children: [{ geometry: block() }] };
    const id = await game.place(modelGlb([sun, { isCamera: true }, ...lamps]));
    const kept = await game.run(({ library, scene }, id) => {
      const having = (flag, top) => top.getObjectsByProperty(flag, true);
      const { object } = library.find('model', id);
      return {
        lamps: having('isLight', object).map(({ intensity }) => intensity),
        others: [...having('isCamera', object), ...having('isDirectionalLight', scene)].length,
      };
    }, id);
    expect(kept).toEqual({ lamps: [26, 27, 28, 29], others: 0 });
    expect(await game.boundsOf(id)).toEqual([-0.5, 1, -0.5, 0.5, 2, 0.5]);
  });

  test.each(['itself', 'a prefab that holds it'])(
    'of many meshes weighs on the budget by them, placed as %s',
    async (way) => {
      const game = await start();
      const geometry = block();
      const id = await game.add(
        modelGlb(Array.from({ length: 8000 }, (_, x) => ({ geometry, translation: [x, 0, 0] }))),
      );
      const prefab = way === 'itself' ? id : 'held';
      // At 1,000 instances each, a level has room for 1,000 of them.
      const row = (count) => ({
        knots: [0, 100].map((z) => ({ position: [0, 0, z] })),
        rules: { all: { mode: 'count', count, prefabs: [{ id: prefab }] } },
      });
      await game.put({ prefabs: { held: { props: { only: { prefab: id } } } }, curves: { row: row(2) } });
      expect(await game.problems()).toEqual([]);
      await game.put({ curves: { row: row(1001) } });
      expect(await game.problems()).toEqual([expect.stringContaining('1,000,000 instances')]);
    },
  );
});

describeReference('a room from Blender', () => {
  test.each(['room', 'room-two-materials'])('%s.glb has its box, its wall and its doors', async (name) => {
    const game = await start();
    const id = await game.add(readFileSync(referencePath('models', 'exported', `${name}.glb`)));
    await game.put({ rooms: { hall: { prefab: id } } });
    for (const levels of [0, 2]) {
      await game.set(id, { levels });
      const sizes = await game.run(({ building, THREE }) =>
        [...building.boxes(), ...building.colliders()].map(({ bounds }) =>
          bounds.getSize(new THREE.Vector3()).toArray(),
        ),
      );
      expect(sizes).toEqual(
        [
          [8, 3, 8],
          [8, 3, 0.2],
        ].map((size) => size.map((length) => expect.closeTo(length))),
      );
      expect(await game.problems()).toEqual([]);
      expect((await game.draw(20)).triangles).toBeGreaterThan(0);
    }
  });
});
