import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { polyline } from '../support/curves.js';
import { add, at, dragBetween, editCrates, holding, near, recordsOf, select } from '../support/depot.js';
import { button, dragAlongX } from '../support/editor.js';

const open = useBrowser();
const edit = async (crates, search = '') => editCrates(await open(`depot.html?${search}`), crates);
const propOf = async (game, id) => (await recordsOf(game, 'props'))[id];
const positionOf = async (game, id) => (await propOf(game, id)).position;
const positions = async (game) =>
  Object.values(await recordsOf(game, 'props'))
    .map(({ position }) => position)
    .sort((a, b) => a[0] - b[0]);
const statues = (game) =>
  game.run(({ scene }) =>
    scene
      .getObjectsByProperty('isMesh', true)
      .filter(({ material }) => material.color.getHex() === 0xc020c0)
      .map(({ position }) => position.toArray())
      .sort((a, b) => a[0] - b[0]),
  );
const readout = (game) => game.page.getByRole('status', { name: 'Drag' });

async function choose(game, label) {
  await game.click(button(game, 'Placing'));
  // A disabled button is still clicked, to say why.
  await game.click(
    game.page.getByRole('dialog', { name: 'Placing' }).getByRole('button', { name: label, exact: true }),
    { force: true },
  );
  await game.click(button(game, 'Placing'));
}

/** Drags the near side of the level ring round a point, by one step of 15°. */
async function turn(game, [x, y, z], options) {
  const reach = Math.hypot(x, y - 10, z - 16) / 10 / Math.SQRT2;
  await game.drag(await at(game, [x + reach, y, z + reach]), { by: [11, 0], ...options });
}

describe('the gizmo', () => {
  test.each([
    [1, 1],
    [-5, 3],
  ])('scales by about 1.3 for 30 px from its centre, grabbed %d and %d px off', async (right, down) => {
    const game = await edit({ crate: [0, 0, 0] });
    await select(game, [0, 0.5, 0]);
    await game.press('r');
    const [x, y] = await at(game, [0, 0, 0]);
    await game.drag([x + right, y + down], { by: [30, 0], hold: true });
    expect(await readout(game).textContent()).toBe('×1.3');
    await game.release();
    expect([(await propOf(game, 'crate')).scale, await readout(game).count()]).toEqual([near([1.3, 1.3, 1.3], 1), 0]);
  });

  test('leaves a prop at 0, 135, 0 as it is moved and scaled, and turns it on from there', async () => {
    const game = await edit({ crate: { position: [0, 0, 0], rotation: [0, 135, 0] } });
    await select(game, [0, 0.5, 0]);
    await dragAlongX(game, [0, 0, 0], 1, { hold: true });
    expect(await readout(game).textContent()).toMatch(/^Δx (1|0\.99|1\.01)$/);
    await game.release();
    await game.press('r');
    await game.drag(await at(game, [1, 0, 0]), { by: [20, 0] });
    expect(await propOf(game, 'crate')).toMatchObject({ scale: near([1.2, 1.2, 1.2], 1), rotation: [0, 135, 0] });
    await game.press('e');
    await game.press('m');
    await turn(game, [1, 0, 0], { hold: true });
    expect([await readout(game).textContent(), (await propOf(game, 'crate')).rotation]).toEqual(['15°', [0, 150, 0]]);
  });

  test('turns one of the game’s objects on from 0, 135, 0', async () => {
    const game = await edit();
    await game.run(({ scene }) => void scene.getObjectByName('statue').rotation.set(0, (Math.PI * 3) / 4, 0));
    await select(game, [-4, 1, 4]);
    await game.press('e');
    await game.press('m');
    await turn(game, [-4, 0, 4]);
    expect(Object.values(await recordsOf(game, 'objects')).map(({ rotation }) => rotation)).toEqual([[0, 150, 0]]);
  });
});

