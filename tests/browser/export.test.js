import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { near } from '../support/curves.js';
import { skipDrawing } from '../support/demo.js';
import { button, find, openEditor, runCommand } from '../support/editor.js';
import { exported, validated, yard } from '../support/export.js';
import { describeReference, referencePath } from '../support/reference.js';

const open = useBrowser();

async function start(records, { access, ...options } = {}) {
  const game = await open('export.html', options);
  await game.run(({ boot }, given) => boot(...given), [records, { access }]);
  await game.frame();
  expect(await game.run(({ midplay }) => midplay.problems.filter(({ code }) => code === 'invalid'))).toEqual([]);
  return game;
}

const propsOf = (prefabs) => ({ props: Object.fromEntries(prefabs.map((prefab) => [prefab, { prefab }])) });
const placeOf = ({ matrix }) => matrix.slice(12, 15);

/** The bounds and the triangles of what the world says it has placed and of the entities, from their vertices. */
function measureWorld({ level, stage, cast, placements, THREE }) {
  stage.updateMatrixWorld(true);
  const bounds = new THREE.Box3();
  let triangles = 0;
  const pickups = cast.all('pickup').map(({ object }) => ({ prefab: 'crate', matrix: object.children[0].matrixWorld }));
  const placed = level.instances().map((each) => ({ ...each, matrix: each.matrix.premultiply(stage.matrixWorld) }));
  for (const { prefab, matrix } of [...placed, ...pickups]) {
    for (const { geometry, matrices } of placements.prefabs.get(prefab).shapes) {
      const { position } = geometry.attributes;
      for (const own of matrices) {
        triangles += geometry.index.count / 3;
        for (let at = 0; at < position.count; at++)
          bounds.expandByPoint(
            new THREE.Vector3().fromBufferAttribute(position, at).applyMatrix4(own).applyMatrix4(matrix),
          );
      }
    }
  }
  return { bounds: [...bounds.min, ...bounds.max], triangles };
}

describe.each(['newest', 'oldest'])('on the %s three.js', (peers) => {
  test('it loads back to the same bounds and triangles, as nodes or instanced, under a parent that has moved', async () => {
    const game = await start({ ...yard, rooms: {} }, { peers });
    await game.run(({ stage }) => stage.translateX(7).rotateY(0.4).scale.setScalar(2));
    const { bounds, triangles } = await game.run(measureWorld);
    for (const instancing of [false, true]) {
      const file = await exported(game, { instancing });
      expect(file).toMatchObject({ bounds: near(bounds, 3), triangles });
      expect(file.json.extensionsRequired).toEqual(instancing ? ['EXT_mesh_gpu_instancing'] : undefined);
      // The crate, the cart's two parts, the figure, the tower, the pebble, the lamp and the fence's slat.
      expect(file.json.meshes).toHaveLength(8);
    }
  });

  test('textures of every source look the same when it is loaded back', async () => {
    const game = await start({}, { peers });
    const signs = await game.run(({ signs }) => signs);
    await game.run(({ boot }, records) => boot(records), propsOf(signs));
    expect((await exported(game)).leftOut).toEqual([]);
    for (const id of signs) {
      const [before, after] = await game.run(
        async ({ midplay, prefabs, exportGlb, propKind: kind, load, colorsOf }, id) => {
          const loaded = await load(await exportGlb(midplay, { selection: [{ kind, id }] }));
          return [prefabs[id].clone(), loaded].map(colorsOf);
        },
        id,
      );
      expect(Math.max(...before.slice(0, 3)), id).toBeGreaterThan(150);
      expect(after, id).toEqual(before.map((byte) => expect.closeTo(byte, -0.8)));
    }
  });

  test('what glTF can’t hold is said, the file stays valid, and the game’s objects stay as they were', async () => {
    const game = await start({}, { peers });
    const oddities = await game.run(({ oddities }) => oddities);
    const records = { ...propsOf([...oddities, 'die', 'figure', 'lost']), entities: { boo: { type: 'ghost' } } };
    await game.run(({ boot }, records) => boot(records), records);
    await game.frame();
    const describePrefabs = ({ prefabs }) =>
      Object.values(prefabs).map((prefab) => {
        const facts = [];
        (prefab.object ?? prefab).traverse(({ geometry, material, parent, visible, layers, matrix }) => {
          const attributes = Object.entries(geometry?.attributes ?? {}).map(([name, { array }]) => `${name} ${array}`);
          const paints = [material ?? []]
            .flat()
            .map((each) => [each.color, each.emissive, each.map?.uuid, each.version]);
          facts.push([attributes, geometry?.index?.count, paints, parent?.id, visible, layers.mask, matrix.elements]);
        });
        return JSON.stringify(facts);
      });
    const before = await game.run(describePrefabs);
    const { leftOut, json, records: nodes } = await exported(game);
    expect(await game.run(describePrefabs)).toEqual(before);
    expect(leftOut.toSorted()).toEqual([
      '"broken" goes without a mesh whose vertices aren’t all numbers.',
      '"figure" is frozen in its pose, without its bones or morph targets.',
      '"flare" goes without its HemisphereLight: glTF has only point, spot and directional lights.',
      '"flare" goes without its sprites, wide lines or text, which only a shader can place.',
      '"packed" goes without its map texture: it is compressed for the GPU.',
      '"screen" goes without its map texture: it is drawn on the GPU.',
      '"shaded" has a plain material in place of its own shader.',
      '"unloaded" goes without its map texture: its picture hasn’t loaded, or has been freed.',
      'The prefab "gone" is missing, so its nodes are empty.',
      'The prefab "lost" is missing, so its nodes are empty.',
    ]);
    expect([nodes['props lost'].triangles, nodes['props die'].triangles]).toEqual([0, 6]);
    const primitivesOf = (name) => json.meshes.find((mesh) => mesh.name === name).primitives;
    expect(primitivesOf('die').map(({ material }) => json.materials[material].name)).toEqual(['red', 'blue', 'red']);
    expect(['wire', 'dust', 'toon'].map((name) => primitivesOf(name)[0].mode)).toEqual([1, 0, 4]);
  });
});

