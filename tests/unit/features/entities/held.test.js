import { curveKind, curves } from 'midplay/curves';
import { entities } from 'midplay/entities';
import { world } from 'midplay/world';
import { expect, test } from 'vitest';
import { loggedTypes, startEntities } from '../../../support/entities.js';
import { level, mod } from '../../../support/levels.js';
import { box, startGame } from '../../../support/world.js';

const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, make(at)]));
const added = (records) =>
  Object.fromEntries(Object.entries(records).map(([id, value]) => [id, [{ path: [], value }]]));

const post = { props: { p: { prefab: 'crate' } }, entities: { e: { type: 'zone' } } };
const line = (x) => ({
  knots: [{ position: [x, 0, 0] }, { position: [x + 20, 0, 0] }],
  rules: { r: { prefabs: [{ id: 'post' }], mode: 'count', count: 1 } },
});

test.each(['before', 'after'])('entities that start %s curves keep up with what those place', async (order) => {
  const { midplay, scene, edit } = await startGame({ prefabs: { post }, curves: { old: line(0) } });
  const log = [];
  const drawn = midplay.use(world({ scene, prefabs: { crate: box(), coin: box() } }));
  if (order === 'after') midplay.use(curves({ scene }));
  const cast = midplay.use(entities({ types: loggedTypes(log) }));
  if (order === 'before') midplay.use(curves({ scene }));
  midplay.update(0);

  edit((tx) => tx.set(curveKind, 'old', [], line(50)));
  const { x } = cast.all()[0].object.position;
  expect([x >= 50, x]).toEqual([true, drawn.instances()[0].matrix.elements[12]]);

  log.length = 0;
  await midplay.loadLevel(level({ prefabs: { post }, curves: { new: line(0) } }, { id: 'two' }));
  expect(log).toEqual(['dispose curves/old/r/0/e', 'spawn curves/new/r/0/e']);
});

test.each([
  ['wires', many(256, () => ({ on: 'entered', action: 'open' }))],
  ['fields', many(5000, (at) => at)],
  ['fields', { text: 'x'.repeat(60_000) }],
])('a mod can’t multiply an entity’s %s by nesting it', async (key, value) => {
  const { midplay, cast, messages } = await startEntities({ own: { type: 'zone' } });
  const one = { entities: { e: { type: 'zone', [key]: value } } };
  const prefabs = added({ one, heap: { props: many(100, () => ({ prefab: 'one' })) } });
  await midplay.mods.install(mod('m', { prefabs, props: added(many(190, () => ({ prefab: 'heap' }))) }));
  midplay.update(0);
  expect(cast.all().length).toBeLessThan(600);
  expect(cast.get('own')).toBeDefined();
  expect(messages().join()).toContain('bytes of entities inside prefabs');
});

test.each([
  [{ entities: { e: { type: 'zone', postion: [1, 0, 0] } } }, /"Post" holds .*"postion".*Did you mean "position"/],
  [
    { entities: { e: { type: 'door', wires: { w: { on: 'entered', action: 'open', dealy: 1 } } } } },
    /"wires.w.dealy".*Did you mean "delay"/,
  ],
  [{ props: { p: { prefab: 'crate', parent: { kind: 'groups', id: 'gone' } } } }, /"Post": .*part "p" are missing/],
  [{ props: { p: { prefab: 'crate', parent: { kind: 'props', id: 'p' } } } }, /"Post": .*part "p" .*form a loop/],
])('a slip inside a prefab is named: %j', async (parts, message) => {
  const records = { prefabs: { post: { name: 'Post', ...parts } }, props: { a: { prefab: 'post' } } };
  const { messages } = await startEntities({}, { records });
  expect(messages()).toContainEqual(expect.stringMatching(message));
});

test('a type whose prefab holds entities says that those don’t spawn', async () => {
  const options = { records: { prefabs: { post } }, types: { camp: { prefab: 'post' } } };
  const { cast, messages } = await startEntities({ a: { type: 'camp' } }, options);
  expect([cast.all().length, messages()]).toEqual([1, [expect.stringContaining('Their prefab holds entities')]]);
});

test('a mod that adds one too many is the one blamed', async () => {
  const { midplay } = await startEntities({ z: { type: 'start' } }, { types: { start: { count: { max: 1 } } } });
  await midplay.mods.install(mod('m', { entities: added({ a: { type: 'start' } }) }));
  midplay.update(0);
  expect(midplay.problems).toMatchObject([{ code: 'count', id: 'a', mod: 'm' }]);
});
