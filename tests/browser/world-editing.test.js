import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { useBuilding } from '../support/building.js';
import { near, polyline } from '../support/curves.js';
import { button, dragAlongX, field, openEditor, row } from '../support/editor.js';

const open = useBrowser();
const start = useBuilding('Curves');

const hub = (x, y) => ({ prefab: 'hub', position: [x, y, 0] });

test('a prop clicked onto a room’s upper floor stands on it, as a part of that room', async () => {
  const { game, button, clickAt, records } = await start({ rooms: { hall: hub(0, 0), loft: hub(0, 3.2) } }, '?moved');
  await game.click(button('tree'));
  await clickAt([1, 3.2, -1]);
  expect(await records('props')).toMatchObject([
    {
      prefab: 'tree',
      position: [expect.closeTo(1, 0), 0, expect.closeTo(-1, 0)],
      parent: { kind: 'rooms', id: 'loft' },
    },
  ]);
});

test('a game with only a world has the Props tool, which places, stacks, picks, moves and undoes', async () => {
  const game = await open('forest.html');
  await openEditor(game, 'Props');
  const onScreen = (point) => game.run(({ screenOf }, point) => screenOf(point), point);
  const standing = () =>
    game.run(({ level }) =>
      Object.fromEntries(level.instances().map(({ prefab, matrix }) => [prefab, matrix.elements.slice(12, 15)])),
    );
  await game.click(button(game, 'crate'));
  await game.click(await onScreen([0, 0, 0]));
  await game.click(button(game, 'tree'));
  await game.click(await onScreen([0.5, 2, 0]));
  await game.press('Escape');
  const stacked = await standing();
  expect(stacked).toEqual({ crate: near([0, 0, 0], 1), tree: near([0.5, 2, 0], 1) });
  expect((await game.pixels())(...(await onScreen([0.2, 5.5, 0.5])))).toEqual([0, 255, 0]);

  await game.click(await onScreen([-0.7, 0.5, 1]));
  expect(await row(game, 'crate').getAttribute('aria-selected')).toBe('true');
  await dragAlongX(game, [0, 0, 0], 4);
  expect((await standing()).crate).toEqual(near([4, 0, 0], 0));
  await game.press('Control+z');
  expect(await standing()).toEqual(stacked);
});

test('a crowd of props follows a drag, keeps its turn, and shows in the panel once dropped', async () => {
  const game = await open('forest.html');
  await openEditor(game, 'Props');
  await game.run(({ midplay: { document } }) => {
    const kind = document.kinds.find(({ name }) => name === 'props');
    const crate = { prefab: 'crate', rotation: [0, 135, 0] };
    document.edit('Heap', (tx) => Array.from({ length: 150 }, (_, index) => tx.add(kind, `p${index}`, crate)));
  });
  await game.frame();
  const [x, y] = await game.run(({ screenOf }) => screenOf([0, 1, 0]));
  await game.drag([x - 120, y - 120], { by: [240, 240] });
  await dragAlongX(game, [0, 0, 0], 4);

  const props = Object.values(JSON.parse(await game.save()).records.props);
  expect(props).toEqual(Array(150).fill({ prefab: 'crate', position: near([4, 0, 0], 0), rotation: [0, 135, 0] }));
  expect(Number(await field(game, 'Position x').inputValue())).toBeCloseTo(props[0].position[0], 1);
});

const line = (name, rule) => ({
  ...polyline([
    [-10, 0, 0],
    [10, 0, 0],
  ]),
  name,
  rules: { trees: { prefabs: [{ id: 'tree' }], ...rule } },
});

test('the Budget menu names what takes the most and what is set aside, and leads to it', async () => {
  const { game, page, button } = await start({
    curves: { a: line('Avenue', { count: 40 }), b: line('Border', { count: 9 }) },
    rooms: { hall: hub(0, 0) },
  });
  await game.click(button('Budget'));
  const meter = (name) => page.getByRole('meter', { name, exact: true });
  const shares = () =>
    page
      .locator('section', { has: meter('Instances') })
      .last()
      .getByRole('button')
      .allTextContents();
  const others = [/Border.*9$/, /Room.*5$/].map((text) => expect.stringMatching(text));
  expect(await shares()).toEqual([expect.stringMatching(/Avenue", rule "tree"40$/), ...others]);
  expect(await meter('Instances').getAttribute('aria-valuenow')).toBe('54');
  expect(await meter('Rooms').getAttribute('aria-valuenow')).toBe('1');

  await game.run(({ midplay, budget }) => void midplay.use(budget({ instances: 20 })));
  await game.frame();
  expect(await shares()).toEqual([expect.stringMatching(/Avenue.*set aside/), ...others]);
  await game.click(page.getByRole('button', { name: /Avenue.*set aside/ }).first());
  expect(await row(game, 'Avenue').getAttribute('aria-selected')).toBe('true');
});

test('a heavy fill is thinned while its knot is dragged, whole on release, and undone in one step', async () => {
  // Most of it is out of view, which keeps the frames quick.
  const corners = [
    [0, 0, 0],
    [-400, 0, 300],
    [400, 0, 300],
  ];
  const rules = { trees: { mode: 'fill', density: 0.4, prefabs: [{ id: 'tree' }] } };
  const { game, dragBetween, records } = await start({
    curves: { wood: { ...polyline(corners, true), name: 'Wood', rules } },
  });
  const drawn = () =>
    game.run(({ scene }) =>
      scene.getObjectsByProperty('isInstancedMesh', true).reduce((sum, { count }) => sum + count, 0),
    );
  const [whole, before] = [await drawn(), await game.save()];
  expect(whole).toBeGreaterThan(40_000);
  await game.click(row(game, 'Wood'));

  await dragBetween(corners[0], [0, 0, -15], { hold: true });
  expect(await drawn()).toBeGreaterThan(500);
  expect(await drawn()).toBeLessThan(whole / 3);
  await game.release();
  expect((await records('curves'))[0].knots[0].position).toEqual(near([0, 0, -15], 0));
  expect((await drawn()) / whole).toBeCloseTo(315 / 300, 1);
  expect(await drawn()).toBeGreaterThan(whole);

  await game.press('Control+z');
  expect([await game.save(), await drawn()]).toEqual([before, whole]);
});

test('a rule that is set to drop onto anything climbs onto a room’s floor', async () => {
  const { game, page } = await start({ curves: { a: line('Avenue', { count: 3 }) }, rooms: { hall: hub(0, 0.5) } });
  const heights = () => game.run(({ paths }) => paths.instances().map(({ matrix }) => matrix.elements[13]));
  async function choose(label, option) {
    await field(game, label).selectOption({ label: option });
    await game.frame();
  }
  await game.run(({ paths }) => paths.setGround(() => -1));
  await game.click(row(game, 'Avenue'));
  await game.click(page.getByRole('button', { name: /^Ground/ }));
  expect(await field(game, 'Onto').count()).toBe(0);
  await choose('Drop', 'Upright');
  await choose('Onto', 'Anything');
  expect(await heights()).toEqual(near([-1, 0.5, -1], 3));
  await choose('Onto', 'The ground');
  expect(await heights()).toEqual([-1, -1, -1]);
});
