import '../../../support/node-navigator.js';
import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { entities, entityKind } from 'midplay/entities/pixi';
import { groupKind } from 'midplay/world/pixi';
import { Container, Graphics, GraphicsContext, Sprite } from 'pixi.js';
import { expect, test } from 'vitest';
import { loggedTypes, startEntities } from '../../../support/entities.js';
import { startStage, textureOf, unit } from '../../../support/flat.js';
import { level, mod, problemsOf } from '../../../support/levels.js';
import { holds } from '../../../support/property.js';

async function play(ofLevel, { records, types, prefabs } = {}) {
  const game = await startStage({ entities: ofLevel, ...records });
  const log = [];
  const coin = textureOf(20, 10);
  const cast = game.use(entities, { prefabs: { coin, ...prefabs }, types: { ...loggedTypes(log), ...types } });
  return {
    ...{ ...game, cast, coin },
    heard: () => log.splice(0),
    change: (id, fields) => game.edit((tx) => tx.change(entityKind, id, fields)),
    idsAt: (x, y) => cast.at({ x, y }).map(({ id }) => id),
  };
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 4));

test('a record is seen from above: z is down the screen, and its height is the order of drawing', async () => {
  const key = { name: 'Key', type: 'pickup', position: [2, 7, 3], rotation: [0, 30, 0], scale: [2, 9, 4] };
  const { cast, stage, coin } = await play({ key });
  const entity = cast.get('key');
  const { x, y, angle, scale, zIndex, children, parent } = entity.object;
  expect([x, y, angle, scale.x, scale.y, zIndex]).toEqual(near([100, 150, -30, 2, 4, 7]));
  expect([children[0].texture === coin, children[0].anchor.x, children[0].anchor.y]).toEqual([true, 0.5, 0.5]);
  expect([parent.parent === stage, parent.label]).toEqual([true, 'midplay:entities']);
  expect(Reflect.ownKeys(entity).join(' ')).toBe('id type name fields object isEnabled emit on');
});

test('any level turn, scale, shear and parent gives the pose, points and volumes that 3D has from above', async () => {
  const within = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((whole) => whole / 100);
  const turn = fc.tuple(fc.constantFrom(0, 180), within(-180, 180), fc.constantFrom(0, 180));
  const pose = fc.record({
    position: fc.tuple(within(-2, 2), fc.constant(0), within(-2, 2)),
    rotation: turn,
    scale: fc.tuple(within(0.5, 3), fc.constant(1), within(0.5, 3)),
    shear: fc.tuple(fc.constant(0), within(-1, 1), fc.constant(0)),
  });
  let inside = 0;
  await holds(
    fc.asyncProperty(pose, pose, fc.constantFrom('zone', 'ball', 'drum'), async (outer, own, type) => {
      const parent = { kind: 'groups', id: 'camp' };
      const all = { a: { type, parent, ...own }, b: { type: 'guard', parent, ...own, fields: { post: [1, 0, 2] } } };
      const records = { groups: { camp: outer } };
      const [flat, solid] = [await play(all, { records }), await startEntities(all, { records })];
      const [x, , z] = solid.cast.get('b').fields.post;
      const { post } = flat.cast.get('b').fields;
      expect([post.x, post.y]).toEqual(near([x * unit, z * unit]));
      const middle = solid.cast.get('a').object.position;
      for (let step = 0; step < 49; step++) {
        const [x, z] = [middle.x + ((step % 7) - 3) * 0.413, middle.z + (Math.floor(step / 7) - 3) * 0.377];
        expect(flat.idsAt(x * unit, z * unit)).toEqual(solid.idsAt(x, 0, z));
        inside += solid.idsAt(x, 0, z).length;
      }
      expect(flat.midplay.problems).toEqual([]);
    }),
    40,
  );
  expect(inside).toBeGreaterThan(300);
});

test('a radius and a list of points come in pixels', async () => {
  const types = { tower: { fields: { reach: { default: 2, radius: true }, stops: { list: { point: true } } } } };
  const { cast } = await play({ a: { type: 'tower', position: [1, 0, 1], fields: { stops: [[1, 5, 0]] } } }, { types });
  expect(cast.get('a').fields).toEqual({ reach: 100, stops: [{ x: 100, y: 50 }] });
});

test('a volume follows the game’s moves, through a kept point and another parent too', async () => {
  const { cast, stage, idsAt, change } = await play({ a: { type: 'zone', position: [0, 40, 0] } });
  const entity = cast.get('a');
  const { position } = entity.object;
  expect([idsAt(24, 24), idsAt(26, 0)]).toEqual([['a'], []]);
  position.x = 500;
  expect([idsAt(0, 0), idsAt(500, 0)]).toEqual([[], ['a']]);
  const raft = stage.addChild(new Container());
  raft.addChild(entity.object);
  expect(idsAt(500, 0)).toEqual(['a']);
  raft.y = 300;
  expect([idsAt(500, 0), idsAt(500, 300)]).toEqual([[], ['a']]);
  change('a', { position: [2, 0, 2] });
  expect([idsAt(100, 100), entity.object.y]).toEqual([['a'], -200]);
  entity.isEnabled = false;
  expect([idsAt(100, 100), entity.object.visible]).toEqual([[], false]);
});

test('a visitor fires wires as it comes and goes, and an edit of a field leaves what the game has moved', async () => {
  const wires = {
    a: { on: 'entered', target: 'gate', action: 'open' },
    b: { on: 'left', target: 'gate', action: 'close', delay: 1 },
  };
  const { cast, midplay, heard, change } = await play({ hall: { type: 'zone', wires }, gate: { type: 'door' } });
  heard();
  const hero = {};
  for (const x of [100, 10, 12, 100]) cast.visit(hero, { x, y: 0 });
  expect(heard()).toEqual(['open gate']);
  midplay.update(1.1);
  expect(heard()).toEqual(['close gate']);

  const { object } = cast.get('gate');
  object.x = 77;
  change('gate', { name: 'Gate' });
  expect([heard(), object.x]).toEqual([['update gate'], 77]);
  cast.respawn();
  expect([object.destroyed, cast.get('gate').object.x]).toEqual([true, 0]);
});

