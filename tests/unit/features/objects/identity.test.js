import fc from 'fast-check';
import { objectKind, objects } from 'midplay/objects';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Scene, SphereGeometry } from 'three';
import { expect, test, vi } from 'vitest';
import { problemsOf, start as startLevel } from '../../../support/levels.js';
import { at, named, play } from '../../../support/objects.js';
import { holds } from '../../../support/property.js';

const box = (x, color = '#ffffff') => at(new Mesh(new BoxGeometry(), new MeshBasicMaterial({ color })), x);
const ball = (x) => at(new Mesh(new SphereGeometry(1, 4, 4)), x);
const hiddenOf = (things) => things.map(({ visible }) => !visible);

/** The records that hiding one of these things gives. */
async function hiding(things, index) {
  const game = await play({}, things);
  game.change(things[index], { visible: false });
  return game.saved();
}

test('each of 149 clones with one name, and the mesh in each, takes its own edit and has it after a reload', async () => {
  const tile = named('tile', new Group()).add(named('road'));
  const build = () =>
    Array.from({ length: 149 }, (_, index) => at(tile.clone(), index % 13, 0, Math.floor(index / 13)));
  const [tiles, rebuilt] = [build(), build()];
  const { api, edit, saved } = await play({}, [new Group().add(...tiles)]);
  edit((tx) => {
    for (const [index, each] of tiles.entries()) {
      tx.change(objectKind, api.idOf(each), { scale: [1, index + 1, 1] });
      tx.change(objectKind, api.idOf(each.children[0]), { position: [0, index, 0] });
    }
  });
  const { midplay } = await play(saved(), [new Group().add(...rebuilt)]);
  expect(rebuilt.map(({ scale, children }) => [scale.y - 1, children[0].position.y])).toEqual(
    rebuilt.map((_, index) => [index, index]),
  );
  expect(midplay.problems).toEqual([]);
});

