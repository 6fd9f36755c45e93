import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, dragAlongX, field, find, openEditor, row, stored, type } from '../support/editor.js';

const open = useBrowser();
const edit = async (flags = '', tool = 'Objects') => openEditor(await open(`yard.html?${flags}`), tool);
const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
const pick = async (game, point) => game.click(await at(game, point));
const selected = (game) =>
  game.page.getByRole('treeitem', { selected: true }).evaluateAll((rows) => rows.map(({ title }) => title));
const recordsOf = async (game) => JSON.parse(await game.save()).records.objects;
const shownAt = (game, name) =>
  game.run(
    ({ scene }, name) =>
      scene.children.filter((each) => each.name === name && each.visible).map(({ position }) => Math.round(position.x)),
    name,
  );
const overrides = (game) => game.page.getByText(/The game .*overrides/).locator('visible=true');

async function shiftPick(game, point) {
  await game.page.keyboard.down('Shift');
  await pick(game, point);
  await game.page.keyboard.up('Shift');
}

test('clones are moved, duplicated and deleted, are so after a reload, and a deleted one is restored', async () => {
  const game = await edit();
  await pick(game, [-4, -3, 0]);
  await dragAlongX(game, [-4, -3, 0], 2);
  await game.press('Control+d');
  expect(await selected(game)).toEqual(['tile copy']);
  await game.press('Control+d');
  await pick(game, [-8, -3, 0]);
  await game.press('Delete');
  expect(await shownAt(game, 'tile')).toEqual([-6, -2, -1, 0]);

  await stored(game);
  await game.reload();
  expect((await shownAt(game, 'tile')).sort()).toEqual([-1, -2, -6, 0]);
  await openEditor(game, 'Objects');
  await pick(game, [-1, -3, 0]);
  await game.press('Delete');
  await game.click(button(game, 'Deleted objects'));
  await game.click(game.page.getByRole('tree', { name: 'Deleted objects' }).getByRole('treeitem'));
  await game.click(button(game, 'Restore'));
  expect(await shownAt(game, 'tile')).toEqual([-8, -6, -2, 0]);
  expect(Object.keys(await recordsOf(game)).length).toBe(2);
});

test('a duplicate has the edits and the copies inside its original, pastes into another level, and goes whole', async () => {
  const game = await edit();
  const huts = () =>
    game.run(({ scene }) =>
      scene.children
        .filter(({ name }) => name === 'hut')
        .map(({ children }) => children.map(({ name, scale }) => `${name} ${scale.y}`).join()),
    );
  await pick(game, [0, 1.5, 0.5]);
  await game.click(row(game, 'hut').locator('.fold'));
  await game.click(row(game, 'roof'));
  await type(game, 'Scale y', 2);
  await game.press('Control+d');
  await type(game, 'Scale y', 3);
  const before = await game.save();
  await game.click(row(game, 'hut'));
  await game.press('Control+d');
  await game.press('Control+c');
  expect(await huts()).toEqual(['wall 1,roof 2,roof 3', 'wall 1,roof 2,roof 3']);
  await game.press('Delete');
  expect(await game.save()).toBe(before);

  await game.run(({ midplay, level }) => midplay.loadLevel(level('other')));
  await game.click(button(game, 'Paste'));
  expect(await huts()).toEqual(['wall 1,roof 1', 'wall 1,roof 2,roof 3']);
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
});

test('several objects show where they differ, and take even the value that the first already has', async () => {
  const game = await edit();
  await pick(game, [-8, -3, 0]);
  await shiftPick(game, [-6, 3, 0]);
  const shown = () =>
    Promise.all(['Position x', 'Position z', 'Colour'].map((label) => field(game, label).first().inputValue()));
  expect(await shown()).toEqual(['', '0', '']);
  await type(game, 'Position x', -6);
  await field(game, 'Colour').first().fill('#ff00ff');
  await game.press('Enter');
  expect(await shown()).toEqual(['-6', '0', '#ff00ff']);
  const [tile] = await game.run(({ tiles }) =>
    tiles.map((each) => [...each.position, each.children[0].material.color.getHex()]),
  );
  expect(tile).toEqual([-6, -3, 0, 0xff00ff]);
});

