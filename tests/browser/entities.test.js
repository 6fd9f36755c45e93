import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { at, dragBetween, holding, near } from '../support/depot.js';
import { button, field, openEditor, region, row, runCommand, stored, type } from '../support/editor.js';
import { centreOf } from '../support/game.js';
import { mod } from '../support/levels.js';

const open = useBrowser();

const key = { name: 'Key', type: 'key', position: [-4, 0, 4] };
const gate = { name: 'Gate', type: 'gate', position: [3, 0, -4] };
const onKey = [-4, 0.4, 4];
const onGate = [3, 1.5, -4];

async function start(entities, { records, flags = '', tool = 'Entities' } = {}) {
  const game = await open(`keep.html?${flags}`);
  const load = (id, all) => game.run(({ midplay, levelOf }, given) => midplay.loadLevel(levelOf(...given)), [id, all]);
  await load('main', { entities, ...records });
  await openEditor(game, tool);
  const all = () => game.run(({ stored }) => stored());
  const inspector = region(game, 'Inspector');
  return {
    ...{ game, load, all, inspector },
    clickAt: async (point) => game.click(await at(game, point)),
    recordOf: async (id) => (await all()).find((record) => record.id === id),
    heard: () => game.run(({ heard }) => heard.splice(0)),
    problems: () => game.run(({ midplay }) => midplay.problems.map(({ message }) => message)),
    async choose(label, option) {
      await field(game, label).selectOption({ label: option });
      await game.frame();
    },
  };
}

test('a type is placed by a click or a drag, up to its count, and its fields store only what differs', async () => {
  const { game, clickAt, all } = await start({});
  await game.click(button(game, 'Key'));
  await clickAt([-3, 0, 3]);
  await clickAt([3, 0, 3]);
  await game.press('Escape');
  await holding(game, 'Shift', () => clickAt([-3, 0.4, 3]));
  const named = async () => (await all()).sort((a, b) => a.name.localeCompare(b.name));
  await type(game, 'Worth', 7);
  expect(await named()).toMatchObject([
    { name: 'Key', position: near([-3, 0, 3], 1), fields: { worth: 7 } },
    { name: 'Key 2', fields: { worth: 7 } },
  ]);
  await type(game, 'Worth', 1);
  expect((await all()).map(({ fields }) => fields)).toEqual([undefined, undefined]);

  const [from, to] = [await centreOf(button(game, 'Zone')), await at(game, [0, 0, -4])];
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] });
  expect((await named()).at(-1)).toMatchObject({ position: near([0, 1, -4], 1), scale: [4, 2, 4] });
  for (const x of [-4, 4]) {
    await game.click(button(game, 'Start'));
    await clickAt([x, 0, -1]);
  }
  await game.page.getByText('A level may have only 1 of “Start”.').waitFor();

  const saved = await all();
  await stored(game);
  await game.reload();
  expect([await all(), await game.run(({ cast }) => cast.all().length)]).toEqual([saved, 4]);
});

test('an icon is clicked from another tool, and a face drags while the opposite one stays', async () => {
  const zone = { name: 'Hall', type: 'zone', position: [0, 1, 0], scale: [6, 2, 4] };
  const bubble = { type: 'bubble', position: [0, 0, 6], scale: [4, 4, 4] };
  const { game, clickAt, recordOf } = await start({ zone, bubble }, { tool: 'Props' });
  await clickAt([0, 1, 0]);
  expect(await button(game, 'Turn').isVisible()).toBe(true);
  await dragBetween(game, [3, 1, 0], [5, 1, 0]);
  expect(await recordOf('zone')).toMatchObject({ position: near([1, 1, 0], 1), scale: near([8, 2, 4], 1) });
  await game.press('Control+z');
  expect(await recordOf('zone')).toEqual({ id: 'zone', ...zone });
  await holding(game, 'x', () => dragBetween(game, [-3, 1, 0], [-4.3, 1, 0]));
  expect(await recordOf('zone')).toMatchObject({ position: [-0.5, 1, 0], scale: [7, 2, 4] });
  await dragBetween(game, [3, 1, 0], [5, 1, 0], { hold: true });
  await game.press('Escape');
  await game.release();
  expect((await recordOf('zone')).scale).toEqual([7, 2, 4]);

  await clickAt([0, 0, 6]);
  await dragBetween(game, [2, 0, 6], [3, 0, 6]);
  expect(await recordOf('bubble')).toMatchObject({ position: near([0.5, 0, 6], 1), scale: near([5, 5, 5], 1) });
});