test('however the game adds and reorders siblings, an edit stays with its object, and goes to no other if that is dropped', async () => {
  const thing = fc.record({ isBall: fc.boolean(), x: fc.nat(3), color: fc.constantFrom('#ff0000', '#00ff00') });
  const build = ({ isBall, x, color }) => (isBall ? ball(x) : box(x, color));
  const lookOf = ({ isBall, x, color }) => (isBall ? `ball ${x}` : `box ${x} ${color}`);
  const change = fc
    .uniqueArray(thing, { minLength: 2, maxLength: 8, selector: lookOf })
    .chain((all) =>
      fc.tuple(fc.shuffledSubarray(all, { minLength: 1 }), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  let dropsTried = 0;
  await holds(
    fc.asyncProperty(change, async ([before, after]) => {
      const [edited] = before;
      const records = await hiding(before.map(build), 0);
      const takersAmong = async (things) => {
        const built = things.map(build);
        const { midplay } = await play(records, built);
        return { takers: things.filter((_, index) => !built[index].visible), problems: midplay.problems.length };
      };
      expect(await takersAmong(after)).toEqual({ takers: [edited], problems: 0 });
      dropsTried += Number(before.length > 1);
      expect(await takersAmong(before.slice(1))).toEqual({ takers: [], problems: 1 });
    }),
  );
  expect(dropsTried).toBeGreaterThan(40);
});

const [red, green, blue, yellow] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00'];
const row = (...colors) => colors.map((color, index) => box(index * 2, color));

test.each([
  ['puts another colour in front', () => row(red, green, blue), 0, () => row(yellow, red, green, blue), 1],
  ['recolours it', () => row(red, green, blue), 0, () => row(yellow, green, blue), 0],
  ['recolours them all', () => row(red, red), 1, () => row(blue, blue), 1],
  ['moves its only one', () => [box(1)], 0, () => [box(9)], 0],
  ['swaps two colours in a row', () => row(red, green, red), 0, () => row(green, red, red), -1],
  ['spreads a row out', () => [0, 2, 4].map((x) => box(x)), 2, () => [0, 4, 8].map((x) => box(x)), -1],
  ['drops it and adds one elsewhere', () => [0, 5, 10].map((x) => box(x)), 1, () => [0, 10, 15].map((x) => box(x)), -1],
])('when the game’s code %s, the edit follows or is reported', async (_, before, edited, after, taker) => {
  const records = await hiding(before(), edited);
  const things = after();
  const { midplay } = await play(records, things);
  for (const each of things) each.position.y += 0.1;
  midplay.update(1 / 60);
  expect(hiddenOf(things)).toEqual(things.map((_, index) => index === taker));
  expect(midplay.problems.length).toBe(taker < 0 ? 1 : 0);
});

test('in play, an edit passes to the same thing made again, and not to a like one from elsewhere', async () => {
  const [first, bullet, again] = [box(3), box(-40), box(3)];
  const { midplay, scene, change } = await play({}, [first]);
  change(first, { scale: [2, 2, 2] });
  for (const next of [bullet, again]) {
    scene.clear().add(next);
    midplay.update(1 / 60);
  }
  expect([bullet.scale.x, again.scale.x]).toEqual([1, 2]);
});

test('a tuned position is no part of how a thing was made, nor is the place of a holder that has an id', async () => {
  async function start(records, x) {
    const [gate, wheels] = [box(1), [box(-1), box(1)]];
    const car = at(new Group().add(...wheels), x);
    car.userData.id = 'car';
    const midplay = await startLevel(records);
    midplay.tune('gate', gate, { position: {} });
    const api = midplay.use(objects({ scene: new Scene().add(gate, box(2), car) }));
    return [gate, wheels[1]].map(api.idOf);
  }
  expect(await start({ values: { gate: { position: [7, 7, 7] } } }, 30)).toEqual(await start({}, 0));
});

test('things that look the same in every way go by their order, and are reported once their number changes', async () => {
  const records = await hiding([box(0), box(0), box(0)], 1);
  const [same, more] = [
    [box(0), box(0), box(0)],
    [box(0), box(0), box(0), box(0)],
  ];
  await play(records, same);
  const { midplay } = await play(records, more);
  expect([hiddenOf(same), hiddenOf(more).includes(true)]).toEqual([[false, true, false], false]);
  expect(problemsOf(midplay)).toMatch(/No object is as “\/\(Mesh\)” \(2 of 3\) was when it was edited/);
});

test('a thing is known by where it was put after being added, though the game moves it before the next update', async () => {
  const records = await hiding([box(1), box(2)], 1);
  const { midplay, scene } = await play(records, []);
  const late = [box(0), box(0), box(0)];
  scene.add(...late);
  for (const [index, x] of [7, 2, 1].entries()) late[index].position.x = x;
  await undefined;
  for (const each of late) each.position.y = Math.PI;
  midplay.update(1 / 60);
  expect(hiddenOf(late)).toEqual([false, true, false]);
});

test('a released id still means the one object with that path, and later edits join its record', async () => {
  const lone = box(3);
  const { api } = await play({ '/(Mesh)': { visible: false } }, [lone]);
  expect([lone.visible, api.idOf(lone)]).toEqual([false, '/(Mesh)']);
});

test('the ids that are stored keep their spelling', async () => {
  const tile = at(new Group(), 4).add(box(0, '#336699'));
  const { api } = await play({}, [tile, tile.clone(), named('lamp')]);
  expect([tile, tile.children[0]].map(api.idOf)).toMatchInlineSnapshot(`
    [
      "/(Group)//1of2-1xtbhsi-2a0r56-1qxpef6-s746c2-1819zdl-001",
      "/(Group)/(Mesh)//1of2-15lowel-1y7f5e8-f4hurx-s746c2-1nc9hsg-001",
    ]
  `);
});

test('bullets by the hundred touch no other object, list no problem and take no edit', async () => {
  const scenery = Array.from({ length: 500 }, (_, index) => box(index));
  const { midplay, scene, change } = await play({}, scenery);
  change(scenery[7], { scale: [3, 3, 3] });
  let [reads, changes] = [0, 0];
  for (const each of scenery) {
    for (const key of ['name', 'userData', 'children']) {
      const value = each[key];
      Object.defineProperty(each, key, { get: () => ++reads && value });
    }
  }
  midplay.on('problems', () => changes++);
  const flying = [];
  for (let frame = 0; frame < 20; frame++) {
    for (const spent of flying.splice(0, flying.length - 100)) spent.removeFromParent();
    for (let shot = 0; shot < 50; shot++) flying.push(box(7));
    scene.add(...flying.slice(-50));
    midplay.update(1 / 60);
  }
  expect({ reads, changes, scale: scenery[7].scale.x }).toEqual({ reads: 0, changes: 0, scale: 3 });
  expect(flying.every(({ scale }) => scale.x === 1)).toBe(true);
});

test('records that never find an object are tried only a few at a time as bullets fly', async () => {
  const [id] = Object.keys(await hiding([box(1), box(2)], 0));
  const lost = Array.from({ length: 500 }, (_, index) => [id.replace('1of2', `1of${index + 900}`), { visible: false }]);
  const { midplay, scene } = await play(Object.fromEntries(lost), []);
  const reads = vi.spyOn(midplay.document, 'get');
  for (let frame = 0; frame < 12; frame++) {
    reads.mockClear();
    scene.add(box(frame + 50));
    midplay.update(1 / 60);
  }
  expect(reads.mock.calls.length).toBeLessThanOrEqual(50);
  const own = box(1);
  scene.add(own);
  for (let frame = 0; frame < 12; frame++) midplay.update(1 / 60);
  expect([own.visible, midplay.problems.length]).toEqual([false, 500 - 16]);
});
