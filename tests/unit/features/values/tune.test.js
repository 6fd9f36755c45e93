import { valueKind } from 'midplay';
import { Color, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { mod, problemsOf, start } from '../../../support/levels.js';

const set = ({ document }, id, fields) => document.edit('Tune', (tx) => tx.change(valueKind, id, fields));

test('stored values go by name: the game may add and reorder its fields', async () => {
  const midplay = await start({ values: { thing: { a: 1, b: 2 } } });
  const thing = { c: 30, b: 20, a: 10 };
  midplay.tune('thing', thing, { c: {}, b: {}, a: {} });
  expect(thing).toEqual({ a: 1, b: 2, c: 30 });
});

test('every sort of field is set, and undo gives back the game’s own values', async () => {
  const make = () => ({
    isOn: false,
    title: 'a',
    mood: 'calm',
    tint: new Color(0.1, 0.2, 0.3),
    hex: 0x112233,
    css: 'rgb(1, 2, 3)',
    aim: new Vector2(1, 2),
    place: new Vector3(1, 2, 3),
    jetpack: { fuel: 1 },
    inner: 1,
    get half() {
      return this.inner / 2;
    },
    set half(value) {
      this.inner = value * 2;
    },
  });
  const [midplay, thing] = [await start(), make()];
  const { tint, place } = thing;
  midplay.tune('thing', thing, {
    isOn: {},
    title: {},
    mood: { options: ['calm', 'wild'] },
    tint: {},
    hex: { color: true },
    css: {},
    aim: {},
    place: {},
    jetpack: { fuel: {} },
    half: {},
  });
  set(midplay, 'thing', {
    isOn: true,
    title: 'b',
    mood: 'wild',
    tint: '#ff8800',
    hex: '#00ff00',
    css: '#0000ff',
    aim: [3, 4],
    place: [4, 5, 6],
    jetpack: { fuel: 9 },
    half: 4,
  });
  expect(thing).toMatchObject({
    isOn: true,
    title: 'b',
    mood: 'wild',
    hex: 0x00ff00,
    css: '#0000ff',
    aim: { x: 3, y: 4 },
    jetpack: { fuel: 9 },
    inner: 8,
  });
  expect([tint.getHexString(), place.toArray()]).toEqual(['ff8800', [4, 5, 6]]);
  midplay.document.undo();
  expect(thing).toEqual(make());
});

test('every object with an id takes its edits, a respawned one too', async () => {
  const midplay = await start();
  const goblins = [{ speed: 1 }, { speed: 2 }, { speed: 3 }];
  const [release] = goblins.slice(0, 2).map((goblin) => midplay.tune('goblin', goblin, { speed: {} }));
  set(midplay, 'goblin', { speed: 7 });
  midplay.tune('goblin', goblins[2], { speed: {} });
  expect(goblins.map(({ speed }) => speed)).toEqual([7, 7, 7]);
  release();
  set(midplay, 'goblin', { speed: 8 });
  expect(goblins.map(({ speed }) => speed)).toEqual([1, 8, 8]);
});

test('a value that the game changes is left alone, even when its neighbour is edited', async () => {
  const midplay = await start({ values: { player: { health: 100 } } });
  const player = { health: 50, speed: 1 };
  midplay.tune('player', player, { health: {}, speed: {} });
  player.health -= 30;
  midplay.update(1);
  set(midplay, 'player', { speed: 2 });
  expect(player).toEqual({ health: 70, speed: 2 });
});

test('a stored value of the wrong sort is reported and kept, and an unsaved field ignores the record', async () => {
  const midplay = await start({ values: { player: { speed: 'fast', god: true } } });
  const player = { speed: 1, god: false };
  midplay.tune('player', player, { speed: {}, god: { save: false } });
  expect(player).toEqual({ speed: 1, god: false });
  expect(problemsOf(midplay)).toMatch(/player\.speed is "fast"; the game needs a number/);
  expect(midplay.document.save()).toContain('"fast"');
});

test('a stored field that the game doesn’t tune is reported until it does', async () => {
  const midplay = await start({ values: { player: { jump: 2 } } });
  midplay.tune('player', { speed: 1 }, { speed: {} });
  expect(problemsOf(midplay)).toMatch(/player\.jump is not tuned/);
  midplay.tune('player', { jump: 1 }, { jump: {} });
  expect(midplay.problems).toEqual([]);
});

test('a mod keeps to the game’s ranges and to the fields that are moddable', async () => {
  const midplay = await start({}, { moddable: { values: ['player.speed'] } });
  const player = { speed: 1, gold: 0 };
  midplay.tune('player', player, { speed: { min: 0, max: 20 }, gold: {} });
  await midplay.mods.install(
    mod('cheat', {
      values: {
        player: [
          { path: ['speed'], value: 999 },
          { path: ['gold'], value: 5 },
        ],
      },
    }),
  );
  expect(player).toEqual({ speed: 20, gold: 0 });
});

test('a field that the object lacks is an error that names it', async () => {
  const midplay = await start();
  expect(() => midplay.tune('player', { speed: 1 }, { sped: {} })).toThrow(/player\.sped/);
});

test.each(['level', 'mod'])('a %s’s value is held to what the field’s own control could give', async (layer) => {
  const stored = { lives: 2.6, speed: 999, aim: [0.37, 1.4], css: '#ff000080', title: 'a\nb' };
  const midplay = await start(layer === 'level' ? { values: { thing: stored } } : {});
  const entries = Object.entries(stored).map(([key, value]) => ({ path: [key], value }));
  if (layer === 'mod') await midplay.mods.install(mod('odd', { values: { thing: entries } }));
  const thing = { lives: 1, speed: 1, aim: [0.37, 0], css: '#00ff00', title: '' };
  midplay.tune('thing', thing, { lives: { step: 1 }, speed: { max: 20 }, aim: { step: 1 }, css: {}, title: {} });
  expect(thing).toEqual({ lives: 3, speed: 20, aim: [0.37, 1], css: '#ff0000', title: 'ab' });
  expect(problemsOf(midplay)).toMatch(/thing\.lives is 2\.6; the game’s rules hold it to 3/);
  expect(midplay.problems.length).toBe(5);
});

test('a mod can’t make a colour brighter than the game’s own, and a plain one stays as it was stored', async () => {
  const midplay = await start({ values: { thing: { old: '#ffffff' } } });
  const thing = { glow: new Color(4, 2, 0.5), old: new Color(4, 2, 0.5) };
  midplay.tune('thing', thing, { glow: {}, old: {} });
  await midplay.mods.install(mod('glare', { values: { thing: [{ path: ['glow'], value: '#00ff00*900' }] } }));
  expect([thing.glow.toArray(), thing.old.toArray()]).toEqual([
    [0, 4, 0].map((part) => expect.closeTo(part)),
    [1, 1, 1].map((part) => expect.closeTo(part)),
  ]);
});

test('a renamed nested field is reported at once, and a renamed id once the game has had time to tune it', async () => {
  const midplay = await start({ values: { player: { jump: { power: 2 } }, hero: { speed: 9 }, bat: { speed: 3 } } });
  midplay.tune('player', { jump: { height: 1 } }, { jump: { height: {} } });
  // One that has come and gone isn't missed.
  midplay.tune('bat', { speed: 1 }, { speed: {} })();
  midplay.update(1);
  expect(problemsOf(midplay)).toBe('player.jump.power is not tuned, so it is set aside.');
  midplay.update(4);
  expect(midplay.problems.map(({ id }) => id)).toEqual(['player', 'hero']);
  midplay.tune('hero', { speed: 1 }, { speed: {} });
  expect(midplay.problems.map(({ id }) => id)).toEqual(['player']);
});
