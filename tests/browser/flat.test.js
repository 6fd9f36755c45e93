import { expect, test } from 'vitest';
import { png } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { holding } from '../support/depot.js';
import { button, choose, field, openEditor, region, row, stored, type } from '../support/editor.js';
import { centreOf } from '../support/game.js';

const open = useBrowser();

const black = [0, 0, 0];
const green = [0, 255, 0];
const yellow = [255, 255, 0];
/** Where a point of the level is on the screen. */
const at = (x, z) => [640 + x * 50, 360 + z * 50];
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 1));
const lane = { name: 'Lane', knots: [{ position: [-4, 0, 2] }, { position: [4, 0, 2] }] };
const key = { name: 'Key', type: 'key', position: [-3, 0, -2] };
const gate = { name: 'Gate', type: 'gate', position: [3, 0, -2] };

async function start(records, tool, options) {
  const game = await open(`flat.html?records=${encodeURIComponent(JSON.stringify(records))}`, options);
  await openEditor(game, tool);
  const recordsOf = async (kind) => JSON.parse(await game.save()).records[kind] ?? {};
  return {
    game,
    recordsOf,
    listOf: async (kind) => Object.values(await recordsOf(kind)).sort((a, b) => a.name.localeCompare(b.name)),
    colorAt: async (x, z) => (await game.pixels())(...at(x, z)),
    drag: (from, to) => game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] }),
    problems: () => game.run(({ midplay }) => midplay.problems.map(({ message }) => message)),
    placed: () => game.run(({ paths }) => paths.instances().map(({ prefab }) => prefab)),
  };
}

test.each(['newest', 'oldest'])(
  'an entity is placed, moved, turned, scaled, copied and deleted, on the %s PixiJS',
  async (peers) => {
    const { game, listOf, colorAt, drag, problems } = await start({}, 'Entities', { peers });
    await game.click(button(game, 'Key'));
    await game.click(at(-2, 1));
    await game.press('Escape');
    await game.page.mouse.move(...at(0, 4));
    await game.frame();
    expect([await colorAt(-2.2, 0.8), await colorAt(0, 4)]).toEqual([yellow, black]);
    const placed = await game.save();

    await drag(at(-2.2, 1.2), at(-0.2, 0.2));
    // Its corner, and then the handle on a stalk above it.
    await drag(at(0.4, 0.4), at(1.2, 1.2));
    expect(await listOf('entities')).toMatchObject([{ position: near([0.4, 0, 0.4]), scale: near([2, 1, 2]) }]);
    await drag([at(0.4, 0)[0], at(0, -0.4)[1] - 26], at(3, 0.4));
    await type(game, 'Worth', 7);
    expect(await listOf('entities')).toMatchObject([{ rotation: near([0, -90, 0]), fields: { worth: 7 } }]);
    expect(await field(game, 'Angle').inputValue()).toBe('90');
    await type(game, 'Position y', -2);
    await game.click(at(0.8, -1.6));
    await game.press('Control+d');
    expect((await listOf('entities')).map(({ position }) => position)).toEqual([
      near([0.4, 0, -2]),
      near([1.4, 0, -1]),
    ]);
    await game.press('Delete');
    expect([await colorAt(2, -0.4), await colorAt(0, -2.4)]).toEqual([black, yellow]);
    for (let step = 0; step < 7; step++) await game.press('Control+z');
    expect([await game.save(), await problems()]).toEqual([placed, []]);
  },
);

test('a volume is picked by its inside and sized by its sides, and what is round stays round', async () => {
  const bubble = { name: 'Bubble', type: 'bubble', position: [3, 0, 3], scale: [2, 2, 2] };
  const { game, listOf, drag } = await start({ entities: { bubble } }, 'Entities');
  await drag(await centreOf(button(game, 'Zone')), at(-2, 0));
  await drag(at(-0.5, 0), at(0.5, 0));
  await game.click(at(3.5, 3.5));
  await drag(at(3, 4), at(3, 5));
  expect(await listOf('entities')).toMatchObject([
    { position: near([3, 0, 3.5]), scale: near([3, 3, 3]) },
    { position: near([-1.5, 0, 0]), scale: near([4, 2, 2]) },
  ]);
  const typesAt = (x, y) => game.run(({ cast }, point) => cast.at(point).map(({ type }) => type), { x, y });
  expect([await typesAt(12, 0), await typesAt(13, 0)]).toEqual([['zone'], []]);
});

test('a guard is given a post, a sight and a patrol in the game, however far the view is zoomed', async () => {
  const guard = { name: 'Guard', type: 'guard', position: [0, 0, -2], fields: { post: [-3, 0, 0] } };
  const { game, drag, recordsOf } = await start({ entities: { guard }, curves: { lane } }, 'Entities');
  await game.click(at(0, -2));
  await drag(at(-3, -2), at(-4, -1));
  await drag(at(2 * Math.cos(0.4), -2 + 2 * Math.sin(0.4)), at(3, -2));
  await game.page.mouse.move(...at(2, 2));
  await game.page.mouse.wheel(0, 200);
  await game.frame();
  await game.click(button(game, 'Pick Patrol'));
  await game.click(at(2, 2));
  const { fields } = (await recordsOf('entities')).guard;
  expect(fields).toEqual({ post: near([-4, 0, 1]), sight: expect.closeTo(3, 1), patrol: 'lane' });
  expect(await game.run(({ cast }) => cast.get('guard').fields.post)).toEqual({ x: -100, y: -25 });
});