test('nodes have the designer’s names and parents, and entities their fields at their records’ poses', async () => {
  const game = await start(yard);
  await game.run(({ cast }) => {
    cast.get('coin').object.position.y = 50;
    cast.get('props/stall/0/coin').isEnabled = false;
  });
  await game.frame();
  const { records, json } = await exported(game);
  expect(records).toMatchObject({
    'groups camp': { name: 'Camp' },
    'props loot': { name: 'Loot', above: 'Camp', extras: { prefab: 'crate' } },
    'props lid': { name: 'Lid', above: 'Loot' },
    'props stall': { name: 'Market stall' },
    'curves road posts': { name: 'Posts', above: 'Road', triangles: 12 * 24 },
    'curves field dice': { name: 'crate' },
    'rooms a': { name: 'Hall' },
    'entities coin': {
      name: 'Coin',
      above: 'Camp',
      extras: { type: 'pickup', fields: { worth: 1, goal: near([10, 3, -1]) } },
    },
    'entities trap': { name: 'Zone', extras: { type: 'zone', volume: 'box', wires: { w: { action: 'shut' } } } },
    'entities props/stall/0/coin': {
      name: 'Tip',
      above: 'Market stall',
      triangles: 12,
      extras: { fields: { worth: 7 } },
    },
  });
  expect(placeOf(records['entities coin'])).toEqual(near([10, 0, -1]));
  expect(placeOf(records['entities props/stall/0/coin'])).toEqual(near([0, 2, 5]));
  expect(json.nodes.map(({ name }) => name)).toEqual(expect.arrayContaining(['Counter', 'fence', 'bed', 'wheel']));
  // Two floors, the walls of four free doors, and one lintel between the rooms.
  expect(records['rooms a'].triangles + records['rooms b'].triangles).toBe(7 * 12);
});

test('any pose comes back as it was, however sheared, and whatever it is under', async () => {
  const wave = (index, axis) => Math.sin(index * 12.9 + axis * 78.2);
  const triple = (index, first, size) => [0, 1, 2].map((axis) => wave(index, first + axis) * size);
  const props = Array.from({ length: 60 }, (_, index) => ({
    prefab: 'crate',
    position: triple(index, 1, 5),
    rotation: triple(index, 4, index % 5 ? 180 : 0),
    scale: triple(index, 7, 1).map((size) => Math.abs(size) + 0.5),
    shear: triple(index, 10, index % 2),
    ...(index % 3 && { parent: { kind: 'props', id: `p${index - 1}` } }),
  }));
  const game = await start({ props: Object.fromEntries(props.map((prop, index) => [`p${index}`, prop])) });
  const { records } = await exported(game);
  const placed = await game.run(({ level }) =>
    level.instances().map(({ source, matrix }) => [source.id, matrix.elements]),
  );
  expect(placed).toHaveLength(60);
  for (const [id, matrix] of placed) expect(records[`props ${id}`].matrix, id).toEqual(near(matrix, 3));
});

