import { expect, test } from 'vitest';
import { useBuilding } from '../support/building.js';
import { near, polyline } from '../support/curves.js';
import { choose } from '../support/editor.js';

const start = useBuilding('Curves');

const placed = (game, prefab) =>
  game.run(({ paths }, prefab) => paths.instances().filter((instance) => instance.prefab === prefab).length, prefab);
const positions = ([curve]) => curve.knots.map(({ position }) => position);
const row = {
  ...polyline([
    [-10, 0, 0],
    [10, 0, 0],
  ]),
  rules: { trees: { count: 5, prefabs: [{ id: 'tree' }] } },
};

test('a curve is clicked out, fenced, lined, closed and filled, and all of it follows a dragged knot', async () => {
  const { game, page, button, clickAt, dragBetween, records } = await start({}, '?moved');
  const knots = [
    [-10, 0, 0],
    [0, 0, -10],
    [10, 0, 0],
    [0, 0, 8],
  ];
  await game.press('n');
  for (const knot of knots) await clickAt(knot);
  await clickAt(knots[3]);
  expect(positions(await records('curves'))).toEqual(knots.map((knot) => near(knot, 0)));

  await game.click(button('fence'));
  const length = await game.run(({ paths, records }) => paths.length(records('curves')[0].id));
  expect(await placed(game, 'fence')).toBe(Math.round(length / 2));
  await game.click(button('Add rule'));
  await game.click(button('tree'));
  expect(await placed(game, 'tree')).toBeGreaterThan(20);

  await choose(game, 'Place by', 'Fill');
  await expect.poll(() => page.getByText('Only a closed curve can be filled.', { exact: true }).isVisible()).toBe(true);
  await game.press('j');
  await clickAt(knots[0]);
  const [forest, before] = [await placed(game, 'tree'), await game.save()];
  expect(forest).toBeGreaterThan(40);

  await dragBetween(knots[0], [-18, 0, 0], { hold: true });
  expect(await placed(game, 'tree')).toBeGreaterThan(forest);
  await game.release();
  expect(positions(await records('curves'))[0]).toEqual(near([-18, 0, 0], 0));
  await game.press('Control+z');
  expect(await game.save()).toBe(before);
});

test('knots are inserted, chosen by number, typed, aimed and deleted', async () => {
  const { game, page, clickAt, records, type } = await start({ curves: { row } });
  const knots = async () => positions(await records('curves'));
  await clickAt([-7.5, 0, 0]);
  await game.press('i');
  await clickAt([4, 0, 0]);
  expect(await knots()).toEqual([[-10, 0, 0], near([4, 0, 0], 0), [10, 0, 0]]);

  await game.press('3');
  await type('Position z', 5);
  expect((await knots())[2]).toEqual([10, 0, 5]);
  await type('Aim distance', Math.hypot(42, 30));
  await game.press('g');
  expect((await knots())[2]).toEqual(near([6, 0, 0], 1));

  const before = await game.save();
  const fly = async () => {
    await game.press('Shift+G');
    await game.drag([500, 300], { by: [60, 0], button: 'right' });
    expect((await knots())[2][0]).toBeGreaterThan(10);
  };
  await fly();
  await game.press('Escape');
  expect(await game.save()).toBe(before);
  await fly();
  await game.click([500, 300]);
  expect(await game.save()).not.toBe(before);
  await game.press('Control+z');
  expect(await game.save()).toBe(before);

  await game.press('2');
  await game.press('Delete');
  expect(await knots()).toHaveLength(2);
  expect(await page.getByRole('alert').filter({ visible: true }).count()).toBe(0);
});

test('a curve takes the id that the game asks for, and rules that keep clear of it follow', async () => {
  const keepClear = [{ curve: 'row', distance: 3 }];
  const cross = {
    ...polyline([
      [0, 0, -10],
      [0, 0, 10],
    ]),
    rules: { trees: { ...row.rules.trees, keepClear } },
  };
  const { game, page, button, clickAt, records } = await start({ curves: { row, cross } });
  const before = await game.save();
  await clickAt([-7.5, 0, 0]);
  for (const name of ['Shape', 'Change id']) await game.click(button(name));
  await page.getByRole('textbox', { name: 'New id' }).fill('cross');
  await game.press('Enter');
  await page.getByText('Another curve has that id.').waitFor();
  await page.getByRole('textbox', { name: 'New id' }).fill('patrol');
  await game.click(button('Change'));
  expect((await records('curves')).map(({ id }) => id).sort()).toEqual(['cross', 'patrol']);
  expect([await game.run(({ paths }) => paths.length('patrol')), await placed(game, 'tree')]).toEqual(near([20, 9]));
  await game.press('Control+z');
  expect(await game.save()).toBe(before);
});