test('a guard is given a curve, a prefab, stops and a radius in the world', async () => {
  const knots = [-4, 4].map((x) => ({ position: [x, 0, -5] }));
  const records = {
    curves: { rounds: { name: 'Rounds', knots } },
    props: { box: { prefab: 'crate', position: [5, 0, 0] } },
  };
  const { game, clickAt, recordOf, inspector } = await start(
    { guard: { type: 'guard', position: [0, 0, 3] } },
    { records },
  );
  const fields = async () => (await recordOf('guard')).fields;
  await clickAt([0, 0, 3]);
  await game.click(button(game, 'Pick Patrol'));
  await clickAt([1, 0, -5]);
  await button(game, 'Patrol: Rounds').waitFor();
  await game.click(button(game, 'Pick Drops'));
  await clickAt([5, 0.5, 0]);
  await dragBetween(game, [-3, 0, 3], [-5, 0, 3]);
  for (const _ of [1, 2]) await game.click(button(game, 'Add to Stops'));
  await dragBetween(game, [4, 0, 3], [3, 0, 7]);
  await game.click(button(game, 'Move Stops 2 up'));
  expect(await fields()).toEqual({
    patrol: 'rounds',
    drops: 'crate',
    sight: expect.closeTo(5, 1),
    stops: [near([3, 0, 4], 1), [2, 0, 0]],
  });

  for (const _ of [1, 2]) await game.click(button(game, 'Remove Stops 1'));
  await game.click(button(game, 'Patrol: Rounds'));
  await game.click(button(game, 'None'));
  await game.click(inspector.getByRole('button', { name: 'Reset Sight' }));
  expect(await fields()).toEqual({ drops: 'crate' });
});

test('a guard is given a room, a gradient and a list of friends, and a mod’s field is marked', async () => {
  const records = { rooms: { hall: { prefab: 'hub', position: [5, 0.1, -6] } } };
  const guard = { type: 'guard', position: [0, 0, 6] };
  const { game, clickAt, recordOf, inspector } = await start(
    { guard, key, spare: { ...key, name: 'Spare', position: [-8, 0, 0] } },
    { records },
  );
  const changes = { entities: { guard: [{ path: ['fields', 'sight'], value: 99 }] } };
  await game.run(({ midplay }, text) => midplay.mods.install(text), mod('Keen', changes, { game: 'keep' }));
  await game.frame();
  await clickAt([0, 0, 6]);
  await inspector.getByRole('button', { name: 'Set by the mod “Keen”' }).waitFor();
  expect(await field(game, 'Sight').inputValue()).toBe('10');

  await game.click(button(game, 'Pick Home'));
  await clickAt([5, 0.1, -6]);
  await game.click(button(game, 'Pick one more for Friends'));
  await clickAt([0, 0, 6]);
  await clickAt(onKey);
  await game.click(button(game, 'Add to Friends'));
  await game.click(button(game, 'Friends 2: None'));
  await game.click(button(game, 'Spare'));
  await game.click(button(game, 'Aura gradient: None'));
  await game.click(button(game, 'New'));
  expect((await recordOf('guard')).fields).toEqual({
    sight: 99,
    home: 'hall',
    friends: ['key', 'spare'],
    aura: expect.any(String),
  });
});