test('mirrored, sheared and flat instances keep their matrices, and aren’t instanced', async () => {
  const game = await start({ props: { heap: { prefab: 'crate' } } });
  const matrices = await game.run(({ placements, propKind: kind, THREE }) => {
    const scales = [...Array(8).fill([1, 2, 3]), [-1, 2, 3], [1, -1, -1], [1, 0, 1], [0, 0, 2], [0, 0, 0]];
    const plain = scales.map((scale, x) =>
      new THREE.Matrix4()
        .makeRotationY(x)
        .scale(new THREE.Vector3(...scale))
        .setPosition(x, 0, 0),
    );
    const sheared = plain.slice(7, 11).map((matrix) =>
      matrix
        .clone()
        .multiply(new THREE.Matrix4().makeShear(1, 0, 2, 0, 0, 0))
        .setPosition(20, 0, 0),
    );
    const all = [...plain, ...sheared];
    placements.set(
      { kind, id: 'heap', part: 'odd' },
      all.map((matrix) => ({ prefab: 'crate', matrix })),
    );
    return all.map(({ elements }) => elements);
  });
  await exported(game);
  const loaded = await game.run(async ({ midplay, exportGlb, load }) => {
    const scene = await load(await exportGlb(midplay));
    scene.updateMatrixWorld();
    return scene.getObjectsByProperty('isMesh', true).map(({ matrixWorld }) => matrixWorld.elements);
  });
  expect(loaded.slice(1)).toEqual(matrices.map((matrix) => near(matrix)));
  const { json } = await exported(game, { instancing: true });
  const batches = json.nodes.flatMap(({ extensions }) => extensions?.EXT_mesh_gpu_instancing ?? []);
  expect(batches.map(({ attributes }) => json.accessors[attributes.SCALE].count)).toEqual([9]);
});

test('a selection has all that is under it, where it stands in the world', async () => {
  const game = await start(yard);
  const whole = await exported(game);
  const { records } = await exported(game, {
    selection: [
      ['props', 'loot'],
      ['props', 'stall'],
      ['props', 'lid'],
    ],
  });
  expect(Object.keys(records).sort()).toEqual([
    'entities props/stall/0/coin',
    'props lid',
    'props loot',
    'props stall',
  ]);
  expect(records['props lid'].matrix).toEqual(near(whole.records['props lid'].matrix));
  const camp = await exported(game, { selection: [['groups', 'camp']] });
  expect(camp.triangles).toBe(13 * 12);
  expect((await exported(game, { selection: [] })).json.nodes).toBeUndefined();
});

test('drawing, the open editor and what it hides leave no mark', async () => {
  const copies = { '+a/statue': { copy: true, label: 'Twin', position: [0, 0, -9] } };
  const game = await start({ ...yard, objects: copies });
  const before = await exported(game);
  expect(before.records['objects +a/statue']).toMatchObject({ name: 'Twin', bounds: near([-1, 0, -10, 1, 3, -8]) });
  expect(before.records['props tower'].bounds[4]).toBe(3);
  expect(before.json.extensions.KHR_lights_punctual.lights).toMatchObject([{ type: 'point' }]);

  await openEditor(game);
  for (const name of ['Camp', 'Twin', 'Hall']) {
    await find(game, name);
    await runCommand(game, 'Hide');
  }
  expect(
    await game.run(({ scene }) => scene.getObjectsByProperty('name', 'statue').map(({ visible }) => visible)),
  ).toEqual([true, false]);
  await game.run(({ draw }) => draw());
  expect((await exported(game)).bytes.equals(before.bytes)).toBe(true);
});