test('wires are dragged between entities and joined to the HUD, and fire in the game', async () => {
  const zone = { name: 'Hall', type: 'zone', position: [-3, 0, 2] };
  const { game, drag, problems } = await start(
    { entities: { zone, gate }, hudScenes: { warn: { name: 'Warning' } } },
    'Entities',
  );
  const [x, y] = at(-3, 2);
  await game.click([x, y]);
  await drag([x + 27, y + 24], at(3.5, -2));
  await game.click(button(game, 'Connect'));
  await game.click(button(game, 'To HUD'));
  await game.click(button(game, 'Connect'));
  await game.click(at(3.5, -2));
  await game.click(button(game, 'From HUD'));
  await game.click(button(game, 'Connect'));
  await game.press('Backquote');
  await game.run(({ cast, world }) => cast.visit(world, { x: -75, y: 50 }));
  await game.frame();
  expect(await game.run(({ heard, ui }) => [heard.splice(0), ui.isShown('warn')])).toEqual([['open Gate'], true]);
  await game.run(({ ui }) => ui.emit('lever'));
  expect([await game.run(({ heard }) => heard), await problems()]).toEqual([['open Gate'], []]);
});

test.each(['newest', 'oldest'])(
  'a curve is drawn, fenced, lined, closed and filled, on the %s PixiJS',
  async (peers) => {
    const { game, listOf, colorAt, placed, problems } = await start({}, 'Curves', { peers });
    await game.press('n');
    await holding(game, 'Shift', async () => {
      for (const point of [at(-4, -3), at(4, -3), at(4, 3), at(-4, 3), at(-4, -3)]) await game.click(point);
    });
    await game.click(button(game, 'fence'));
    expect(await placed()).toEqual(Array(18).fill('fence'));
    await game.click(button(game, 'tree'));
    await choose(game, 'Place by', 'Fill');
    const [curve] = await listOf('curves');
    expect([
      curve.closed,
      Object.values(curve.rules)
        .map(({ mode }) => mode)
        .sort(),
    ]).toEqual([true, ['fill', 'fit']]);
    const trees = () =>
      game.run(({ paths }) =>
        paths
          .instances()
          .flatMap(({ prefab, matrix }) => (prefab === 'tree' ? [[matrix.tx / 25, matrix.ty / 25]] : [])),
      );
    const before = await trees();
    const middle = before.find(([x, z]) => Math.hypot(x - 1.5, z - 1) < 0.9);
    expect([before.length > 50, await colorAt(...middle)]).toEqual([true, green]);
    await game.press('k');
    await game.click(at(...middle));
    expect(await trees()).toEqual(before.filter((tree) => tree !== middle));
    expect(await problems()).toEqual([]);
  },
);

test('knots and handles are dragged, inserted and deleted, and the row follows', async () => {
  const rules = { trees: { count: 2, prefabs: [{ id: 'tree' }] } };
  const { game, drag, recordsOf, colorAt } = await start({ curves: { lane: { ...lane, rules } } }, 'Curves');
  const knots = async () => (await recordsOf('curves')).lane.knots;
  const before = await game.save();
  await game.click(at(-2, 2));
  await game.click(at(0, 2));
  await drag(at(0, 2), at(0, -1));
  await drag(at(4, 2), at(5, 4));
  expect((await knots()).map(({ position }) => position)).toEqual([[-4, 0, 2], near([0, 0, -1]), near([5, 0, 4])]);
  expect([await colorAt(5.25, 4), await colorAt(4.25, 2)]).toEqual([green, black]);
  await game.press('2');
  await drag(at(2, -1), at(0, -3));
  expect((await knots())[1]).toMatchObject({ in: near([0, 0, 2]), out: near([0, 0, -2]) });
  await game.press('Escape');
  await game.press('Delete');
  expect(await knots()).toHaveLength(2);
  for (let step = 0; step < 5; step++) await game.press('Control+z');
  expect(await game.save()).toBe(before);
});

