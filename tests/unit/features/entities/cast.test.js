import fc from 'fast-check';
import { defineFeature } from 'midplay';
import { budget } from 'midplay/budget';
import { entities, entityKind } from 'midplay/entities';
import { usedBy } from 'midplay/schema';
import { groupKind, prefabKind, propKind, useContents, world } from 'midplay/world';
import { Group } from 'three';
import { expect, test, vi } from 'vitest';
import { startEntities } from '../../../support/entities.js';
import { level, mod } from '../../../support/levels.js';
import { holds } from '../../../support/property.js';
import { box, startGame } from '../../../support/world.js';

const rounded = (numbers) => [...numbers].map((number) => Math.round(number * 1e4) / 1e4 + 0);

/** What physics would be told of, by id. */
function watchContents(midplay) {
  const told = new Map();
  const watcher = defineFeature('watcher', (context) => {
    const contents = useContents(context);
    contents.watch((sources) => {
      for (const source of sources) told.set(source.id, [contents.instancesOf(source), contents.volumesOf(source)]);
    });
  });
  midplay.use(watcher());
  const placeOf = ({ matrix }) => rounded(matrix.elements.slice(12, 15));
  return {
    solids: (id) => told.get(id)[0].map(placeOf),
    sensors: (id) => told.get(id)[1].map(placeOf),
    touch: (id, ...touch) => told.get(id)[1][0].touch(...touch),
  };
}

test('an entity has its declared members, its defaults and an object of its own', async () => {
  const { cast, scene, messages } = await startEntities({
    a: { type: 'pickup', name: 'Key', position: [1, 2, 3] },
    b: { type: 'pickup', fields: { worth: 5 } },
  });
  const [a, b] = cast.all('pickup');
  expect(Reflect.ownKeys(a).join(' ')).toBe('id type name fields object isEnabled isSolid emit on');
  expect(Reflect.ownKeys(cast).join(' ')).toBe('get all at visit respawn on');
  expect([a.name, a.fields, b.fields.worth]).toEqual(['Key', { worth: 1, unlocks: undefined }, 5]);
  expect(a.object.position.toArray()).toEqual([1, 2, 3]);
  expect(scene.getObjectById(a.object.id)).toBe(a.object);
  expect(a.object.children[0].geometry).toBe(b.object.children[0].geometry);
  expect(messages()).toEqual([]);
});

test('an edit reaches that entity’s update alone, and moves it only if its pose changed', async () => {
  const game = await startEntities({ a: { type: 'pickup' }, b: { type: 'door' } });
  const { cast, change, heard, midplay } = game;
  const a = cast.get('a');
  const saved = midplay.document.save();
  heard();
  a.object.position.x = 9;
  midplay.update(1);
  expect(midplay.document.save()).toBe(saved);
  change('a', { fields: { worth: 7 }, name: 'Key', wires: { w: { on: 'taken', target: 'b', action: 'open' } } });
  expect([heard(), a.fields.worth, a.name, a.object.position.x]).toEqual([['update a'], 7, 'Key', 9]);
  change('a', { position: [0, 4, 0] });
  expect([heard(), a.object.position.toArray()]).toEqual([['update a'], [0, 4, 0]]);
  change('a', { type: 'zone', fields: null, wires: null });
  expect(heard()).toEqual(['dispose a', 'spawn a']);
  expect(a.object.parent).toBe(null);
});

test('respawn and a new level each put everything back, once', async () => {
  const { cast, heard, midplay } = await startEntities({ a: { type: 'pickup' }, b: { type: 'zone' } });
  heard();
  cast.get('a').object.position.x = 9;
  cast.get('a').isEnabled = false;
  cast.respawn();
  expect(heard()).toEqual(['dispose a', 'dispose b', 'spawn a', 'spawn b']);
  expect([cast.get('a').object.position.x, cast.get('a').isEnabled]).toEqual([0, true]);
  await midplay.loadLevel(
    level({ entities: { a: { type: 'pickup', name: 'New' }, c: { type: 'zone' } } }, { id: 'two' }),
  );
  midplay.update(0);
  expect(heard()).toEqual(['dispose a', 'dispose b', 'spawn a', 'spawn c']);
  midplay.remove(cast);
  expect([heard(), cast.all()]).toEqual([['dispose a', 'dispose c'], []]);
});