test('it has the edits of a moment ago, and the assets that were still loading', async () => {
  const game = await start({ ...yard, props: { late: { prefab: 'late' } } });
  await game.run(({ midplay, level, prefabs, useMedia }) => {
    const ready = async () => level.registerPrefab('late', await Promise.resolve(prefabs.cart));
    const source = { ready, ids: () => [], nameOf() {}, find() {}, peek() {}, isLoading: () => false };
    midplay.use({ name: 'slow', start: (context) => Object.assign(useMedia(context), { source }) });
    const kindOf = (name) => midplay.document.kinds.find((kind) => kind.name === name);
    midplay.document.edit('Edit', (tx) => {
      tx.change(kindOf('curves'), 'road', { rules: { posts: { count: 2 } } });
      tx.change(kindOf('entities'), 'coin', { fields: { worth: 9 } });
      tx.remove(kindOf('rooms'), 'b');
    });
  });
  const { records, leftOut } = await exported(game);
  expect(leftOut.join()).not.toContain('missing');
  expect(records).toMatchObject({
    'props late': { triangles: 24 },
    'curves road posts': { triangles: 48 },
    'entities coin': { extras: { fields: { worth: 9 } } },
    'rooms a': { triangles: 5 * 12 },
  });
});

test('a game’s own features are in it, whether they place, tell the world or join', async () => {
  const ways = ['placed', 'told', 'drawn'];
  const game = await start({ signs: Object.fromEntries(ways.map((way, x) => [way, { name: `Sign ${x}`, x, way }])) });
  const { records } = await exported(game);
  for (const [x, way] of ways.entries()) {
    expect(records[`signs ${way}`]).toMatchObject({
      name: `Sign ${x}`,
      bounds: near([x - 0.5, 0, -0.5, x + 0.5, 1, 0.5]),
    });
  }
  expect(records['signs drawn'].extras).toEqual({ way: 'drawn' });
});

test('a light entity shines the way that it points', async () => {
  const game = await start({
    entities: { beam: { type: 'spotLight', rotation: [0, 0, 90], fields: { intensity: 42 } } },
  });
  expect((await exported(game)).json.extensions.KHR_lights_punctual.lights).toMatchObject([
    { type: 'spot', intensity: 42 },
  ]);
  const direction = await game.run(async ({ midplay, exportGlb, load, THREE }) => {
    const light = (await load(await exportGlb(midplay))).getObjectByProperty('isLight', true);
    return light.target.getWorldPosition(new THREE.Vector3()).toArray();
  });
  expect(direction).toEqual(near([1, 0, 0], 3));
});

test('a planet is its final mesh with vertex colours, whether or not the workers are done', async () => {
  const flat = (color) => ({ keys: [{ time: 0, color }] });
  const terrain = { noise: 'land', ocean: 'sea', relief: 0.2, biomes: { all: { gradient: 'grass' } } };
  const game = await open('export.html');
  const records = {
    noise: { land: { nodes: { a: { type: 'perlin' } }, output: 'a' } },
    gradients: { sea: flat('#0000ff'), grass: flat('#00ff00') },
    planets: {
      home: { name: 'Home', radius: 5, position: [0, 0, 0], detail: 65, terrain, rings: { gradient: 'sea', outer: 2 } },
    },
  };
  const { early, late, colors } = await game.run(async (game, records) => {
    await game.boot(records);
    const globe = async () =>
      (await game.load(await game.exportGlb(game.midplay, { onLeftOut() {} }))).getObjectByName('Globe');
    const { position, color } = (await globe()).geometry.attributes;
    const radii = (points) =>
      Array.from({ length: points.count }, (_, at) =>
        new game.THREE.Vector3().fromBufferAttribute(points, at).length(),
      );
    const colors = new Set(
      Array.from({ length: color.count }, (_, at) => color.array.slice(at * 3, at * 3 + 3).join()),
    );
    const drawn = () =>
      game.scene.getObjectsByProperty('name', 'Ground').map(({ geometry }) => geometry.attributes.position);
    while (drawn().reduce((sum, { count }) => sum + count, 0) < position.count)
      await new Promise(requestAnimationFrame);
    return {
      early: Math.max(...radii(position)),
      late: Math.max(...drawn().flatMap(radii)),
      colors: [...colors],
    };
  }, records);
  expect([early > 1.01, early]).toEqual([true, expect.closeTo(late, 4)]);
  expect(colors).toEqual(expect.arrayContaining(['0,0,1', '0,1,0']));
  const { name, bounds } = (await exported(game)).records['planets home'];
  expect([name, Math.max(...bounds)]).toEqual(['Home', expect.closeTo(10, 1)]);
});

