import { expect, test } from 'vitest';
import { useBuilding } from '../support/building.js';

const start = useBuilding('Rooms');

const at = (prefab, x, z, yaw = 0, y = 0) => ({ prefab, position: [x, y, z], yaw });
const joins = (game) => game.run(({ building }) => building.joins().length);

test('a loop and an upper storey are built door to door, one undo step for each room', async () => {
  const { game, button, clickAt, hover, records } = await start({ rooms: { hall: at('hub', 0, 0) } }, '?moved');
  await game.click(button('corner'));
  await hover([6, 0, 0]);
  await clickAt([6, 0, 0]);
  const [first] = (await records('rooms')).filter(({ prefab }) => prefab === 'corner');
  expect(first).toMatchObject(at('corner', 8, 0, 90));
  await game.press('Control+z');

  await game.press('r');
  await clickAt([6, 0, 0]);
  await clickAt([8, 0, 6]);
  expect(await records('rooms')).toContainEqual(expect.objectContaining(at('corner', 8, 0, 180)));
  await clickAt([2, 0, 8]);
  expect(await joins(game)).toBe(4);

  await game.click(button('stairs'));
  await clickAt([0, 0, -6]);
  await game.click(button('hub'));
  await clickAt([0, 3, -13]);
  expect(await game.run(({ building }) => building.roomAt({ x: 0, y: 4, z: -16 }))).toBeDefined();
  expect([await joins(game), await game.run(({ midplay }) => midplay.problems)]).toEqual([6, []]);
});

test('a first room stands on the ground unless a height is typed, and another level has its own work plane', async () => {
  const { game, page, button, clickAt, records, type } = await start({});
  await game.run(({ scene, block }) => void scene.add(block(60, 2, 60)).updateMatrixWorld());
  const heights = async () => (await records('rooms')).map(({ position }) => position[1]);
  await game.click(button('hub'));
  await clickAt([0, 2, 0]);
  expect(await heights()).toEqual([2.2]);
  await game.press('Control+z');
  await type('Height', 7);
  await clickAt([0, 7, 0]);
  expect(await heights()).toEqual([7]);

  await game.run(
    ({ midplay }, rooms) =>
      midplay.loadLevel({ ...JSON.parse(midplay.document.save()), id: 'cellar', records: { rooms } }),
    { a: at('hub', 0, 0, 0, -5) },
  );
  await game.frame();
  expect(await page.getByRole('textbox', { name: 'Height' }).inputValue()).toBe('-5');
});

test('the ghost is blue when free, green when snapped and red when refused, and a refusal places nothing', async () => {
  const { game, page, button, clickAt, hover, onScreen, records } = await start({ rooms: { hall: at('hub', 0, 0) } });
  async function strongestAt(pointer, spot) {
    await hover(pointer);
    const rgb = (await game.pixels())(...(await onScreen(spot)));
    return 'rgb'[rgb.indexOf(Math.max(...rgb))];
  }
  await game.click(button('corridor'));
  expect(await strongestAt([-12, 0, 0], [-11.5, 0, 0.5])).toBe('b');
  expect(await strongestAt([6, 0, 0], [8, 0, -2])).toBe('g');
  await game.click(button('garage'));
  expect(await strongestAt([6, 0, 0], [8, 0, -2])).toBe('r');
  await clickAt([6, 0, 0]);
  await page.getByText('A "wide" door can’t meet a door with no type.').waitFor();
  expect(await records('rooms')).toHaveLength(1);

  await game.press('Escape');
  await clickAt([4, 0, 0]);
  expect([await button('garage').count(), await button('corner').count()]).toEqual([0, 1]);
  await game.click(button('corner'));
  expect(await joins(game)).toBe(1);
});

test('only the doors that have space for the ghost stand out', async () => {
  const rooms = { a: at('hub', 0, 0), b: at('corridor', 8, 0) };
  const { game, button, onScreen } = await start({ rooms });
  await game.click(button('corner'));
  const pixel = await game.pixels();
  const isGreen = async (door) => `${pixel(...(await onScreen(door)))}` === '95,227,154';
  expect([await isGreen([-4, 0, 0]), await isGreen([4, 0, 0])]).toEqual([true, false]);
});