test('a spawn finds entities that come after it, and one that fails harms no other and is tried again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const found = [];
  const fussy = {
    fields: { friend: { entity: true } },
    spawn(entity, cast) {
      found.push(cast.get(entity.fields.friend).id);
    },
  };
  const game = await startEntities(
    { a: { type: 'fussy', name: 'Lonely' }, b: { type: 'fussy', fields: { friend: 'c' } }, c: { type: 'zone' } },
    { types: { fussy } },
  );
  expect([found, game.heard()]).toEqual([['c'], ['spawn c']]);
  expect(game.messages()).toEqual([expect.stringMatching(/^Entity "Lonely": The game failed to spawn it/)]);
  game.change('a', { fields: { friend: 'b' } });
  expect([found, game.messages()]).toEqual([['c', 'b'], []]);
  logged.mockRestore();
});

test('a failing update, action or dispose is a problem until it next works', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  let isBroken = true;
  const fail = () => {
    if (isBroken) throw new Error('no');
  };
  const frail = { events: ['hit'], actions: { snap: fail }, spawn: () => ({ update: fail, dispose: fail }) };
  const { cast, change, messages } = await startEntities(
    { a: { type: 'frail', wires: { w: { on: 'hit', action: 'snap' } } } },
    { types: { frail } },
  );
  const jobs = () => messages().map((message) => message.match(/failed to (.*): no/)[1]);
  change('a', { name: 'A' });
  cast.get('a').emit('hit');
  expect(jobs()).toEqual(['update it', 'do "snap"']);
  cast.respawn();
  expect(jobs()).toEqual(['dispose of it']);
  isBroken = false;
  cast.respawn();
  expect(jobs()).toEqual([]);
  logged.mockRestore();
});

test('fields are held to their rules, and what is unknown is kept and reported', async () => {
  const game = await startEntities({
    a: { type: 'pickup', fields: { worth: 900, wrth: 2 } },
    b: { type: 'pickup', fields: { worth: 'lots', unlocks: 'a' } },
    c: { type: 'pikup' },
    d: { type: 'guard', fields: { route: [[1, 0, 0], 'there'] } },
  });
  const { cast, messages, midplay, change } = game;
  expect(cast.all().map(({ fields }) => fields.worth ?? fields.route)).toEqual([50, 1, [[1, 0, 0]]]);
  expect(messages()).toEqual([
    'Entity "pickup": Its type has no field "wrth", so that is kept and has no effect. Did you mean "worth"?',
    'Entity "pickup": "worth" is 900; the game’s rules hold it to 50.',
    'Entity "pickup": "worth" is "lots"; the game needs a number, so it is set aside.',
    'Entity "pickup": "unlocks" points at "pickup", and needs one of the type door.',
    'Entity "pikup": The game has no type "pikup", so it is kept and does nothing. Did you mean "pickup"?',
    expect.stringContaining('for item 2, the game needs a list of 3 numbers'),
  ]);
  change('a', { type: 'door' });
  expect(messages().join()).not.toContain('points at');
  expect(JSON.parse(midplay.document.save()).records.entities.a.fields).toEqual({ worth: 900, wrth: 2 });
});

test('every sort of field has its default, and takes what is stored', async () => {
  const fields = {
    tint: { default: 0xff8800, color: true },
    mood: { default: 'calm', options: ['calm', 'cross'] },
    wind: { default: [1, 2] },
    sky: { default: 'dawn', gradient: true },
    loot: { list: { prefab: true }, default: ['coin'] },
    sight: { default: 3, radius: true },
  };
  const { cast, change } = await startEntities({ a: { type: 'all' } }, { types: { all: { fields } } });
  expect(cast.get('a').fields).toEqual({
    tint: 0xff8800,
    mood: 'calm',
    wind: [1, 2],
    sky: 'dawn',
    loot: ['coin'],
    sight: 3,
  });
  change('a', { fields: { tint: '#0000ff', mood: 'glad', wind: [3, 4], sky: 'dusk', loot: ['', 'crate'], sight: -1 } });
  expect(cast.get('a').fields).toEqual({
    tint: 0xff,
    mood: 'calm',
    wind: [3, 4],
    sky: 'dusk',
    loot: ['crate'],
    sight: 0,
  });
});