test('a group shows and sets its meshes’ shadows, and a reset takes in all its parts', async () => {
  const game = await edit();
  const casts = game.page.getByLabel('Casts shadow', { exact: true });
  const state = () =>
    game.run(({ hut, wall }) => [
      hut.position.x,
      wall.material.color.getHex(),
      ...hut.children.map((part) => part.castShadow),
    ]);
  await game.click(row(game, 'hut'));
  expect(await casts.evaluate(({ indeterminate }) => indeterminate)).toBe(true);
  await game.click(game.page.locator('.tp-ckbv_l', { has: casts }));
  await field(game, 'Colour').first().fill('#0000ff');
  await game.press('Enter');
  await type(game, 'Position x', 3);
  expect(await state()).toEqual([3, 0x0000ff, true, true]);
  await game.click(button(game, 'Reset to the game’s'));
  expect([await state(), await recordsOf(game)]).toEqual([[0, 0xff0000, true, false], undefined]);
});

test('a box round a building takes neither the sky, the rocks nor part of the player', async () => {
  const game = await edit();
  const [from, to] = [await at(game, [-1.6, 2.6, 1]), await at(game, [2.4, -1.4, 1])];
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] });
  await game.press('Delete');
  expect(Object.keys(await recordsOf(game))).toEqual(['/hut']);
});

test('a mirrored object turns by as little as it is dragged, and one with a far pivot turns where it is', async () => {
  const game = await edit();
  async function turn(point) {
    await pick(game, point);
    await game.press('e');
    const [x, y] = await at(game, point);
    await game.drag([x + 53, y - 53], { by: [-5, -5] });
  }
  await turn([-6, 3, 0]);
  const angle = await game.run(({ mirrored, THREE }) => mirrored.quaternion.angleTo(new THREE.Quaternion()));
  expect(angle).toBeGreaterThan(0.001);
  expect(angle).toBeLessThan(0.3);
  await game.press('Escape');
  await turn([0, 5, 0]);
  const { rotation } = (await recordsOf(game))['/baked'];
  const centre = await game.run(({ baked, THREE }) => baked.localToWorld(new THREE.Vector3(0, 5, 0)).toArray());
  expect([rotation.some(Boolean), centre]).toEqual([true, [0, 5, 0].map((part) => expect.closeTo(part, 2))]);
});

test.each([
  { flags: '', x: -3, warnings: 1 },
  { flags: 'teleport', x: -1, warnings: 0 },
])('an object that the game places in every frame is teleported, or its field says so: $flags', async (given) => {
  const game = await edit(given.flags);
  await pick(game, [-3, 3, 0]);
  await type(game, 'Position x', -1);
  await game.frame(2);
  expect(await game.run(({ ball }) => ball.position.x)).toBe(given.x);
  await game.click(button(game, 'Pause'));
  await game.frame(2);
  expect(await game.run(({ ball }) => ball.position.x)).toBe(given.x);
  expect([await field(game, 'Position x').inputValue(), await overrides(game).count()]).toEqual([
    `${given.x}`,
    given.warnings,
  ]);
});

test('edits that have lost their object can be given to another', async () => {
  const game = await edit();
  await pick(game, [-8, -3, 0]);
  await type(game, 'Scale y', 2);
  await game.run(({ tiles }) => tiles[0].removeFromParent() && 0);
  await game.frame();
  expect(await button(game, '1 problem').count()).toBe(1);
  await pick(game, [-4, -3, 0]);
  await game.click(button(game, 'Give to the selected'));
  expect(await game.run(({ tiles, midplay }) => [tiles[2].scale.y, midplay.problems])).toEqual([2, []]);
});

