import { createHash } from 'node:crypto';
import { packTile } from 'midplay/land';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { boxGlb } from './asset-files.js';
import { sharedBrowser } from './browser.js';
import { button, row } from './editor.js';
import { Game } from './game.js';

export const levelOf = (id, records = {}) => ({ format: 'midplay', version: 1, game: 'kinds', id, records });
export const flat = (name, color = '#336699') => ({ name, keys: [0, 1].map((time) => ({ time, color })) });
const square = [
  [-20, -14],
  [-8, -14],
  [-8, -4],
  [-20, -4],
].map(([x, z]) => ({ position: [x, 0, z] }));

/** A patch of brushwork. */
export const tiles = {
  '0,0': packTile(Int32Array.from({ length: 256 }, (_, at) => (at % 16 < 5 && at < 80 ? 63 : 0))),
};

const barrel = Buffer.from(boxGlb());
const barrelHash = createHash('sha256').update(barrel).digest('hex');

/** One or two of every kind, with references of every sort between them. */
export const world = {
  values: { player: { speed: 7 } },
  objects: { '/statue': { scale: [1, 2, 1] } },
  props: {
    oak: { name: 'Oak', prefab: 'tree', position: [-4, 0, 10] },
    ash: { name: 'Ash', prefab: 'tree', position: [1, 0, 0], parent: { kind: 'groups', id: 'grove' } },
  },
  entities: {
    gate: { name: 'Gate', type: 'gate', position: [0, 0, 20], fields: { glow: 'ember' } },
    lever: {
      ...{ name: 'Lever', type: 'lever', position: [-4, 0, 0], parent: { kind: 'entities', id: 'gate' } },
      ...{ fields: { opens: 'gate' }, wires: { w: { on: 'pulled', target: 'gate', action: 'open' } } },
    },
  },
  groups: { grove: { name: 'Grove', position: [23, 0, 0] } },
  prefabs: {
    sapling: { name: 'Sapling', props: { stem: { prefab: 'tree', scale: [0.5, 0.5, 0.5] } } },
    copse: { name: 'Copse', props: { first: { prefab: 'sapling' }, second: { prefab: 'tree', position: [2, 0, 0] } } },
  },
  assets: { barrel: { name: 'Barrel', type: 'model', hash: barrelHash, file: 'barrel.glb' } },
  rooms: { hall: { name: 'Hall', prefab: 'hub', position: [-16, 0, 8] } },
  curves: {
    wood: {
      ...{ name: 'Wood', closed: true, knots: square },
      rules: {
        road: { mode: 'spacing', prefabs: [{ id: 'fence' }] },
        trees: { mode: 'fill', density: 0.3, prefabs: [{ id: 'tree' }], keepClear: [{ curve: 'wood', distance: 3 }] },
      },
    },
  },
  scatters: {
    heath: { name: 'Heath', position: [24, 0, 14], paint: tiles, rule: { density: 3, prefabs: [{ id: 'tree' }] } },
  },
  spawns: { nest: { name: 'Nest', position: [3, 0, 0] } },
  gradients: { sea: flat('Sea'), land: flat('Land', '#55aa44'), dusk: flat('Dusk', '#ff8866'), ember: flat('Ember') },
  noise: {
    hills: { name: 'Hills', nodes: { base: { type: 'perlin' } }, output: 'base' },
    dunes: { name: 'Dunes', nodes: { base: { type: 'perlin' } }, output: 'base' },
  },
  planets: {
    terra: {
      ...{ name: 'Terra', position: [12, 3, -12], radius: 3, detail: 8, spin: 0 },
      terrain: { noise: 'hills', ocean: 'sea', biomes: { all: { gradient: 'land' } } },
    },
  },
  hudScenes: { menu: { name: 'Menu', visible: true } },
  hudStyles: { title: { name: 'Title', type: 'font' } },
  hudElements: {
    card: { name: 'Card', scene: 'menu', type: 'panel' },
    close: {
      name: 'Close',
      scene: 'menu',
      parent: 'card',
      type: 'button',
      size: [0.05, 0.05],
      actions: [{ do: 'hide', element: 'card' }],
    },
  },
};

/** What has been added, by kind: each a list of records with their ids. With the two swapped, what has gone. */
export function added(before, after) {
  const lists = Object.entries(after).map(([kind, records]) => [
    kind,
    Object.entries(records).flatMap(([id, record]) => (before[kind]?.[id] ? [] : [{ id, ...record }])),
  ]);
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}

/** Call once at the top of a test file. Its tests share one page, and each starts a new Midplay in it with `boot`. */
export function useEveryKind() {
  let game;
  beforeAll(async () => {
    const browser = await sharedBrowser();
    game = new Game(await browser.newPage({ viewport: Game.viewport }));
    await game.page.route('**/midplay-assets/barrel.glb', (route) => route.fulfill({ body: barrel }));
    await game.page.goto(`${inject('origin')}/tests/browser/pages/every-kind.html`, { timeout: 120_000 });
    await game.page.waitForFunction(() => window.game, null, { timeout: 120_000 });
  });
  afterEach(() => expect(game.errors.splice(0)).toEqual([]));
  afterAll(() => game?.page.close());

  /** `home` is the open level, and `away` another. Each is its records, or a file's text. */
  return async function boot({ home = world, away = {}, shared = {}, levels: more, ...options } = {}) {
    const file = (id, records) => (typeof records === 'string' ? records : levelOf(id, records));
    const levels = { home: file('home', home), away: file('away', away), ...more };
    await game.run(({ boot }, given) => boot(given), { levels, shared: file('shared', shared), ...options });
    await game.frame(2);
    const { page } = game;
    const screenOf = (point) => game.run(({ screenOf }, point) => screenOf(point), point);
    return {
      ...{ game, page },
      records: () => game.run(({ records }) => records()),
      problems: () =>
        game.run(({ midplay, library }) => library.ready().then(() => midplay.problems.map(({ message }) => message))),
      selected: () => game.run(({ selection }) => selection.items.map(({ kind, id }) => `${kind.name} ${id}`)),
      /** The records of the level's file and of the shared file, as Save would write them. */
      files: () =>
        game.run(({ midplay: { document } }) =>
          [document.save(), document.saveShared()].map((text) => JSON.parse(text).records),
        ),
      click: (name) => game.click(button(game, name).first()),
      async choose(tool, name) {
        await game.click(button(game, tool).first());
        await game.click(row(game, name));
      },
      async clickAt(point, { shift = false } = {}) {
        const at = await screenOf(point);
        if (shift) await page.keyboard.down('Shift');
        await game.click(at);
        if (shift) await page.keyboard.up('Shift');
      },
      async switchTo(id) {
        await game.run(({ midplay, levels }, id) => midplay.loadLevel(levels[id]), id);
        await game.frame(2);
      },
    };
  };
}