test('a slip in a declaration throws as the game starts', async () => {
  const { midplay, scene } = await startGame();
  const using = (type) => () => midplay.use(entities({ scene, types: { door: type } }));
  expect(using({ fields: { speed: { min: 0 } } })).toThrow('The field "speed" of "door" needs a `default`');
  expect(using({ volume: 'cube' })).toThrow('use one of box, sphere, cylinder');
  expect(using({ fields: { next: { entity: 'doors' } } })).toThrow('Did you mean "door"?');
  expect(scene.children).toEqual([]);
});

test('a point follows its entity and the parents above it, but not its scale', async () => {
  const guard = { type: 'guard', scale: [5, 5, 5], parent: { kind: 'groups', id: 'g' }, fields: { post: [1, 0, 0] } };
  const game = await startEntities({ a: guard }, { records: { groups: { g: { position: [10, 0, 0] } } } });
  game.heard();
  expect(game.cast.get('a').fields.post).toEqual([11, 0, 0]);
  game.edit((tx) => tx.change(groupKind, 'g', { rotation: [0, 90, 0] }));
  expect([game.heard(), rounded(game.cast.get('a').fields.post)]).toEqual([['update a'], [10, 0, -1]]);
});

test('a reference counts as a use, and is a problem while its target is gone', async () => {
  const game = await startEntities({ key: { type: 'pickup', fields: { unlocks: 'gate' } }, gate: { type: 'door' } });
  const { document } = game.midplay;
  expect(usedBy(document, entityKind, 'gate')).toEqual([{ kind: entityKind, id: 'key' }]);
  game.edit((tx) => tx.remove(entityKind, 'gate'));
  expect(game.messages()).toEqual(['Entity "pickup": The entity that "unlocks" points at is gone.']);
  document.undo();
  game.midplay.update(0);
  expect(game.messages()).toEqual([]);
});

test('a level is held to how many of a type it must and may have', async () => {
  const { edit, messages } = await startEntities(
    {},
    { types: { start: { label: 'Start', count: { min: 1, max: 1 } } } },
  );
  expect(messages()).toEqual(['A level needs exactly 1 of "Start", and this one has none.']);
  edit((tx) => tx.add(entityKind, 'a', { type: 'start' }));
  expect(messages()).toEqual([]);
  edit((tx) => tx.add(entityKind, 'b', { type: 'start' }));
  expect(messages()).toEqual(['A level needs exactly 1 of "Start", and this one has 2.']);
});

test('a thousand faulty entities make a list of bounded length', async () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`e${index}`, { type: 'ghost' }]));
  const { messages } = await startEntities(many);
  expect(messages()).toHaveLength(101);
});

test('at finds boxes, spheres and cylinders, however turned or huge', async () => {
  const scale = [2, 2, 2];
  const { idsAt } = await startEntities({
    ball: { type: 'ball', scale },
    box: { type: 'zone', scale },
    drum: { type: 'drum', scale },
    plank: { type: 'zone', position: [50, 0, 0], rotation: [0, 45, 0], scale: [20, 1, 1] },
    world: { type: 'zone', position: [0, 1e5, 0], scale: [1e6, 10, 1e6] },
  });
  expect([idsAt(0, 0, 0), idsAt(0.9, 0.9, 0), idsAt(1, 0, 1), idsAt(1.01, 0, 0)]).toEqual([
    ['ball', 'box', 'drum'],
    ['box', 'drum'],
    ['box'],
    [],
  ]);
  expect([idsAt(55, 0, -5), idsAt(55, 0, 5), idsAt(-4e5, 1e5, 4e5)]).toEqual([['plank'], [], ['world']]);
});

test('at agrees with trying every volume, as they come, move and go', async () => {
  const along = fc.integer({ min: -6, max: 6 });
  const triple = (part) => fc.tuple(part, part, part);
  const zone = fc.record({ position: triple(along), scale: triple(fc.constantFrom(0.5, 3, 9, 40)) });
  const step = fc.tuple(fc.integer({ min: 0, max: 19 }), fc.option(zone), triple(along));
  const { edit, idsAt, midplay } = await startEntities({});
  const { document } = midplay;
  let found = 0;
  holds(
    fc.property(step, ([index, zone, near]) => {
      edit((tx) => tx.set(entityKind, `z${index}`, [], zone ? { type: 'zone', ...zone } : undefined));
      const point = near.map((value) => value + 0.1);
      const isAround = ({ position, scale }) =>
        point.every((value, axis) => Math.abs(value - position[axis]) <= scale[axis] / 2);
      const wanted = document.ids(entityKind).filter((id) => isAround(document.get(entityKind, id)));
      expect(idsAt(...point)).toEqual(wanted);
      found += wanted.length;
    }),
    400,
  );
  expect(found).toBeGreaterThan(100);
});