test('a wire is dragged, chosen, copied with its ends, and flashes in Play, where the game has the pointer', async () => {
  const { game, clickAt, recordOf, all, heard, choose, problems } = await start({ key, gate });
  await clickAt(onKey);
  await game.click(button(game, 'Pick Unlocks'));
  await clickAt(onGate);
  const [[x, y], [toX, toY]] = [await at(game, [-4, 1.25, 4]), await at(game, onGate)];
  await game.drag([x + 27, y - 24], { by: [toX - x - 27, toY - y + 24] });
  await choose('Do', 'Close');
  await type(game, 'Delay', 0.05);
  await game.click(button(game, 'Connect'));
  const wires = async () => Object.values((await recordOf('key')).wires ?? {});
  expect(await wires()).toEqual([{ on: 'taken', target: 'gate', action: 'close', delay: 0.05 }]);
  await game.press('Control+z');
  expect(await wires()).toEqual([]);
  await game.press('Control+y');

  await clickAt(onGate);
  await game.click(button(game, 'Key: Taken → Close'));
  await choose('Do', 'Open');
  await game.click(row(game, 'Key'), { modifiers: ['Control'] });
  await game.press('Control+d');
  const copies = Object.fromEntries((await all()).map((record) => [record.name, record]));
  const { fields, wires: copied } = copies['Key copy'];
  expect([fields.unlocks, Object.values(copied)[0].target]).toEqual([copies['Gate copy'].id, copies['Gate copy'].id]);
  await game.press('Control+z');

  await game.click(button(game, 'Play'));
  const middle = await at(game, [-0.5, 2.35 + 0.18 * Math.hypot(7, 2.2, 8), 0]);
  const isWhite = async () => Math.min(...(await game.pixels())(...middle)) > 215;
  expect(await isWhite()).toBe(false);
  await game.run(({ cast }) => cast.get('key').emit('taken'));
  await game.frame(4);
  await game.click([640, 560]);
  expect([await isWhite(), await heard()]).toEqual([true, ['open Gate', 'pointerdown']]);
  await game.click(button(game, 'Respawn').locator('visible=true'));
  expect([await game.run(({ cast }) => cast.get('gate').isEnabled), await problems()]).toEqual([true, []]);
});

test('the HUD is at either end of a wire', async () => {
  const records = { hudScenes: { warn: { name: 'Warning' } } };
  const zone = { type: 'zone', position: [-4, 1, 4] };
  const { game, clickAt, choose, heard, problems } = await start({ zone, gate }, { records, flags: 'hud' });
  async function connect(how, choices) {
    await game.click(button(game, how));
    for (const [label, option] of Object.entries(choices)) await choose(label, option);
    await game.click(button(game, 'Connect'));
  }
  await clickAt([-4, 1, 4]);
  await connect('To HUD', {});
  await connect('To HUD', { When: 'Left', To: 'HUD event' });
  await clickAt(onGate);
  await connect('From HUD', {});
  await connect('From HUD', { From: 'HUD scene: Warning', Do: 'Close' });
  await game.press('Backquote');
  await game.run(({ ui, heard, cast }) => {
    ui.on('lever', () => heard.push('lever'));
    cast.get('zone').emit('entered');
  });
  await game.frame();
  await game.run(({ cast }) => cast.get('zone').emit('left'));
  await game.run(({ ui }) => ui.emit('lever'));
  expect(await heard()).toEqual(['close Gate', 'open Gate', 'lever', 'open Gate']);
  expect([await game.run(({ ui }) => ui.isShown('warn')), await problems()]).toEqual([true, []]);
});

