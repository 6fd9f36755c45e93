import { expect, test } from 'vitest';
import { useBuilding } from '../support/building.js';
import { near, polyline } from '../support/curves.js';
import { choose } from '../support/editor.js';

const open = useBuilding('Curves');

async function start(records, search) {
  const editor = await open(records, search);
  const { game, page } = editor;
  return {
    ...editor,
    scatters: () =>
      game.run(({ midplay }) => Object.values(JSON.parse(midplay.document.save()).records.scatters ?? {})),
    /** Where each prop of a rule or a scatter stands. */
    spots: () =>
      game.run(({ paths }) =>
        [...paths.instances(), ...paths.painted()].flatMap(({ source, matrix }) =>
          source.kind === 'props' ? [] : [matrix.elements.slice(12, 15)],
        ),
      ),
    says: (text) => page.getByText(text).filter({ visible: true }).count(),
    tick: (label) => game.click(page.locator('.tp-lblv', { hasText: label }).locator('.tp-ckbv_w')),
    async holdingShift(act) {
      await page.keyboard.down('Shift');
      await act();
      await page.keyboard.up('Shift');
    },
  };
}

const outline = (minX, minZ, maxX, maxZ) =>
  polyline(
    [
      [minX, 0, minZ],
      [maxX, 0, minZ],
      [maxX, 0, maxZ],
      [minX, 0, maxZ],
    ],
    true,
  );

test('a forest is painted, erased and baked, a stroke is one step, and Escape takes one back', async () => {
  const { game, button, dragBetween, spots, scatters, says, holdingShift } = await start({}, '?moved');
  const empty = await game.save();
  await game.press('Shift+B');
  await dragBetween([-8, 0, 0], [-6, 0, 0]);
  expect([await says('Click a prefab to paint with first.'), await game.save()]).toEqual([1, empty]);

  await game.click(button('tree'));
  await game.press(']');
  await dragBetween([-8, 0, 0], [10, 0, 0]);
  const [forest, once] = [await spots(), await game.save()];
  // The brush is 5 wide in the world, and so 4 in the scene.
  const aside = forest.map(([x, , z]) => Math.hypot(Math.max(-8 - x, x - 10, 0), z));
  expect([forest.length > 25, Math.max(...aside) > 3, Math.max(...aside) < 4.5]).toEqual([true, true, true]);
  expect(await scatters()).toMatchObject([{ name: 'Scatter 1', rule: { prefabs: [{ id: 'tree' }], origin: 'pivot' } }]);

  await dragBetween([0, 0, -8], [0, 0, 8], { hold: true });
  expect((await spots()).length).toBeGreaterThan(forest.length);
  await game.press('Escape');
  await game.release();
  expect([await spots(), await game.save()]).toEqual([forest, once]);

  await holdingShift(() => dragBetween([0, 0, -8], [0, 0, 8]));
  const left = await spots();
  expect(left.filter(([x]) => Math.abs(x) < 2)).toEqual([]);
  expect(left.filter(([x]) => Math.abs(x) > 5)).toEqual(forest.filter(([x]) => Math.abs(x) > 5));
  await game.press('Control+z');
  expect(await game.save()).toBe(once);

  await game.click(button('Bake'));
  const baked = await game.run(({ records }) => records('props').map(({ position }) => position));
  const byX = (a, b) => a[0] - b[0];
  expect([await scatters(), baked.sort(byX)]).toEqual([[], forest.sort(byX).map((spot) => near(spot, 2))]);
  await game.press('Control+z');
  await game.press('Control+z');
  expect(await game.save()).toBe(empty);
});

