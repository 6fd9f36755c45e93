import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { openCrypt } from '../support/crypt.js';
import { field, openEditor, stored, type } from '../support/editor.js';

const open = useBrowser();

const joins = (game) => game.run(({ building }) => building.joins().length);

/** Two floors by two with walls round them, a crate and a coin, as one room. It is left being marked up. */
async function makeCell({ game, click, choose, stroke, onScreen }) {
  await choose('floor');
  await click('Fill');
  await stroke([
    [-4, 0, -4],
    [0, 0, 0],
  ]);
  await choose('wall');
  await stroke([
    [-6, 0, -6],
    [2, 0, 2],
  ]);
  await game.press('Escape');
  await game.run(({ edit }) => {
    edit('props', 'crate', { prefab: 'crate', position: [-4.5, 0, -4.5] });
    edit('entities', 'coin', { type: 'coin', position: [0.5, 0, 0.5] });
  });
  const [from, to] = [await onScreen([-10, 0, -14]), await onScreen([7, 0, 1.7])];
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] });
  await click('Make room…');
  await game.page.getByText('It also takes 3 walls on its floors.').waitFor();
  await game.press('Enter');
  await game.frame();
}

const wallTops = [
  [-2, 4, 2],
  [-2, 4, -6],
  [2, 4, -2],
  [-6, 4, -2],
];

test('a dropped kit becomes a furnished dungeon of 200 rooms, which is walked through, pinned and rolled again', async () => {
  const crypt = await openCrypt(open, '?map');
  const { game, page, click, clickAt, records, layout } = crypt;
  await makeCell(crypt);
  for (const top of wallTops) await clickAt(top);
  await click('Finish');
  expect([await layout(), await records('props'), await records('entities')]).toEqual([
    [expect.stringMatching(/^Room /)],
    [],
    [],
  ]);

  const before = await game.save();
  await click('Generate…');
  await type(game, 'Count', 200);
  await type(game, 'Loops', 5);
  await page.getByText('200 new rooms.').waitFor();
  expect(await game.save()).toBe(before);
  await click('Place rooms');
  await game.press('Control+z');
  expect(await game.save()).toBe(before);
  await game.press('Control+Shift+z');
  await stored(game);
  await game.reload();
  await game.frame(2);
  const counts = () =>
    game.run(({ building, cast, midplay }) => [
      building.list().length,
      building.joins().length,
      cast.all().length,
      midplay.problems,
    ]);
  expect(await counts()).toEqual([201, 204, 201, []]);

  const walked = await game.run(({ building, player, walk }) => {
    const middleOf = (id) =>
      building
        .boxes([id])
        .map(({ bounds, matrix }) => bounds.getCenter(player.clone()).applyMatrix4(matrix).toArray())[0];
    const far = building.list().find(({ id }) => building.distanceOf(id) === 6);
    const { rooms, doors } = building.route(building.start, far.id);
    player.fromArray(middleOf(building.start)).setY(0);
    const isThrough = walk(doors.flatMap(({ position }, index) => [position, middleOf(rooms[index + 1])]));
    const visited = building.visited.length;
    const wall = building.freeDoors().find(({ room }) => building.distanceOf(room) !== undefined);
    const there = player.clone();
    player.fromArray(middleOf(wall.room)).setY(0);
    const isWalledIn = !walk([wall.position.map((along, axis) => along + wall.direction[axis] * 2)]);
    player.copy(there);
    return { isThrough, visited, isWalledIn };
  });
  expect(walked).toEqual({ isThrough: true, visited: 7, isWalledIn: true });
  await game.frame();
  const map = await game.run(({ ui }) => ui.rectOf('map'));
  const pixel = await game.pixels();
  const [, , blue] = pixel(map.x + map.width / 2, map.y + map.height / 2);
  expect(blue).toBeGreaterThan(150);

  await openEditor(game, 'Rooms');
  await game.run(({ building, edit, records }) => {
    for (const { id, ...room } of records('rooms'))
      if (building.distanceOf(id) <= 2) edit('rooms', id, { ...room, pinned: true });
  });
  await game.frame();
  const old = await records('rooms');
  const pinned = old.filter((room) => room.pinned);
  await click('Generate…');
  await game.press('r');
  await page.getByText(`${200 - pinned.length} new rooms, in place of ${200 - pinned.length} rooms.`).waitFor();
  await game.press('Enter');
  await game.frame();
  const now = await records('rooms');
  expect(now.filter(({ id }) => old.some((room) => room.id === id))).toHaveLength(pinned.length + 1);
  expect([now.filter((room) => room.pinned), await counts()]).toEqual([pinned, [201, 204, 201, []]]);
}, 180_000);