test('a light compiles no shader, a sound waits for Play, and a hidden or locked entity isn’t picked', async () => {
  const hums = Array.from({ length: 30 }, (_, index) => [`hum${index}`, { type: 'sound', position: [index, 0, -30] }]);
  const { game, clickAt, load } = await start({ key, ...Object.fromEntries(hums) });
  const spot = await at(game, [3.5, 0, 3]);
  const brightness = async () => (await game.pixels())(...spot)[0];
  const programs = () => game.run(({ renderer }) => renderer.info.programs.map(({ id }) => id));
  const voices = () =>
    game.run(({ cast }) => cast.all('sound').filter(({ object }) => object.children[0]?.isPlaying).length);
  await clickAt(onKey);
  await game.frame(4);
  const [dark, compiled] = [await brightness(), await programs()];
  await game.click(button(game, 'Point light'));
  await clickAt([3, 0, 2]);
  await game.press('Escape');
  await type(game, 'Intensity', 100);
  expect(await brightness()).toBeGreaterThan(dark + 40);
  expect([await programs(), await voices()]).toEqual([compiled, 0]);
  await game.click(button(game, 'Play'));
  expect(await voices()).toBe(24);
  await game.click(button(game, 'Play'));
  expect(await voices()).toBe(0);

  await load('second', { entities: { key } });
  await game.frame();
  const isPicked = async () => {
    await game.press('Escape');
    await clickAt(onKey);
    return (await row(game, 'Key').getAttribute('aria-selected')) === 'true';
  };
  const isYellow = async () => (await game.pixels())(...(await at(game, onKey)))[0] > 130;
  expect(await isPicked()).toBe(true);
  await game.click(region(game, 'Inspector').getByRole('button', { name: /^Lock/ }));
  expect([await isPicked(), await isYellow()]).toEqual([false, true]);
  await row(game, 'Key').hover();
  await game.click(row(game, 'Key').locator('.lock'));
  await game.click(row(game, 'Key').locator('.hide'));
  expect([await isPicked(), await isYellow()]).toEqual([false, false]);
});

const wiredKey = { ...key, wires: { w: { on: 'taken', target: 'gate', action: 'open' } } };

test('Delete takes the open wire and not its entity, and a target that is cut and pasted keeps its wires', async () => {
  const { game, clickAt, recordOf, all, problems } = await start({ key: wiredKey, gate });
  await clickAt(onGate);
  await game.press('Control+x');
  await expect.poll(() => recordOf('gate')).toBeUndefined();
  await game.press('Control+v');
  await game.press('Control+v');
  expect([await recordOf('gate'), (await all()).length, await problems()]).toMatchObject([gate, 3, []]);

  await clickAt(onKey);
  await game.click(button(game, 'Taken → Gate: Open'));
  await game.press('Delete');
  expect(await recordOf('key')).toEqual({ id: 'key', ...key });
  await game.press('Delete');
  expect(await recordOf('key')).toBeUndefined();
});

test('nobody enters a volume while the editor has paused the game', async () => {
  const zone = { type: 'zone', wires: { w: { on: 'entered', target: 'gate', action: 'open' } } };
  const { game, heard } = await start({ zone, gate });
  const visit = () => game.run(({ cast, scene }) => cast.visit(scene, { x: 0, y: 0, z: 0 }));
  await heard();
  await visit();
  expect(await heard()).toEqual([]);
  await game.click(button(game, 'Play'));
  await visit();
  expect(await heard()).toEqual(['open Gate']);
});

test('a prefab of entities is picked by their models, and warns of a wire from outside', async () => {
  const { game, clickAt, inspector } = await start({ key: wiredKey, gate });
  const { page } = game;
  await clickAt(onGate);
  await runCommand(game, 'Make prefab');
  await page.getByRole('dialog', { name: 'Make a prefab' }).getByRole('textbox').fill('Portal');
  await game.press('Enter');
  await game.press('Escape');
  await clickAt(onGate);
  expect(await inspector.textContent()).toContain('Portal');

  await game.click(button(game, 'Edit prefab'));
  await game.run(({ midplay: { document } }) => {
    const kind = document.kinds.find(({ name }) => name === 'entities');
    const target = document.ids(kind).find((id) => id !== 'key');
    document.edit('Rewire', (tx) => tx.set(kind, 'key', ['wires', 'w', 'target'], target));
  });
  await game.frame();
  await game.click(button(game, 'Finish prefab').first());
  expect(await page.getByRole('dialog', { name: 'Finish the prefab?' }).textContent()).toContain('“Key” refers to');
});
