import '../../../support/node-navigator.js';
import { Text } from 'pixi.js';
import { expect, test } from 'vitest';
import { group, play, sprite } from '../../../support/stage.js';

const isEdited = (object) => object.localAlpha === 0.5;
const coins = (...xs) => xs.map((x) => sprite('coin', { x }));

/** Edits one of some things in one run of a game, and says which of others are edited in the next. */
async function afterRestart(first, index, second) {
  const { change, saved } = await play({}, [group('world', ...first)]);
  change(first[index], { alpha: 0.5 });
  const { problems } = await play(saved(), [group('world', ...second)]);
  return { edited: second.flatMap((object, at) => (isEdited(object) ? at : [])), problems: problems().length };
}

test('ids are paths of labels, or the game’s own, and Midplay’s containers have none', async () => {
  const [logo, plain, own, inner] = [
    sprite('logo', { label: 'a/b' }),
    sprite('x'),
    sprite('x'),
    sprite('x', { label: 'in' }),
  ];
  const idOf = (object) => (object === own ? 'boss' : undefined);
  const { api } = await play({}, [group('menu', logo, plain, own), group('midplay:hud', inner)], { idOf });
  expect([logo, plain, own, inner].map(api.idOf)).toEqual([
    '/menu/a\\/b',
    expect.stringMatching(/^\/menu\/\(Sprite\)\/\/1of1-/),
    '#boss',
    undefined,
  ]);
});

test.each([
  ['adds and reorders others', () => [...coins(30, 5, 20, 10), sprite('gem')], [2]],
  ['drops another', () => coins(20, 30), [0]],
  ['lays them out for another window', () => coins(20, 40, 60), [1]],
])('an edit of one of three like things stays when the game %s', async (_, next, edited) => {
  expect(await afterRestart(coins(10, 20, 30), 1, next())).toEqual({ edited, problems: 0 });
});

test.each([
  ['drops it', () => coins(10, 30)],
  ['gives them another picture', () => [10, 20, 30].map((x) => sprite('gem', { x }))],
  ['moves them and changes their number', () => coins(11, 21, 31, 41)],
])('it is reported, and strays to no other, when the game %s', async (_, next) => {
  expect(await afterRestart(coins(10, 20, 30), 1, next())).toEqual({ edited: [], problems: 1 });
});

test('a picture is the same whatever its host, hash, format and resolution', async () => {
  const built = sprite('https://games.example/assets/big-logo-Dx8aB3_c@0.5x.webp?v=2', { x: 99 });
  expect(await afterRestart([sprite('/src/art/big-logo.png')], 0, [sprite('other'), built])).toEqual({
    edited: [1],
    problems: 0,
  });
});

test('a logo with a part of a random colour is the same logo, and another thing that is built like it isn’t', async () => {
  const built = (x, ...names) => [Object.assign(group(undefined, ...names.map((name) => sprite(name))), { x })];
  const logo = (x, colour) => built(x, 'letters', 'shine', `bubble ${colour}`);
  expect(await afterRestart(logo(10, 'red'), 0, logo(20, 'blue'))).toEqual({ edited: [0], problems: 0 });
  expect(await afterRestart(logo(10, 'red'), 0, built(10, 'barrel', 'wheel', 'shine'))).toEqual({
    edited: [],
    problems: 1,
  });
});

test('groups that are built alike go by order whatever their colours, and never to one that says something else', async () => {
  const porthole = (x, colour) =>
    Object.assign(group(undefined, ...['rim', 'glass', colour].map((name) => sprite(name))), { x });
  const [before, after] = [
    [porthole(1, 'red'), porthole(2, 'blue')],
    [porthole(3, 'green'), porthole(4, 'red')],
  ];
  expect(await afterRestart(before, 0, after)).toEqual({ edited: [0], problems: 0 });
  const buttons = (x, ...words) =>
    words.map((text) => Object.assign(group(undefined, sprite('plate'), new Text({ text })), { x }));
  expect(await afterRestart(buttons(1, 'Play', 'Quit'), 0, buttons(2, 'Quit', 'Help'))).toEqual({
    edited: [],
    problems: 1,
  });
});

test('same-labelled siblings are edited apart, and a second bearer of an edited label is reported', async () => {
  const stars = () => [1, 2].map((x) => sprite('star', { label: 'star', x }));
  expect(await afterRestart(stars(), 1, stars())).toEqual({ edited: [1], problems: 0 });
  const { problems } = await play({ '/star': { alpha: 0.5 } }, stars());
  expect(problems()).toEqual([expect.stringContaining('2 objects are now all “/star”')]);
});

test('screens with no labels come and go, and the same button on another screen isn’t edited', async () => {
  const screen = (width, ...names) =>
    group(undefined, group(undefined, sprite('button', { x: width / 2 })), ...names.map((name) => sprite(name)));
  const [home, board] = [(width) => screen(width, 'logo', 'dragon'), (width) => screen(width, 'cauldron', 'shelf')];
  const buttonOf = ({ children }) => children[0].children[0];
  const { stage, change, step, saved, problems } = await play({}, [home(800)]);
  change(buttonOf(stage.children[0]), { alpha: 0.5 });
  const show = (next) => {
    step(() => stage.children[0].destroy({ children: true }));
    step(() => stage.addChild(next));
    return isEdited(buttonOf(next));
  };
  expect([show(board(800)), problems(), show(home(500))]).toEqual([false, [], true]);

  const later = await play(saved(), [board(800)]);
  expect([isEdited(buttonOf(later.stage.children[0])), later.problems().length]).toEqual([false, 1]);
  later.step(() => later.stage.addChild(home(640)));
  expect([isEdited(buttonOf(later.stage.children[1])), later.problems()]).toEqual([true, []]);
});

test('a pooled object is its own in the pool, is edited when it is back, and leaves its edit to no neighbour', async () => {
  const enemies = coins(10, 20, 30);
  const [, second] = enemies;
  const layer = group('layer', ...enemies);
  const { change, step } = await play({}, [layer]);
  change(second, { alpha: 0.5 });
  step(() => layer.removeChild(second));
  step(() => layer.addChild(...coins(77)));
  expect([second, ...layer.children].some(isEdited)).toBe(false);
  step(() => layer.addChild(Object.assign(second, { x: 500 })));
  expect(layer.children.filter(isEdited)).toEqual([second]);
});

test('an object that is labelled just after it is added, or later with `refresh`, gets its edits', async () => {
  const { stage, step, api } = await play({ '/late': { alpha: 0.5 }, '/later': { alpha: 0.5 } }, []);
  const [late, later] = coins(1, 2);
  step(() => Object.assign(stage.addChild(late, later), { label: 'late' }));
  later.label = 'later';
  api.refresh();
  expect([late, later].map(isEdited)).toEqual([true, true]);
});