test('paint stays on the floor, the prop or the game’s mesh that it began on', async () => {
  const { game, button, dragBetween, spots, scatters, holdingShift } = await start({
    rooms: { loft: { prefab: 'corridor', position: [-6, 3, 0] } },
    props: { table: { prefab: 'fence', position: [6, 0, 0], scale: [3, 2, 30] } },
  });
  await game.run(({ scene, block, paths }) => {
    const ramp = block(6, 1, 6);
    ramp.position.set(17, 4, 0);
    ramp.rotation.z = Math.atan(0.5);
    scene.add(ramp).updateMatrixWorld();
    const pebble = block(0.8, 0.8, 0.8);
    pebble.geometry.center();
    paths.registerPrefab('pebble', pebble);
  });
  const rampAt = (x) => 4 + Math.hypot(1, 0.5) + (x - 17) / 2;
  await game.press('Shift+B');
  await game.click(button('pebble'));
  await dragBetween([-7, 3, 0], [-5, 3, 0]);
  expect(await scatters()).toMatchObject([{ parent: { id: 'loft' }, rule: { origin: 'foot' } }]);
  const onLoft = await spots();
  await dragBetween([5, 2, 0], [7, 2, 0]);
  await dragBetween([16, rampAt(16), 0], [18, rampAt(18), 0]);

  const all = await spots();
  const [onTable, onRamp] = [all.filter(([x]) => x > 0 && x < 11), all.filter(([x]) => x > 14)];
  expect([onLoft, onTable, onRamp].map(({ length }) => length > 15)).toEqual([true, true, true]);
  expect([(await scatters())[0].parent, all.filter(([x]) => x < 0)]).toEqual([undefined, onLoft]);
  // Each stands on its foot, so its middle is about 0.4 up.
  const raised = [
    ...onLoft.map(([, y]) => y - 3),
    ...onTable.map(([, y]) => y - 2),
    // The ramp's top ends at x = 19.24, and its steep end begins.
    ...onRamp.filter(([x]) => x < 18.9).map(([x, y]) => y - rampAt(x)),
  ];
  expect(raised.filter((height) => height < 0.3 || height > 0.5)).toEqual([]);

  await holdingShift(() => dragBetween([6, 0, 9], [6, 0, -9]));
  expect(await spots()).toEqual(all);
  await holdingShift(() => dragBetween([5, 2, 0], [7, 2, 0]));
  expect((await spots()).filter(([x, , z]) => Math.hypot(x - 6, z) < 2.5)).toEqual([]);
});

test('a fill keeps out of a lake and off a clicked prop, and a mask with no effect says so', async () => {
  const { game, page, button, clickAt, spots, says, tick, records } = await start({
    curves: {
      wood: {
        name: 'Wood',
        ...outline(-8, -14, 22, 10),
        rules: { a: { mode: 'fill', density: 0.3, prefabs: [{ id: 'fence' }] } },
      },
      lake: outline(-4, -10, 8, 2),
    },
    props: { well: { name: 'Well', prefab: 'tree', position: [16, 0, 4] } },
  });
  const count = async (isThere) => (await spots()).filter(([x, , z]) => isThere(x, z)).length;
  const inLake = (x, z) => Math.abs(x - 2) < 6 && Math.abs(z + 4) < 6;
  await game.click(page.getByRole('treeitem', { name: 'Wood', exact: true }));
  for (const name of ['Ground and roads', 'Keep clear of a curve']) await game.click(button(name));
  expect(await count(inLake)).toBe(0);
  await tick('Inside too');
  expect(await count(inLake)).toBeGreaterThan(5);

  for (const name of ['Ground and roads', 'Rooms and props', 'Keep clear of props']) await game.click(button(name));
  await clickAt([16, 4, 4]);
  expect((await records('curves')).at(-1).rules.a.clearOfProps).toEqual([{ prop: 'well', distance: 1 }]);
  expect(await count((x, z) => Math.hypot(x - 16, z - 4) < 1.75)).toBe(0);
  await tick('Avoid rooms');
  expect(await says('It leaves nothing out: no room is that near.')).toBe(1);
});

test('a fill keeps off its own bent road, as wide as its widest knot, and new paint off every road', async () => {
  const road = outline(-8, -14, 22, 10);
  road.knots[0].width = 2;
  const { game, page, button, dragBetween, scatters, records } = await start({
    curves: { track: { name: 'Track', ...road, rules: { road: { mode: 'bend' } } } },
  });
  await game.click(page.getByRole('treeitem', { name: 'Track', exact: true }));
  await game.click(button('tree'));
  await choose(game, 'Place by', 'Fill');
  const { road: bent, ...others } = (await records('curves'))[0].rules;
  const [{ keepClear }] = Object.values(others);
  const widest = await game.run(({ paths }) =>
    Math.max(
      ...paths
        .instances()
        .flatMap(({ source, bounds, matrix }) =>
          source.rule === 'road' ? -14 - bounds.applyMatrix4(matrix).min.z : [],
        ),
    ),
  );
  expect([bent.prefabs, widest > 3, keepClear[0].distance > widest]).toEqual([[], true, true]);

  await game.press('Shift+B');
  await game.click(button('tree'));
  await dragBetween([6, 0, 0], [8, 0, 0]);
  expect((await scatters())[0].rule.clearOfRoads).toBeGreaterThan(0);
});