test('a volume and a collider follow the game’s moves, and can be switched off', async () => {
  const game = await startEntities({ door: { type: 'door' }, zone: { type: 'zone' } });
  const { cast, midplay, scene, idsAt } = game;
  const { solids, sensors, touch } = watchContents(midplay);
  expect([solids('door'), sensors('door'), solids('zone'), sensors('zone')]).toEqual([
    [[0, 0, 0]],
    [],
    [],
    [[0, 0, 0]],
  ]);

  const { object } = cast.get('zone');
  const { position } = cast.get('door').object;
  midplay.update(1);
  object.position.x = 5;
  expect([idsAt(0, 0, 0), idsAt(5, 0, 0)]).toEqual([[], ['zone']]);
  position.y = 3;
  scene.updateMatrixWorld();
  midplay.update(1);
  expect([solids('door'), sensors('zone')]).toEqual([[[0, 3, 0]], [[5, 0, 0]]]);

  const cart = new Group().add(object);
  scene.add(cart).updateMatrixWorld();
  midplay.update(1);
  cart.position.z = 7;
  scene.updateMatrixWorld();
  expect(idsAt(5, 0, 7)).toEqual(['zone']);

  const visitors = [];
  cast.get('zone').on('entered', (other) => visitors.push(other));
  touch('zone', 'entered', 'player');
  expect(visitors).toEqual(['player']);
  cast.get('door').isSolid = false;
  cast.get('zone').isEnabled = false;
  midplay.update(1);
  expect([solids('door'), sensors('zone'), idsAt(5, 0, 7), object.visible]).toEqual([[], [], [], false]);
});

test('a prefab that comes late replaces the placeholder without a respawn', async () => {
  const { midplay, scene, messages } = await startGame({ entities: { a: { type: 'statue' } } });
  const placed = midplay.use(world({ scene }));
  const cast = midplay.use(entities({ types: { statue: { prefab: 'bust' } } }));
  const statue = cast.get('a');
  expect(messages()).toEqual([expect.stringContaining('no prefab "bust"')]);
  const bust = box();
  placed.registerPrefab('bust', bust);
  midplay.update(0);
  expect([cast.get('a'), messages()]).toEqual([statue, []]);
  expect(statue.object.children.map(({ geometry }) => geometry)).toEqual([bust.geometry]);
});

test('each placed prefab spawns its own entities, wired to one another', async () => {
  const entitiesOfTrap = {
    plate: { type: 'zone', wires: { w: { on: 'entered', target: 'hatch', action: 'open' } } },
    hatch: { type: 'door', position: [0, 1, 0] },
    key: { type: 'pickup', fields: { unlocks: 'hatch' } },
  };
  const records = {
    prefabs: { trap: { props: { p: { prefab: 'crate' } }, entities: entitiesOfTrap } },
    props: { one: { prefab: 'trap' }, two: { prefab: 'trap', position: [10, 0, 0] } },
  };
  const { cast, midplay, heard, edit, messages } = await startEntities({}, { records });
  midplay.update(0);
  heard();
  const [plate] = cast.at({ x: 10, y: 0, z: 0 });
  plate.emit('entered');
  expect([heard(), messages()]).toEqual([['open props/two/0/hatch'], []]);
  expect(cast.get('props/one/0/key').fields.unlocks).toBe('props/one/0/hatch');

  edit((tx) => tx.change(propKind, 'two', { position: [20, 0, 0] }));
  expect(heard()).toEqual(['hatch', 'key', 'plate'].map((id) => `update props/two/0/${id}`));
  expect(cast.get('props/two/0/hatch').object.position.toArray()).toEqual([20, 1, 0]);
  edit((tx) => tx.change(prefabKind, 'trap', { entities: { key: { fields: { worth: 3 } } } }));
  expect(heard()).toEqual(['update props/one/0/key', 'update props/two/0/key']);
  edit((tx) => tx.remove(propKind, 'one'));
  expect(cast.all()).toHaveLength(3);
});