test('a wing is found, moved to a door as a group, copied, swapped and hidden', async () => {
  const rooms = {
    a: at('hub', -8, 0),
    b: at('hub', -16, 0),
    c: at('hub', 8, 0),
    d: { ...at('corridor', 8, -8), name: 'Annex' },
  };
  const { game, page, clickAt, dragBetween, records, type } = await start({ rooms });
  const cutOff = page.getByRole('tree', { name: 'Rooms out of reach' }).getByRole('treeitem');
  expect(await cutOff.count()).toBe(2);

  await clickAt([10, 0, -1]);
  await game.press('g');
  const before = await game.save();
  await dragBetween([8, 0, -8], [-7, 0, -7]);
  expect(await game.save()).toBe(before);
  await dragBetween([8, 0, -8], [1, 0, -7]);
  expect((await records('rooms')).slice(2)).toMatchObject([at('hub', 0, 0), at('corridor', 0, -8)]);
  expect(await cutOff.filter({ visible: true }).count()).toBe(0);

  await game.press('Control+d');
  await clickAt([6, 0, 0]);
  expect([(await records('rooms')).length, await joins(game)]).toEqual([6, 5]);
  await game.press('Delete');
  expect(await joins(game)).toBe(3);

  await clickAt([-17, 0, -1]);
  await page.getByLabel('Swap for', { exact: true }).selectOption({ label: 'corridor' });
  await game.frame();
  expect([(await records('rooms'))[1].yaw % 180, await joins(game)]).toEqual([90, 3]);

  await type('Position y', 3);
  const floors = () =>
    game.run(({ scene }) =>
      scene.getObjectsByProperty('isInstancedMesh', true).reduce((sum, { count }) => sum + count, 0),
    );
  const shown = await floors();
  await page.getByLabel('Hide above', { exact: true }).dispatchEvent('click');
  await game.frame();
  expect(await floors()).toBe(shown - 3);
  await game.press('Backquote');
  expect(await floors()).toBe(shown);
});

test('clicking a room that is out of reach frames it, R turns it, and a typed overlap is refused', async () => {
  const rooms = { a: at('hub', 0, 0), b: at('hub', 8, 0), c: { ...at('corner', 300, 0), name: 'Shed' } };
  const { game, page, onScreen, records, type } = await start({ rooms });
  await game.click(page.getByRole('tree', { name: 'Rooms out of reach' }).getByRole('treeitem', { name: 'Shed' }));
  expect(Math.abs((await onScreen([300, 0, 0]))[0] - 640)).toBeLessThan(200);
  await game.press('r');
  await game.press('r');
  await game.press('Shift+R');
  expect((await records('rooms'))[2]).toMatchObject(at('corner', 300, 0, 90));

  await type('Position x', 3);
  await page.getByText('It would overlap "hub".').waitFor();
  expect((await records('rooms'))[2].position).toEqual([300, 0, 0]);
});

test('a drag from door to door lays corridors, or says why none fits', async () => {
  const rooms = { a: at('hub', -8, 0), b: at('hub', 16, -8), odd: at('hub', -7, -24) };
  const { game, page, dragBetween, records } = await start({ rooms }, '?moved');
  await dragBetween([-8, 0, -4], [-7, 0, -20]);
  await page.getByText('The doors aren’t on one grid').waitFor();
  await dragBetween([-4, 0, 0], [12, 0, -8], { hold: true });
  await game.press('Escape');
  await game.release();
  expect(await records('rooms')).toHaveLength(3);

  await dragBetween([-4, 0, 0], [12, 0, -8]);
  expect(await game.run(({ building }) => building.route('a', 'b').rooms.length)).toBe(5);
  await game.press('Control+z');
  expect(await records('rooms')).toHaveLength(3);
});

