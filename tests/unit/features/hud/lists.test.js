import '../../../support/node-navigator.js';
import { hudElementKind } from 'midplay/hud';
import { Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { px } from '../../../support/hud.js';
import { startHud } from '../../../support/hud-stage.js';
import { mod } from '../../../support/levels.js';

const list = (fields) => ({ type: 'list', value: 'bag', size: px(400, 300), gap: 0, ...fields });
const row = (fields) => ({ parent: 'list', type: 'text', size: px(100, 100), ...fields });

test('a list of 10,000 has only the rows in view, which follow what the game does to its items', async () => {
  const bag = Array.from({ length: 10_000 }, (_, index) => ({ name: `Gem ${index}`, count: 1 }));
  const elements = {
    list: list(),
    row: row({ text: '{row} {item.name} ×{item.count}' }),
    size: { type: 'text', text: '{bag}' },
  };
  const { ui, texts } = await startHud(elements, {}, { values: { bag } });
  expect(texts()).toEqual(['1 Gem 0 ×1', '2 Gem 1 ×1', '3 Gem 2 ×1', '10000']);
  bag[1].count = 7;
  bag.shift();
  expect(texts()).toEqual(['1 Gem 1 ×7', '2 Gem 2 ×1', '3 Gem 3 ×1', '9999']);
  ui.set({ bag: [{ name: 'Key', count: 2 }] });
  expect([texts(), ui.get('bag')]).toEqual([['1 Key ×2', '1'], 1]);
});

test('a number repeats a row so many times, in a line or a grid', async () => {
  const { ui, texts, edit, all } = await startHud({
    list: list({ value: 'lives', flow: 'row' }),
    row: row({ text: '♥' }),
  });
  const corners = () =>
    all()
      .filter(({ label }) => label === 'row')
      .map((node) => node.toGlobal({ x: 0, y: 0 }))
      .map(({ x, y }) => [Math.round(x), Math.round(y)].join());
  expect(texts()).toEqual([]);
  ui.set({ lives: 3.9 });
  expect([texts().length, corners()]).toEqual([3, ['0,0', '100,0', '200,0']]);
  edit((tx) => tx.change(hudElementKind, 'list', { flow: 'column', lanes: 2 }));
  expect(corners()).toEqual(['0,0', '200,0', '0,100']);
  for (const lives of [-1, Number.NaN, 'many']) {
    ui.set({ lives });
    expect(texts()).toEqual([]);
  }
});

test('each row takes its own texture, and shows what its item calls for', async () => {
  const triggers = { a: { value: 'item.isNew', is: '=', than: true } };
  const elements = {
    list: list(),
    row: row({ type: 'image', textureValue: 'item.icon' }),
    badge: { parent: 'row', type: 'text', text: 'New {item.icon}', triggers },
  };
  const bag = [{ icon: 'white' }, { icon: 'empty', isNew: true }];
  const textures = { white: Texture.WHITE, empty: Texture.EMPTY };
  const { texts, all } = await startHud(elements, {}, { values: { bag }, textures });
  const drawn = () =>
    all().flatMap(({ texture }) => Object.keys(textures).filter((name) => textures[name] === texture));
  expect([texts(), drawn()]).toEqual([['New empty'], ['white', 'empty']]);
  Object.assign(bag[0], { icon: 'empty', isNew: true });
  bag[1].isNew = false;
  expect([texts(), drawn()]).toEqual([['New empty'], ['empty', 'empty']]);
});

test('a list asks a game that renders on demand for a frame only when a row in view differs', async () => {
  const { midplay, ui } = await startHud(
    { list: list(), row: row({ text: '{item}' }) },
    {},
    { values: { bag: [...'abcdef'] } },
  );
  let frames = 0;
  midplay.on('frame', () => frames++);
  ui.set({ bag: [...'abcdeX'] });
  expect(frames).toBe(0);
  ui.set({ bag: [...'aXcdeX'] });
  expect(frames).toBe(1);
});

test('rows are drawn from the budget before they are made', async () => {
  const elements = {
    list: list({ value: 'health', lanes: 64, size: [1, 1] }),
    row: row({ text: 'x', size: px(1, 1) }),
  };
  const { ui, texts, problems } = await startHud({ ...elements, score: { type: 'text', text: 'Score' } });
  ui.set({ health: 1e9 });
  expect([texts(), problems()]).toEqual([['Score'], [expect.stringMatching(/"list".* set aside/)]]);
  ui.set({ health: 2 });
  expect([texts(), problems()]).toEqual([['x', 'x', 'Score'], []]);
});

test('rows that follow their items are name tags', async () => {
  const bag = [
    { name: 'Ann', x: 900, y: 500 },
    { name: 'Bo', x: 1500, y: 800 },
  ];
  const tag = row({ text: '{item.name}', anchor: 'bottom', follow: { point: 'item' } });
  const { midplay, all } = await startHud({ list: list({ size: px(10, 10) }), row: tag }, {}, { values: { bag } });
  bag[1].x = 1400;
  midplay.update(0);
  const feet = all()
    .filter(({ label }) => label === 'row')
    .map((node) => node.toGlobal({ x: 50, y: 100 }));
  expect(feet).toMatchObject([
    { x: expect.closeTo(900), y: expect.closeTo(500) },
    { x: expect.closeTo(1400), y: expect.closeTo(800) },
  ]);
});

test('the row that plays out is the one whose item has gone', async () => {
  const bag = [...'ABC'].map((name) => ({ name }));
  const elements = { list: list(), row: row({ text: '{item.name}', transition: { effect: 'fade' } }) };
  const { midplay, texts } = await startHud(elements, {}, { values: { bag } });
  midplay.update(1);
  bag.shift();
  midplay.update(0.1);
  expect(texts().sort()).toEqual([...'ABC']);
  midplay.update(1);
  expect(texts()).toEqual([...'BC']);
});

test('what went while its scene was leaving isn’t there when that comes back', async () => {
  const bag = [...'ABC'];
  const low = { type: 'text', text: 'Low', triggers: { a: { value: 'health', is: '<', than: 20 } } };
  const scenes = { main: { visible: true, transition: { effect: 'fade' } } };
  const { midplay, ui, texts } = await startHud({ list: list(), row: row({ text: '{item}' }), low }, scenes, {
    values: { bag, health: 1 },
  });
  midplay.update(1);
  ui.hide('main');
  midplay.update(0.1);
  bag.pop();
  ui.set({ health: 100 });
  ui.show('main');
  expect(texts()).toEqual([...'AB']);
});

test('of thousands of things, only those in view have tags', async () => {
  const bag = Array.from({ length: 3000 }, (_, index) => ({ x: 500 + index * 1000, y: 500 }));
  const elements = { list: list(), row: row({ text: '{row}', follow: { point: 'item' } }) };
  const { texts, problems } = await startHud(elements, {}, { values: { bag } });
  expect(texts()).toEqual(['1', '2']);
  for (const thing of bag) thing.x -= 2_000_000;
  expect([texts(), problems()]).toEqual([['2001', '2002'], []]);
});

test('what a mod adds to the game’s rows gives way alone', async () => {
  const elements = { list: list({ value: 'health', lanes: 10, size: px(1000, 1000) }), row: row({ text: 'x' }) };
  const { midplay, texts, problems } = await startHud(elements, {}, { moddable: { hudElements: true } });
  const box = [{ path: [], value: { scene: 'main', parent: 'row', type: 'scroll' } }];
  await midplay.mods.install(mod('boxes', { hudElements: Object.fromEntries([...'abcde'].map((id) => [id, box])) }));
  expect([texts().length, problems()]).toEqual([100, [expect.stringMatching(/of the list "list".* set aside/)]]);
});

test('tiny letters aren’t free in a list', async () => {
  const text = row({ text: 'W'.repeat(2000), size: px(2, 7), font: { size: 3, wrap: true, shrink: true } });
  const { texts, problems } = await startHud({ list: list({ value: 'health', lanes: 19 }), row: text });
  expect([texts(), problems()]).toEqual([[], [expect.stringContaining('pixels of text')]]);
});