describe('dropping', () => {
  test('lets a stack down whole, lifts what is sunk, and rests on an edge, in one step', async () => {
    const game = await edit({ low: [1, 2, 3], high: [1, 3.5, 3], sunk: [3, -0.3, 3], edge: [-2.2, 4, -3] });
    const before = await game.save();
    await select(game, [1, 2.5, 3], [1, 4.4, 3], [3, 0.5, 3], [-2.2, 4.5, -3]);
    await game.press('End');
    const heights = Object.entries(await recordsOf(game, 'props')).map(([id, { position }]) => [id, position[1]]);
    expect(Object.fromEntries(heights)).toEqual({ low: 0, high: 1, sunk: 0, edge: 2 });
    await game.press('Control+z');
    expect(await game.save()).toBe(before);
  });

  test('goes by the lowest point of a ball, with z up', async () => {
    const game = await edit({ ball: { prefab: 'ball', position: [0, 4, 0] } }, 'zUp');
    await select(game, [0, 0, 4]);
    await game.press('End');
    expect(await positionOf(game, 'ball')).toEqual(near([0, 1.5, 0]));
  });

  test('takes a game’s object, which isn’t its own ground, and each knot of a curve', async () => {
    const game = await edit();
    await game.run(({ scene }) => void scene.getObjectByName('statue').position.set(-4, 5, -3));
    await game.frame();
    await select(game, [-4, 6, -3]);
    await game.press('End');
    expect(await statues(game)).toEqual([near([-4, 2, -3])]);

    await add(game, 'curves', {
      path: polyline([
        [-3, 4, -2],
        [2, 3, 2],
      ]),
    });
    await game.click(button(game, 'Curves'));
    await game.press('Escape');
    await game.click(await at(game, [-0.5, 3.5, 0]));
    await game.click(await at(game, [-3, 4, -2]));
    await holding(game, 'Shift', async () => game.click(await at(game, [2, 3, 2])));
    await game.press('End');
    const { knots } = (await recordsOf(game, 'curves')).path;
    expect(knots.map(({ position }) => position)).toEqual([near([-3, 2, -2]), near([2, 0, 2])]);
  });
});

describe('while moving', () => {
  test('a thing slides onto a table, clear of its side, and along an arrow over a ramp', async () => {
    const game = await edit({ crate: [0, 0, 0] });
    await select(game, [0, 0.5, 0]);
    await game.press('Shift+S');
    await dragBetween(game, [0, 0, 0], [-4, 2, -3], { steps: 8 });
    expect(await positionOf(game, 'crate')).toEqual(near([-4, 2, -3], 1));
    await dragBetween(game, [-4, 2, -3], [-4, 0.5, -1.5]);
    expect(await positionOf(game, 'crate')).toEqual(near([-4, 0.5, -1], 1));
    await dragBetween(game, [-4, 0.5, -1], [0, 0, -4]);
    await dragAlongX(game, [0, 0, -4], 4, { steps: 12 });
    expect(await propOf(game, 'crate')).toMatchObject({ position: near([4, 1.23, -4], 0.7), rotation: [0, 0, 0] });
  });

  test('it leans with a ramp, and stands up again on the floor', async () => {
    const game = await edit({ crate: [0, 0, 0] });
    await select(game, [0, 0.5, 0]);
    await choose(game, 'Slide and tilt');
    await dragBetween(game, [0, 0, 0], [4, 1.23, -4]);
    expect(await propOf(game, 'crate')).toMatchObject({ position: near([4, 1.23, -4], 1), rotation: near([0, 0, 30]) });
    await dragBetween(game, [4, 1.23, -4], [0, 0, 2]);
    expect(await propOf(game, 'crate')).toMatchObject({ position: near([0, 0, 2], 1), rotation: near([0, 0, 0]) });
  });

  test('with V held, the corner that is taken meets a corner of the table, or of an instance', async () => {
    const game = await edit({ crate: [0, 0, 0], other: [3.3, 0, 3.1] });
    await select(game, [0, 0.5, 0]);
    await holding(game, 'v', () => dragBetween(game, [0.5, 1, 0.5], [-2.4, 2.1, -1.4]));
    expect(await positionOf(game, 'crate')).toEqual([-3, 1, -2]);
    await holding(game, 'v', () => dragBetween(game, [-2.5, 2, -1.5], [2.7, 1, 3.7]));
    expect(await positionOf(game, 'crate')).toEqual([2.3, 0, 3.1]);
  });

  test('a face closes a small gap to a neighbour, and leaves a wide one', async () => {
    const game = await edit({ crate: [0, 0, 0], other: [4.37, 0, 0.2] });
    await select(game, [0, 0.5, 0]);
    await choose(game, 'Snap to faces');
    await dragAlongX(game, [0, 0, 0], 2);
    expect(await positionOf(game, 'crate')).toEqual(near([2, 0, 0], 1));
    await dragAlongX(game, [2, 0, 0], 1.15);
    expect(await positionOf(game, 'crate')).toEqual([3.37, 0, 0]);
  });
});