test('tiles are painted, replaced and erased, a stroke at a time', async () => {
  const { game, click, choose, stroke, layout } = await openCrypt(open);
  await choose('floor');
  await stroke(
    [
      [-8, 0, 0],
      [0, 0, 0],
    ],
    { hold: true },
  );
  await game.press('Escape');
  await game.release();
  expect(await layout()).toEqual([]);

  await choose('floor');
  await game.page.keyboard.down('Shift');
  await stroke([
    [-4.5, 0, -3],
    [1, 0, 1],
  ]);
  await game.page.keyboard.up('Shift');
  const filled = await layout();
  expect(filled).toEqual(['floor -4 -4 0', 'floor -4 0 0', 'floor 0 -4 0', 'floor 0 0 0']);
  await choose('road_crossing');
  await game.press('r');
  await stroke([
    [0, 0, 0],
    [4, 0, 0],
  ]);
  expect(await layout()).toEqual([...filled.slice(0, 3), 'road_crossing 0 0 90', 'road_crossing 4 0 90']);
  await game.press('Control+z');
  expect(await layout()).toEqual(filled);

  await click('Erase');
  await stroke([
    [-4, 0, -4],
    [0, 0, -4],
  ]);
  expect(await layout()).toEqual(['floor -4 0 0', 'floor 0 0 0']);
});

test('once their doors are marked by clicks, a dragged road chooses its straights, corners and junctions', async () => {
  const { game, click, choose, clickAt, stroke, layout } = await openCrypt(open);
  const removed = {
    road_straight: [
      [-2, 0],
      [2, 0],
    ],
    road_corner: [
      [2, 0],
      [0, -2],
    ],
    road_split: [[0, -2]],
  };
  for (const [name, doors] of Object.entries(removed)) {
    await choose(name);
    await clickAt([0, 0, 0]);
    await game.press('Escape');
    await clickAt([1, 0, 1]);
    await click('Edit doors and boxes');
    for (const [x, z] of doors) {
      await clickAt([x, 0, z]);
      await game.press('Delete');
    }
    await click('Finish');
    await clickAt([1, 0, 1]);
    await game.press('Delete');
  }

  await choose('road_straight');
  await stroke([
    [-8, 0, 0],
    [4, 0, 0],
    [4, 0, 4],
  ]);
  await stroke([
    [-4, 0, -4],
    [-4, 0, 4],
  ]);
  await stroke([
    [0, 0, 4],
    [0, 0, 0],
  ]);
  expect(await layout()).toEqual([
    ...['road_corner 4 0 0', 'road_crossing -4 0 0', 'road_split 0 0 0'],
    ...[
      'road_straight -4 -4 0',
      'road_straight -4 4 0',
      'road_straight -8 0 90',
      'road_straight 0 4 0',
      'road_straight 4 4 0',
    ],
  ]);
  expect(await joins(game)).toBe(7);
});

test('a door’s type, place and parts and a room’s boxes are edited on the model, and go with a copy to another level', async () => {
  const crypt = await openCrypt(open);
  const { game, click, clickAt, stroke, records } = crypt;
  await makeCell(crypt);
  const shape = () => game.run(({ building }) => building.shapeOf(building.list()[0].prefab));
  const doors = () =>
    game.run(({ building }) => building.freeDoors().map(({ position, type }) => `${position} ${type}`));
  const markup = async () => (await records('prefabs')).find(({ name }) => name === 'Room').room;
  await clickAt([-2, 4, 2]);
  await type(game, 'Type', 'wide');
  expect([await doors(), (await markup()).doors.south.closed]).toEqual([
    ['-2,0,2 wide'],
    [expect.stringMatching(/^wall-\d+\/wall/)],
  ]);
  await click('Pick open parts');
  await clickAt([-4.5, 1, -4.5]);
  expect((await markup()).doors.south.open).toEqual([expect.stringMatching(/^crate\//)]);
  await click('Doors');
  await stroke([
    [-2, 0, 2],
    [1.8, 0, -2],
  ]);
  expect(await doors()).toEqual(['2,0,-2 wide']);
  await game.press('Control+z');

  await click('Boxes');
  await clickAt([-2, 2, -2]);
  await stroke([
    [2, 2, -2],
    [4, 2, -2],
  ]);
  const [{ min, max }] = (await shape()).boxes;
  expect([max[0] - min[0], await field(game, 'To x').count()]).toEqual([10, 1]);
  await click('Finish');

  const marked = await shape();
  await clickAt([0, 0, -4]);
  await game.press('Control+c');
  await game.run(({ midplay }) => midplay.loadLevel({ format: 'midplay', version: 1, game: 'crypt', id: 'cellar' }));
  await game.frame();
  await game.press('Control+v');
  await game.run(({ library }) => library.ready());
  await game.frame(2);
  await clickAt([0, 0, 0]);
  expect([await shape(), (await records('prefabs')).length]).toEqual([marked, 4]);
});