test('a whole curve and an entity move as one, and hide and nest from the outliner', async () => {
  const rules = { trees: { count: 2, prefabs: [{ id: 'tree' }] } };
  const { game, drag, recordsOf, colorAt } = await start(
    { entities: { key, gate }, curves: { lane: { ...lane, rules } } },
    'Entities',
  );
  await game.click(at(4, 2));
  await holding(game, 'Shift', () => game.click(at(-3, -2)));
  await drag(at(-3, -2), at(-3, -1));
  expect((await recordsOf('curves')).lane.knots[0].position).toEqual(near([-4, 0, 3]));
  await game.click(region(game, 'Inspector').getByRole('button', { name: 'Hide' }));
  expect([await colorAt(-3.2, -1.2), await colorAt(3.8, 2.85)]).toEqual([black, black]);

  await drag(await centreOf(row(game, 'Key')), await centreOf(row(game, 'Gate')));
  expect((await recordsOf('entities')).key).toMatchObject({ parent: { id: 'gate' }, position: near([-6, 0, 1]) });
  await game.click(row(game, 'Gate'));
  await type(game, 'Position x', 4);
  await game.press('Backquote');
  expect([await colorAt(-2.2, -1.2), await colorAt(4.8, 2.85)]).toEqual([yellow, green]);
});

test('an imported picture is an entity’s prefab and a row’s, and both follow its undoing', async () => {
  const poster = { name: 'Poster', type: 'poster', position: [0, 0, -2] };
  const { game, colorAt, problems, placed, drag } = await start({ entities: { poster }, curves: { lane } }, 'Curves');
  expect(await problems()).toEqual([expect.stringContaining('no prefab or picture "poster"')]);
  await game.run(
    ({ library }, bytes) => library.add(Uint8Array.from(bytes), 'poster.png'),
    [...png(20, 20, [0, 0, 255])],
  );
  await game.frame();
  await game.run(({ library }) => library.ready());
  await game.frame(2);
  await drag(await centreOf(button(game, 'poster')), at(1, 2));
  expect([await colorAt(0.2, -2.2), await colorAt(-4.2, 2.3), await problems()]).toEqual([
    [0, 0, 255],
    [0, 0, 255],
    [],
  ]);
  expect((await placed()).length).toBeGreaterThan(5);
  for (let step = 0; step < 2; step++) await game.press('Control+z');
  await game.frame(3);
  expect([await placed(), await problems()]).toEqual([[], [expect.stringContaining('no prefab or picture "poster"')]]);
});

test('edits reach a second tab, outlast a reload, paste into another level and travel as a mod', async () => {
  const records = { entities: { key }, curves: { lane } };
  const { game, drag, listOf } = await start(records, 'Curves');
  const other = await open(game.page.url(), { beside: game });
  await game.page.bringToFront();
  await game.click(at(-2, 2));
  await game.click(button(game, 'tree'));
  await drag(at(-3, -2), at(-1, -2));
  const seen = async (tab) => {
    await tab.frame();
    return tab.run(({ cast, paths }) => [cast.get('key')?.object.x, paths.instances().length]);
  };
  const edited = [-25, 10];
  await expect.poll(() => seen(other)).toEqual(edited);
  await stored(game);
  await game.reload();
  expect(await seen(game)).toEqual(edited);

  const text = await game.run(({ midplay }) => midplay.mods.export({ id: 'mine', name: 'Mine' }));
  const player = await open(game.page.url(), { isFresh: true });
  expect(await seen(player)).toEqual([-75, 0]);
  await player.run(({ midplay }, text) => midplay.mods.install(text), text);
  expect(await seen(player)).toEqual(edited);

  await openEditor(game, 'Curves');
  await game.click(at(-2, 2));
  await game.press('Control+c');
  await game.run(({ midplay, levelOf }) => midplay.loadLevel(levelOf('second')));
  expect(await seen(game)).toEqual([undefined, 0]);
  await game.press('Control+v');
  expect([await seen(game), (await listOf('curves')).length]).toEqual([[undefined, 10], 1]);
});

test('the place’s fields edit several entities, and are reset', async () => {
  const { game, listOf } = await start({ entities: { key, gate } }, 'Entities');
  await game.click(row(game, 'Key'));
  await game.click(row(game, 'Gate'), { modifiers: ['Control'] });
  await type(game, 'Position y', 1);
  await type(game, 'Layer', 5);
  await type(game, 'Angle', 30);
  expect(await listOf('entities')).toMatchObject([3, -3].map((x) => ({ position: [x, 5, 1], rotation: [0, -30, 0] })));
  for (const name of ['Reset Position', 'Reset Angle'])
    await game.click(region(game, 'Inspector').getByRole('button', { name }));
  expect(await listOf('entities')).toEqual([gate, key]);
});

test('a click on a sprite shows its rule, and pointing at one doesn’t', async () => {
  const rules = {
    trees: { count: 2, offset: 1, prefabs: [{ id: 'tree' }] },
    coins: { count: 3, offset: -1, order: 1, prefabs: [{ id: 'coin' }] },
  };
  const { game } = await start({ curves: { lane: { ...lane, rules } } }, 'Curves');
  await game.click(at(-2, 2));
  await game.page.mouse.move(...at(-3.8, 0.8));
  await game.frame(2);
  expect(await field(game, 'Count').inputValue()).toBe('2');
  await game.click(at(-3.8, 0.8));
  expect(await field(game, 'Count').inputValue()).toBe('3');
});