test('a colour that is brighter than white stays as bright when it is nudged, tuned or in a material', async () => {
  const game = await edit('', 'Values');
  async function nudge(label) {
    const input = field(game, label).first();
    await input.fill((await input.inputValue()).replace(/.$/, 'f'));
    await game.press('Enter');
  }
  await nudge('Glow');
  await game.click(button(game, 'Objects'));
  await find(game, 'glow');
  await nudge('Colour');
  await stored(game);
  await game.reload();
  const nudged = [expect.closeTo(4), expect.closeTo(2, 1), expect.closeTo(0.64, 1)];
  expect(await game.run(({ look, glow }) => [look.glow.toArray(), glow.material.color.toArray()])).toEqual([
    nudged,
    nudged,
  ]);
});

test('a number field takes a decimal comma, and says why it refuses the rest', async () => {
  const game = await edit('', 'Values');
  const outcome = async (text) => {
    await type(game, 'Speed', text);
    return [await game.run(({ look }) => look.speed), await field(game, 'Speed').inputValue()];
  };
  expect(await outcome('2,5')).toEqual([2.5, '2.5']);
  expect(await outcome('−1 200,5')).toEqual([-1200.5, '-1200.5']);
  expect(await outcome('0,125*8')).toEqual([1, '1']);
  for (const [text, message] of [
    ['fast', '“fast” isn’t a number.'],
    ['1,500', '“1,500” could be 1.500 or 1500. Type one.'],
    ['1/0', '“1/0” isn’t a number.'],
  ]) {
    expect([await outcome(text), await game.page.locator('.toast').textContent()]).toEqual([[1, '1'], message]);
  }
});

test('the outliner keeps its rows while bullets fly, and catches up at a pause', async () => {
  const game = await edit();
  await game.click(button(game, 'Pause'));
  await field(game, 'Search the level').fill('bullet');
  await game.run(({ scene, THREE, frame }) => {
    for (let shot = 0; shot < 5; shot++) {
      scene.add(Object.assign(new THREE.Object3D(), { name: 'bullet' }));
      frame(1 / 60);
    }
  });
  expect(await row(game, 'bullet').count()).toBe(0);
  await game.click(button(game, 'Pause'));
  expect(await row(game, 'bullet').count()).toBe(5);
});

test('a removed feature’s tool goes from the open editor, with what it hid, and is back when it is used again', async () => {
  const game = await edit();
  await game.click(row(game, 'hut'));
  await game.press('h');
  await game.run(({ midplay, edits }) => midplay.remove(edits));
  await game.frame();
  expect([await button(game, 'Objects').count(), await game.run(({ hut }) => hut.visible)]).toEqual([0, true]);
  await pick(game, [0, 0, 1]);
  expect(await button(game, 'Values').getAttribute('aria-pressed')).toBe('true');

  await game.run((game) => game.midplay.remove(game.use()) || (game.use() && 0));
  await game.frame();
  await game.click(button(game, 'Objects'));
  await pick(game, [-4, -3, 0]);
  await dragAlongX(game, [-4, -3, 0], 2);
  expect(await shownAt(game, 'tile')).toEqual([-8, -6, -2]);
});

test('a saved value can be reset to the game’s, and a level that was left is still in the menu', async () => {
  const game = await edit('', 'Values');
  const speed = () => game.run(({ look }) => look.speed);
  const tuned = { records: { values: { look: { speed: 9 } } } };
  await game.run(({ midplay, level }, tuned) => midplay.loadLevel({ ...level('tuned'), ...tuned }), tuned);
  await game.frame();
  expect(await speed()).toBe(9);
  await game.click(button(game, 'Reset to the game’s'));
  expect(await speed()).toBe(5);
  await game.click(button(game, 'tuned'));
  await game.click(button(game, 'New level'));
  await type(game, 'Name', 'second');
  await game.click(button(game, 'second'));
  await game.click(button(game, 'tuned'));
  await expect.poll(async () => JSON.parse(await game.save()).id).toBe('tuned');
});
