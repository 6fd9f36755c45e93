import { describe, expect, test } from 'vitest';
import { useBuilding } from '../support/building.js';
import { near, polyline } from '../support/curves.js';
import { row } from '../support/editor.js';

const startCurves = useBuilding('Curves');
const startRooms = useBuilding('Rooms');

const placed = (game, prefab) =>
  game.run(
    ({ paths }, prefab) =>
      paths.instances().flatMap((each) => (each.prefab === prefab ? [each.matrix.elements.slice(12, 15)] : [])),
    prefab,
  );

describe('curves', () => {
  const along = (...xs) => ({ name: 'Lane', ...polyline(xs.map((x) => [x, 0, 0])) });
  const trees = { count: 5, prefabs: [{ id: 'tree' }] };
  const yard = { name: 'Lane', ...polyline([-10, 10].flatMap((x) => [-x, x].map((z) => [x, 0, z]))), closed: true };
  async function select(lane) {
    const building = await startCurves({ curves: { lane } });
    await building.game.click(row(building, 'Lane'));
    return building;
  }

  test('Ctrl+D and Delete act on knots however often they are pressed, and Escape steps out to the curve', async () => {
    const { game, page, records } = await select(along(-8, 0, 8));
    const xs = async () => (await records('curves')).map(({ knots }) => knots.map(({ position }) => position[0]));
    await game.press('1');
    await game.press('Control+d');
    await game.press('4');
    await game.press('Control+d');
    expect(await xs()).toEqual([[-8, -4, 0, 8, 12]]);
    await game.press('2');
    await game.press('Delete');
    await game.press('Delete');
    expect(await xs()).toEqual([[-8, 8, 12]]);
    await game.press('Delete');
    await game.press('Delete');
    await page.getByText('A curve needs two knots.').waitFor();
    expect(await xs()).toEqual([[-8, 12]]);
    await game.press('Escape');
    await game.press('Delete');
    expect(await xs()).toEqual([]);
  });

  test('the reset beside a knot’s position leaves the other knots', async () => {
    const building = await select(along(-8, 0, 8));
    const { game, button, records, type } = building;
    await game.run(({ midplay }) => midplay.loadLevel({ ...JSON.parse(midplay.document.save()), id: 'saved' }));
    await game.frame();
    await game.click(row(building, 'Lane'));
    for (const knot of '12') {
      await game.press(knot);
      await type('Position z', 5);
    }
    await game.click(button('Reset Position'));
    expect((await records('curves'))[0].knots.map(({ position }) => position[2])).toEqual([5, 0, 0]);
  });

  test('a curve that is pasted twice gives three, each with its own name and place', async () => {
    const { game, records } = await select(along(-8, 8));
    for (const keys of ['Control+c', 'Control+v', 'Control+v']) await game.press(keys);
    const curves = await records('curves');
    expect(curves.map(({ name }) => name).sort()).toEqual(['Lane', 'Lane copy', 'Lane copy 2']);
    expect(new Set(curves.map(({ knots }) => `${knots[0].position}`)).size).toBe(3);
  });

  test('a lamp lines a fence, and another fence takes the fence’s place', async () => {
    const { game, button } = await select(along(-10, 10));
    await game.run(({ paths, block }) => {
      paths.registerPrefab('lamp', block(0.4, 4, 0.4));
      paths.registerPrefab('wall', block(4, 2, 0.5));
    });
    for (const name of ['fence', 'wall', 'lamp']) await game.click(button(name));
    const lamps = await placed(game, 'lamp');
    expect([(await placed(game, 'fence')).length, (await placed(game, 'wall')).length]).toEqual([0, 5]);
    expect(lamps).toHaveLength(20);
    expect(lamps.filter(([, , z]) => Math.abs(z) < 1)).toEqual([]);
  });

  test.each([[['slab']], [['Add rule', 'slab']]])('a fill keeps off a road that comes later, by %j', async (clicks) => {
    const { game, button } = await select({ ...yard, rules: { trees: { ...trees, mode: 'fill', density: 2 } } });
    await game.run(({ paths, block }) => paths.registerPrefab('slab', block(4, 0.2, 4)));
    await game.frame();
    for (const name of clicks) await game.click(button(name));
    const furthest = Math.max(...(await placed(game, 'tree')).flat().map(Math.abs));
    expect([furthest, (await placed(game, 'slab')).length]).toEqual([expect.closeTo(7.4, 0), 20]);
  });

  test('a density says when the least distance holds it down', async () => {
    const { page, type } = await select({ ...yard, rules: { trees: { ...trees, mode: 'fill', minDistance: 2 } } });
    const warning = page.getByText('The least distance holds it to 0.25.');
    await type('Density', 0.2);
    expect(await warning.isVisible()).toBe(false);
    await type('Density', 0.3);
    expect(await warning.isVisible()).toBe(true);
  });

  test.each(['Bake', 'Delete rule', 'Delete'])('striking out ends with %s', async (name) => {
    const { game, page, button } = await select({ ...along(-8, 8), rules: { trees, more: { ...trees, offset: 4 } } });
    const hint = page.getByText('Click a prop of this curve to leave it out.');
    await game.press('k');
    expect(await hint.isVisible()).toBe(true);
    await game.click(button(name));
    expect(await hint.isVisible()).toBe(false);
  });

  test('a dropped curve’s line lies on the ground, is clicked there, and is faint behind a hill', async () => {
    const rules = { trees: { ...trees, count: 2, ground: 'upright' } };
    const { game, clickAt, onScreen, records } = await select({ ...along(-8, 20), rules });
    await game.run(({ paths }) => paths.setGround((x, z) => (x > 10 && z > 2 && z < 12 ? 24 : 5)));
    await game.frame(2);
    const pixel = await game.pixels();
    /** How much of a stretch has the line's full colour. */
    async function litShare(from, y) {
      const [left, top] = await onScreen([from, y, 0]);
      const lit = Array.from({ length: 30 }, (_, step) => `${pixel(left + step, top - 0.5)}` === '255,209,102');
      return lit.filter(Boolean).length / lit.length;
    }
    expect([await litShare(-5, 5), await litShare(-5, 0), await litShare(14, 5)]).toEqual([1, 0, 0]);
    await game.press('i');
    await clickAt([0, 5, 0]);
    expect((await records('curves'))[0].knots[1].position).toEqual(near([0, 0, 0], 0));
  });
});