test('a fence takes both edges of a road, trees stand beyond it, and they keep clear of the curve that crosses', async () => {
  const line = (from, to) => polyline([from, to]);
  const curves = {
    afar: line([-10, 0, 30], [10, 0, 30]),
    path: line([0, 0, -10], [0, 0, 10]),
    road: { ...line([-10, 0, 0], [10, 0, 0]), name: 'Road' },
  };
  const { game, page, button, records } = await start({ curves });
  await game.run(({ paths, block }) => paths.registerPrefab('slab', block(4, 0.2, 4)));
  await game.click(page.getByRole('treeitem', { name: 'Road' }));
  await game.click(button('slab'));
  for (const name of ['Add rule', 'fence', 'Add rule', 'tree', 'Ground and roads', 'Keep clear of a curve'])
    await game.click(button(name));
  const sides = (prefab) =>
    game.run(({ paths }, prefab) => {
      const own = paths.instances().filter((instance) => instance.prefab === prefab);
      return [...new Set(own.map(({ matrix }) => matrix.elements[14].toFixed(1)))].sort();
    }, prefab);
  expect([await sides('fence'), await sides('tree')]).toEqual([
    ['-2.4', '2.4'],
    ['-4.0', '4.0'],
  ]);
  const rules = Object.values((await records('curves')).find(({ id }) => id === 'road').rules);
  expect(rules.flatMap(({ keepClear }) => keepClear)).toEqual([{ curve: 'path', distance: 3 }]);
});

test('a fill keeps off its own curve’s road, and the rule lines the road again when it stops filling', async () => {
  const corners = [-10, 10].flatMap((x) => [-x, x].map((z) => [x, 0, z]));
  const rules = {
    road: { mode: 'fit', prefabs: [{ id: 'slab' }] },
    trees: { order: 1, density: 2, prefabs: [{ id: 'tree' }] },
  };
  const { game, page, button } = await start({ curves: { yard: { ...polyline(corners), closed: true, rules } } });
  await game.run(({ paths, block }) => paths.registerPrefab('slab', block(4, 0.2, 4)));
  await game.click(page.getByRole('treeitem', { name: 'yard' }));
  await game.click(button('tree').first());
  await choose(game, 'Place by', 'Fill');
  const furthest = await game.run(({ paths }) => {
    const trees = paths.instances().filter(({ prefab }) => prefab === 'tree');
    return Math.max(...trees.flatMap(({ matrix: { elements } }) => [elements[12], elements[14]].map(Math.abs)));
  });
  expect(furthest).toBeCloseTo(7.4, 0);
  await choose(game, 'Place by', 'Count');
  expect(await placed(game, 'tree')).toBe(10);
});

test('a prop is struck out, the rest are baked in one step, and single props are placed and dropped', async () => {
  const { game, button, clickAt, onScreen, records } = await start({ curves: { row } });
  await clickAt([5, 3, 0.75]);
  await game.press('k');
  await clickAt([-5, 3, 0.75]);
  await game.press('Escape');
  await game.click(button('Bake'));
  const xs = async () => (await records('props')).map(({ position }) => position[0]).sort((a, b) => a - b);
  expect(await xs()).toEqual(near([-10, 0, 5, 10]));
  await game.press('Control+z');
  expect([await xs(), await placed(game, 'tree')]).toEqual([[], 4]);

  await game.press('Escape');
  await game.click(button('fence'));
  await game.press('r');
  await clickAt([0, 0, 10]);
  expect(await records('props')).toMatchObject([
    { prefab: 'fence', position: near([0, 0, 10], 0), rotation: [0, 45, 0] },
  ]);
  await game.press('Escape');
  await game.press('Escape');

  const { x, y } = await button('fence').boundingBox();
  const [toX, toY] = await onScreen([2.5, 0, 0]);
  await game.drag([x + 20, y + 20], { by: [toX - x - 20, toY - y - 20] });
  expect(await placed(game, 'fence')).toBe(11);
});

test('the gizmo snaps a knot to the world’s grid under a turned parent, and a mirrored handle drags its twin', async () => {
  const knots = [
    { position: [0, 0, 0] },
    { position: [-8, 0, 6], in: [4, 0, 0], out: [-4, 0, 0], handles: 'mirrored' },
    { position: [-16, 0, -4] },
  ];
  const { game, page, button, dragBetween, onScreen, records } = await start(
    { curves: { bend: { name: 'Bend', knots } } },
    '?moved',
  );
  await game.click(page.getByRole('treeitem', { name: 'Bend' }));
  await game.press('1');
  await game.click(button('Snap'));
  // The parent is at x = 3, and a world unit is 15 pixels here.
  const [x, y] = await onScreen([0, 0, 0]);
  await game.drag([x + 55, y], { by: [48, 20] });
  const inWorld = await game.run(({ scene, paths }) =>
    scene.children[0].localToWorld(paths.pointAt('bend', 0).position).toArray(),
  );
  expect(inWorld).toEqual(near([6, 0, 0]));

  await game.click(button('Snap'));
  await game.press('2');
  await dragBetween([-4, 0, 6], [-4, 0, 12]);
  expect((await records('curves'))[0].knots[1]).toMatchObject({ in: near([4, 0, 6], 0), out: near([-4, 0, -6], 0) });
});