test('a mod’s entities give way to the game’s in the budget, and go with the mod', async () => {
  const { cast, midplay, messages } = await startEntities({ own: { type: 'zone' } });
  midplay.use(budget({ entities: 2 }));
  const added = [{ path: [], value: { type: 'zone' } }];
  await midplay.mods.install(mod('more', { entities: { a: added, b: added } }));
  midplay.update(0);
  expect(cast.all().map(({ id }) => id)).toEqual(['a', 'own']);
  expect(messages()).toEqual([expect.stringContaining('a level may hold 2 entities')]);
  await midplay.mods.setEnabled('more', false);
  midplay.update(0);
  expect([cast.all().map(({ id }) => id), messages()]).toEqual([['own'], []]);
});

test('a cast that was updated step by step equals one made afresh', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const along = fc.integer({ min: -2, max: 2 });
  const change = fc.oneof(
    fc.record({ type: fc.constantFrom('pickup', 'zone', 'ball', 'door', 'guard', 'ghost') }),
    fc.record({ position: fc.tuple(along, along, along) }),
    fc.record({ scale: fc.constantFrom([1, 1, 1], [3, 1, 5]), rotation: fc.constantFrom([0, 0, 0], [0, 30, 0]) }),
    fc.record({ name: fc.constantFrom('', 'Ann', 'Bo') }),
    fc.record({
      fields: fc.record({ unlocks: id, worth: along, post: fc.tuple(along, along, along) }, { requiredKeys: [] }),
    }),
    id.map((target) => ({ parent: { kind: 'entities', id: target } })),
    id.map((target) => ({ wires: { w: { on: 'entered', target, action: 'open' } } })),
  );
  const step = fc.tuple(
    id,
    fc.oneof({ weight: 6, arbitrary: change }, fc.constantFrom('remove', 'undo')),
    fc.boolean(),
  );
  const describe = ({ cast, messages, idsAt, heard }) => {
    heard();
    for (const entity of cast.all()) entity.emit('entered');
    return {
      cast: cast
        .all()
        .map(({ id, type, name, fields, object }) => [id, type, name, fields, rounded(object.matrix.elements)]),
      inside: [idsAt(0.1, 0.1, 0.1), idsAt(1.2, 0.1, 1.3), idsAt(-1.1, 1.1, 0.2)],
      fired: heard(),
      problems: messages().sort(),
    };
  };
  let edits = 0;
  await holds(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
      const game = await startEntities({ a: { type: 'zone' }, b: { type: 'door' } });
      const { document } = game.midplay;
      for (const [id, change, isShown] of steps) {
        try {
          if (change === 'undo') document.undo();
          else if (!document.get(entityKind, id))
            document.edit('Add', (tx) => tx.add(entityKind, id, { type: 'zone' }));
          else
            document.edit('Edit', (tx) =>
              change === 'remove' ? tx.remove(entityKind, id) : tx.change(entityKind, id, change),
            );
          edits++;
        } catch (error) {
          expect(error.message).toContain('inside itself');
        }
        if (isShown) game.midplay.update(0);
      }
      game.midplay.update(0);
      expect(describe(game)).toEqual(describe(await startEntities(JSON.parse(document.save()).records.entities)));
    }),
    40,
  );
  expect(edits).toBeGreaterThan(700);
});

test('a visitor enters and leaves volumes once each, and enters afresh after a respawn', async () => {
  const heard = [];
  const listen = (entity) =>
    ['entered', 'left'].map((event) => entity.on(event, (who) => heard.push(`${who.name} ${event} ${entity.id}`)));
  const zones = { a: { type: 'zone', scale: [4, 4, 4] }, b: { type: 'zone', position: [3, 0, 0], scale: [4, 4, 4] } };
  const { midplay, scene } = await startGame({ entities: zones });
  const cast = midplay.use(
    entities({ scene, types: { zone: { volume: 'box', spawn: (entity) => void listen(entity) } } }),
  );
  const [car, van] = [{ name: 'car' }, { name: 'van' }];
  for (const x of [-9, 0, 0.5, 1.5, 3]) cast.visit(car, { x, y: 0, z: 0 });
  cast.visit(van, { x: 3, y: 0, z: 0 });
  cast.visit(van);
  expect(heard.splice(0)).toEqual(['car entered a', 'car entered b', 'car left a', 'van entered b', 'van left b']);
  cast.respawn();
  cast.visit(car, { x: 3, y: 0, z: 0 });
  expect(heard).toEqual(['car entered b']);
});