test('bad arguments say what to pass', async () => {
  const game = await start(yard);
  const messages = await game.run(({ midplay, exportGlb, propKind }) => {
    const options = [
      [],
      { selection: 'loot' },
      { selection: [{ kind: 'props', id: 'loot' }] },
      { selection: [{ kind: propKind, id: 'nope' }] },
      { instancing: 'yes' },
    ];
    const calls = [exportGlb(), ...options.map((each) => exportGlb(midplay, each))];
    return Promise.all(calls.map((call) => call.catch(({ message }) => message)));
  });
  const expected = [
    /createMidplay/,
    /are an object/,
    /list of records/,
    /such as propKind/,
    /props have no "nope"/,
    /true or false/,
  ];
  expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test.each(['moon', 'frontier'])('the demo’s %s is valid', async (level) => {
  const game = await open(`/demo-game/index.html?manual&level=${level}`);
  await skipDrawing(game);
  const nodes = await exported(game);
  expect(nodes.triangles).toBeGreaterThan(1000);
  expect(await exported(game, { instancing: true })).toMatchObject({
    triangles: nodes.triangles,
    bounds: near(nodes.bounds, 2),
  });
});

describeReference('real models', () => {
  test.each([
    'exported/tree-meshopt.glb',
    'exported/fence-instanced.glb',
    'exported/room-two-materials.glb',
    'kaykit-dungeon/wall_gated.gltf.glb',
  ])('%s keeps its bounds and triangles', async (name) => {
    const game = await start(propsOf(['model']));
    const base64 = await readFile(referencePath('models', name), 'base64');
    const { bounds, triangles } =
      await game.page.evaluate(`import('/tests/browser/pages/export-reading.js').then(async ({ load, measure }) => {
      const model = await load(Uint8Array.fromBase64('${base64}'));
      // Markers are never drawn.
      for (const node of model.getObjectsByProperty('isObject3D', true)) if (/^solid:/.test(node.userData.name)) node.removeFromParent();
      game.level.registerPrefab('model', model);
      return measure(model);
    })`);
    expect(await exported(game)).toMatchObject({ bounds: near(bounds, 3), triangles, leftOut: [] });
  });
});

describe('the tool', () => {
  async function download({ page }, act) {
    const [file] = await Promise.all([page.waitForEvent('download'), act()]);
    return { name: file.suggestedFilename(), json: await validated(await readFile(await file.path())) };
  }

  test('the level menu exports the level, says what it lacks, and fetches the exporter only then', async () => {
    const game = await open('/demo-game/index.html?manual');
    await skipDrawing(game);
    await openEditor(game);
    const hasExporter = () =>
      game.run(() => performance.getEntriesByType('resource').some(({ name }) => /export-level/.test(name)));
    await game.run(() => performance.setResourceTimingBufferSize(10_000));
    expect(await hasExporter()).toBe(false);
    await game.click(button(game, 'moon'));
    const { name, json } = await download(game, () => game.click(button(game, 'Export GLB')));
    expect([name, await hasExporter()]).toEqual(['moonpost-moon.glb', true]);
    await game.frame();
    await game.page.getByText(`Exported ${json.nodes.length.toLocaleString('en')} nodes`).waitFor();
    await game.page.getByText('Planets go without').waitFor();
  });

  test('the right-click menu exports the selection, and the list of commands says when there is none', async () => {
    const game = await openEditor(await start(yard));
    await runCommand(game, 'Export selection');
    await game.page.getByText('Select something to export first.').waitFor();
    await find(game, 'statue');
    await runCommand(game, 'Export selection');
    await game.page.getByText('nothing to export').waitFor();

    await find(game, 'Loot');
    await game.click(game.page.getByRole('treeitem', { name: 'Loot', exact: true }), { button: 'right' });
    const { name, json } = await download(game, () =>
      game.click(game.page.getByRole('menuitem', { name: 'Export selection as GLB' })),
    );
    expect([name, json.nodes.filter(({ extras }) => extras).map(({ name }) => name)]).toEqual([
      'yard-north-Loot.glb',
      ['Loot', 'Lid'],
    ]);
  });

  test('a player isn’t offered it', async () => {
    const game = await start(yard, { access: 'player' });
    await game.run(({ midplay }) => midplay.open());
    await game.frame();
    await game.click(button(game, 'north'));
    expect(await button(game, 'Export GLB').count()).toBe(0);
  });
});