test('props and the game’s objects are aligned by their sides, and given equal gaps', async () => {
  const game = await edit({ crate: [-2, 0, 1], plank: { prefab: 'plank', position: [4, 0, 2.5] } });
  await select(game, [-2, 0.5, 1]);
  await choose(game, 'Align Z min');
  await game.page.getByText('Select two or more things').waitFor();
  await select(game, [-4, 1, 4], [-2, 0.5, 1], [4, 0.5, 2.5]);
  await choose(game, 'Distribute along X');
  expect(await positions(game)).toEqual([
    [-0.5, 0, 1],
    [4, 0, 2.5],
  ]);
  await choose(game, 'Align Z centre');
  await choose(game, 'Align X max');
  expect([await statues(game), await positions(game)]).toEqual([
    [[5, 0, 2.5]],
    [
      [4, 0, 2.5],
      [5, 0, 2.5],
    ],
  ]);
});

test('a prop that is clicked onto a side stands clear of it', async () => {
  const game = await edit();
  await game.click(button(game, 'Props'));
  await game.click(button(game, 'crate'));
  for (const point of [
    [-4, 0.5, -1.5],
    [-3, 2, -3],
  ])
    await game.click(await at(game, point));
  expect(await positions(game)).toEqual([near([-4, 0.5, -1], 1), near([-3, 2, -3], 1)]);
});

describe('duplicating', () => {
  const altDrag = (game, ...given) => holding(game, 'Alt', () => dragAlongX(game, ...given));

  test('Alt and the gizmo make a copy in one step, which Escape cancels, and Shift+D repeats', async () => {
    const game = await edit({ crate: [-2, 0, 0] });
    const before = await game.save();
    await select(game, [-2, 0.5, 0]);
    await game.press('m');
    await altDrag(game, [-2, 0, 0], 2, { hold: true });
    expect(await positions(game)).toEqual([
      [-2, 0, 0],
      [0, 0, 0],
    ]);
    await game.press('Escape');
    await game.release();
    expect([await game.save(), await game.run(({ selection }) => selection.items[0].id)]).toEqual([before, 'crate']);

    await altDrag(game, [-2, 0, 0], 2);
    await game.page.keyboard.press('Shift+D');
    await game.page.keyboard.press('Shift+D');
    await game.frame(4);
    expect(await positions(game)).toEqual([-2, 0, 2, 4].map((x) => [x, 0, 0]));
    expect(await positionOf(game, 'crate')).toEqual([-2, 0, 0]);
    for (let step = 0; step < 3; step++) await game.press('Control+z');
    expect(await game.save()).toBe(before);
  });

  test('takes a game’s object and a prop together', async () => {
    const game = await edit({ crate: [-2, 0, 0] });
    await select(game, [-4, 1, 4], [-2, 0.5, 0]);
    await game.press('m');
    await altDrag(game, [-2, 0, 0], 3);
    await game.frame();
    await game.press('Shift+D');
    await game.frame();
    expect([await statues(game), await positions(game)]).toEqual([
      [-4, -1, 2].map((x) => near([x, 0, 4])),
      [-2, 1, 4].map((x) => [x, 0, 0]),
    ]);
  });

  test('repeats Ctrl+D with the move and the turn that followed it', async () => {
    const game = await edit({ crate: [0, 0, 0] });
    await select(game, [0, 0.5, 0]);
    await game.press('Shift+D');
    await game.page.getByText('Duplicate something and move the copy first.').waitFor();
    await game.press('Control+d');
    await game.press('m');
    await dragAlongX(game, [1, 0, 1], 1);
    await game.press('e');
    await turn(game, [2, 0, 1]);
    await game.press('Shift+D');
    const [cos, sin] = [Math.cos(Math.PI / 12), Math.sin(Math.PI / 12)];
    const last = Object.values(await recordsOf(game, 'props')).find(({ position }) => position[0] > 3);
    expect(last).toMatchObject({
      position: near([2 + 2 * cos + sin, 0, 1 + cos - 2 * sin]),
      rotation: near([0, 30, 0]),
    });
  });
});