describe('rooms', () => {
  const hall = { prefab: 'hub', position: [0, 0, 0] };

  test('Escape lets go of a chosen door, and then of the selected room', async () => {
    const { game, page, clickAt } = await startRooms({ rooms: { hall } });
    const shown = () =>
      Promise.all(['These fit the chosen door.', 'Swap for'].map((text) => page.getByText(text).isVisible()));
    await clickAt([-2, 0, -2]);
    await clickAt([0, 0, 4]);
    expect(await shown()).toEqual([true, true]);
    await game.press('Escape');
    expect(await shown()).toEqual([false, true]);
    await game.press('Escape');
    expect(await shown()).toEqual([false, false]);
  });

  test('a drag on a selected room moves it to a door, and one on another room draws a box', async () => {
    const { clickAt, dragBetween, records } = await startRooms({
      rooms: { hall, wing: { ...hall, position: [16, 0, 0] } },
    });
    const places = async () => (await records('rooms')).map(({ position }) => position);
    await clickAt([13.5, 0, -2.5]);
    await dragBetween([13.5, 0, -2.5], [6.5, 0, -2]);
    const joined = [hall.position, [8, 0, 0]];
    expect(await places()).toEqual(joined);
    await dragBetween([-2, 0, -2], [-2, 0, -12]);
    expect(await places()).toEqual(joined);
  });

  test('a free room stands on a slope, and at a height that buries it the ghost is amber', async () => {
    const far = { ...hall, position: [0, 0, -60] };
    const { game, button, clickAt, hover, onScreen, records, type } = await startRooms({ rooms: { far } });
    // Its top is at 4 + x / 4.
    await game.run(({ scene, block }) => {
      const slope = block(80, 1, 60).translateY(4).rotateZ(Math.atan(0.25)).translateY(-1);
      scene.add(slope).updateMatrixWorld();
    });
    async function isAmber(point) {
      await hover(point);
      const [red, , blue] = (await game.pixels())(...(await onScreen([point[0] - 1.5, point[1], point[2] - 1.5])));
      return red > blue;
    }
    await game.click(button('hub'));
    expect(await isAmber([8, 6, 0])).toBe(false);
    await clickAt([8, 6, 0]);
    const room = (await records('rooms')).find(({ id }) => id !== 'far');
    expect(room.position).toEqual([expect.closeTo(8, 0), expect.closeTo(7.27, 0.8), expect.closeTo(0, 0)]);

    await game.press('Control+z');
    await type('Height', 6);
    expect([await isAmber([-4, 6, 0]), await isAmber([12, 6, 0])]).toEqual([false, true]);
    await game.page.getByLabel('Follow ground', { exact: true }).dispatchEvent('click');
    expect(await isAmber([12, 7, 0])).toBe(false);
  });
});
