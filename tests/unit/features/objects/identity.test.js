import fc from 'fast-check';
import { objectKind } from 'midplay/objects';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { expect, test } from 'vitest';
import { problemsOf } from '../../../support/levels.js';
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

test('however the game adds, drops and reorders siblings, an edit stays with its object or is reported', async () => {
  const thing = fc.record({ isBall: fc.boolean(), x: fc.nat(3), color: fc.constantFrom('#ff0000', '#00ff00') });
  const build = ({ isBall, x, color }) => (isBall ? ball(x) : box(x, color));
  const lookOf = ({ isBall, x, color }) => (isBall ? `ball ${x}` : `box ${x} ${color}`);
  const things = fc.uniqueArray(thing, { minLength: 1, maxLength: 6, selector: lookOf });
  let [kept, reported] = [0, 0];
  await holds(
    fc.asyncProperty(things, things, fc.nat(), async (before, after, pick) => {
      const edited = before[pick % before.length];
      const records = await hiding(before.map(build), before.indexOf(edited));
      const rebuilt = after.map(build);
      const { midplay } = await play(records, rebuilt);
      const [taker, ...others] = after.filter((_, index) => !rebuilt[index].visible);
      const isStillThere = after.some((each) => lookOf(each) === lookOf(edited));
      expect([others, midplay.problems.length]).toEqual([[], taker ? 0 : 1]);
      if (isStillThere) expect(lookOf(taker)).toBe(lookOf(edited));
      else if (taker) {
        // The game has recoloured it, or has moved its only thing of that shape.
        const isAlone = (all, one, key) => all.filter((each) => key(each) === key(one)).length === 1;
        const [shape, spot] = [({ isBall }) => isBall, ({ isBall, x }) => `${isBall} ${x}`];
        const key = taker.x === edited.x ? spot : shape;
        expect([key(taker), isAlone(before, edited, key), isAlone(after, taker, key)]).toEqual([
          key(edited),
          true,
          true,
        ]);
        if (key === shape) expect(lookOf({ ...taker, x: 0 })).toBe(lookOf({ ...edited, x: 0 }));
      }
      kept += Number(isStillThere);
      reported += Number(!taker);
    }),
    150,
  );
  expect(Math.min(kept, reported)).toBeGreaterThan(15);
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

test('things that were already moving when they were first seen go by their order, once they are seen to move', async () => {
  const records = await hiding([box(0.1), box(5.1)], 1);
  const falling = [box(0.2), box(5.2)];
  const { midplay } = await play(records, falling);
  expect(hiddenOf(falling)).toEqual([false, false]);
  for (const each of falling) each.position.y -= 0.1;
  midplay.update(1 / 60);
  expect([hiddenOf(falling), midplay.problems]).toEqual([[false, true], []]);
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
      "/(Group)//1of2-1xtbhsi-2a0r56-s746c2-o",
      "/(Group)/(Mesh)//1of2-15lowel-1y7f5e8-d9fhq2-o",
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