test('a child follows its parent, and one whose parent is missing or that is tilted says so', async () => {
  const all = {
    a: { name: 'Lamp', type: 'zone', position: [1, 0, 0], parent: { kind: 'groups', id: 'camp' } },
    b: { name: 'Lost', type: 'zone', parent: { kind: 'rooms', id: 'hall' } },
    c: { name: 'Leaning', type: 'zone', rotation: [40, 0, 0] },
  };
  const { cast, midplay, edit, change } = await play(all, { records: { groups: { camp: {} } } });
  edit((tx) => tx.change(groupKind, 'camp', { position: [0, 0, 4], rotation: [0, -90, 0] }));
  expect([cast.get('a').object.x, cast.get('a').object.y]).toEqual(near([0, 250]));
  expect(problemsOf(midplay)).toMatch(/"Lost": Its parent is missing/);
  expect(problemsOf(midplay)).toMatch(/"Leaning": It is tilted/);
  change('c', { rotation: [0, 40, 0] });
  expect(problemsOf(midplay)).not.toMatch(/tilted/);
});

test('the order of drawing follows heights and ids, and not the order of edits', async () => {
  const { cast, edit } = await play({ c: { type: 'door' }, top: { type: 'door', position: [0, 1, 0] } });
  for (const id of ['z', 'a']) edit((tx) => tx.add(entityKind, id, { type: 'door' }));
  const layer = cast.get('a').object.parent;
  layer.sortChildren();
  expect(layer.children.map((object) => cast.all().find((each) => each.object === object).id).join()).toBe('a,c,z,top');
});

test('a function’s container keeps its own scale, and nothing of the game’s is destroyed with it', async () => {
  const shared = new GraphicsContext().rect(0, 0, 5, 5).fill('red');
  const texture = textureOf(8, 8);
  const made = [];
  const lamp = () =>
    made[made.push(new Container({ scale: 3, children: [new Graphics(shared), new Sprite(texture)] })) - 1];
  const { cast, midplay, stage } = await play(
    { a: { type: 'lamp' } },
    { prefabs: { lamp }, types: { lamp: { prefab: 'lamp' } } },
  );
  const { object } = cast.get('a');
  const own = object.addChild(new Container());
  expect(object.getLocalBounds().width).toBe(24);
  midplay.remove(cast);
  expect([stage.children.length, made.every(({ destroyed }) => destroyed)]).toEqual([0, true]);
  expect([own.destroyed, texture.destroyed, shared.instructions.length]).toEqual([false, false, 1]);
});

test('a prefab that is missing, throws or is the same container twice is a placeholder and a problem', async () => {
  const one = new Graphics().rect(0, 0, 5, 5).fill('red');
  const prefabs = { same: () => one, broken: () => JSON.parse('{') };
  const types = { a: { prefab: 'gone' }, b: { prefab: 'broken' }, c: { prefab: 'same' } };
  const { cast, midplay } = await play({ a: { type: 'a' }, b: { type: 'b' }, c: { type: 'c' } }, { prefabs, types });
  expect(cast.all().map(({ object }) => object.getLocalBounds().width > 20)).toEqual([true, true, true]);
  expect(problemsOf(midplay).split('\n').sort()).toEqual([
    expect.stringContaining('There is no prefab or picture "gone"'),
    expect.stringContaining('failed to make the prefab "broken"'),
    expect.stringContaining('must make a new container each time'),
  ]);
});

test('an entity whose object the game has destroyed has no volume, and can still be edited and deleted', async () => {
  const { cast, idsAt, change, edit, midplay } = await play({ a: { type: 'zone' } });
  expect(idsAt(0, 0)).toEqual(['a']);
  cast.get('a').object.destroy();
  change('a', { position: [1, 0, 0] });
  expect([idsAt(0, 0), idsAt(50, 0)]).toEqual([[], []]);
  edit((tx) => tx.remove(entityKind, 'a'));
  expect([cast.all(), midplay.problems]).toEqual([[], []]);
});

test('a mod’s entities give way to the level’s own, and go with their level', async () => {
  const { cast, midplay } = await play({ z: { type: 'door' } });
  midplay.use(budget({ sprites: 2 }));
  const added = [{ path: [], value: { type: 'door' } }];
  await midplay.mods.install(mod('crowd', { entities: { a: added, b: added } }));
  midplay.update(0);
  expect(cast.all().map(({ id }) => id)).toEqual(['a', 'z']);
  expect(problemsOf(midplay)).toMatch(/a level may hold 2 sprites/);
  await midplay.loadLevel(level({ entities: { next: { type: 'door' } } }, { id: 'second' }));
  midplay.update(0);
  expect(cast.get('next').object.parent.children).toHaveLength(1);
});

test.each([
  [{ stage: undefined }, '`entities` needs `stage`'],
  [{ pixelsPerUnit: 0 }, '`pixelsPerUnit` is 0'],
  [{ prefabs: { coin: new Container() } }, 'Prefab "coin" isn’t a Texture or a function'],
  [{ types: { lamp: { light() {} } } }, '"lamp": `light` is only for three.js'],
])('options that make no sense are refused by name, and leave the stage bare (%#)', async (options, message) => {
  const { use, stage } = await startStage({});
  expect(() => use(entities, { types: {}, ...options })).toThrow(message);
  expect(stage.children).toEqual([]);
});