test('a mirrored room keeps its join, and what stands in it changes sides', async () => {
  const rooms = { a: at('hub', 0, 0), b: at('corner', 8, 0, 90) };
  const props = {
    post: { prefab: 'tree', position: [3, 0, 1], rotation: [0, 30, 0], parent: { kind: 'rooms', id: 'b' } },
  };
  const { game, clickAt, records } = await start({ rooms, props });
  const freeDoor = () => game.run(({ building }) => building.freeDoors().find(({ room }) => room === 'b').position);
  expect(await freeDoor()).toEqual([8, 0, -4]);
  await clickAt([7, 0, 2]);
  await game.press('i');
  expect([await freeDoor(), await joins(game)]).toEqual([[8, 0, 4], 1]);
  expect(await records('props')).toMatchObject([{ position: [-3, 0, 1], rotation: [0, -30, 0] }]);
  await game.press('i');
  expect(await game.run(({ midplay }) => JSON.parse(midplay.document.save()).records)).toEqual({ rooms, props });
});

test('the start that is chosen is stored, and a copy of it is no start', async () => {
  const rooms = { a: at('hub', -16, 0), b: at('hub', -8, 0), c: at('hub', 8, 0) };
  const { game, page, button, clickAt, records } = await start({ rooms });
  const cutOff = page.getByRole('tree', { name: 'Rooms out of reach' }).getByRole('treeitem');
  await clickAt([10, 0, -1]);
  await game.click(button('Start here'));
  expect([await game.run(({ building }) => building.start), await cutOff.count()]).toEqual(['c', 2]);
  await game.press('k');
  await game.press('Control+d');
  await clickAt([14, 0, 0]);
  expect((await records('rooms')).filter(({ start }) => start)).toMatchObject([{ id: 'c', pinned: true }]);
});

test('the generator’s ghost follows its settings, a long run can be cancelled, and a wing grows from the chosen door', async () => {
  const { game, page, button, clickAt, records, type } = await start({ rooms: { hall: at('hub', 0, 0) } });
  const picture = async () =>
    (await page.screenshot({ clip: { x: 320, y: 180, width: 600, height: 420 } })).toString('base64');
  await clickAt([4, 0, 0]);
  await game.click(button('Generate…'));
  await type('Count', 19_000);
  await page.getByRole('progressbar', { name: 'Generating' }).waitFor();
  await game.click(button('Cancel'));
  await page.getByText('Cancelled.').waitFor();
  await type('Count', 2);
  await page.getByText(/Can’t make 3 rooms with 1 loop/).waitFor();

  const pictures = [];
  await type('Count', 12);
  for (const seed of [5, 6, 5]) {
    await type('Seed', seed);
    await page.getByText('12 new rooms.').waitFor();
    await game.frame(2);
    pictures.push(await picture());
  }
  expect([pictures[0] === pictures[1], pictures[0] === pictures[2]]).toEqual([false, true]);
  await game.click(button('Place rooms'));
  const used = await game.run(({ building }) =>
    building
      .joins()
      .flat()
      .filter(({ room }) => room === 'hall'),
  );
  expect([(await records('rooms')).length, await joins(game), used]).toMatchObject([13, 13, [{ socket: 'east' }]]);
});

test('rooms that the game shows for one run can’t be selected, erased or furnished', async () => {
  const { game, page, button, clickAt, records } = await start({});
  await game.run(({ building }) => building.show({ passing: { prefab: 'hub' } }));
  await clickAt([1, 0, 1]);
  expect(await button('Start here').count()).toBe(0);
  await game.press('Shift+X');
  await clickAt([1, 0, 1]);
  await game.click(button('Curves'));
  await game.click(page.getByRole('button', { name: 'tree', exact: true }).first());
  await clickAt([1, 0, 1]);
  expect([
    (await records('props')).map(({ parent }) => parent),
    await game.run(({ building }) => building.list().length),
  ]).toEqual([[undefined], 1]);
});
