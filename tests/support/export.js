import { validateBytes } from 'gltf-validator';
import { expect } from 'vitest';
import { line, square } from './curves.js';

/** A file's JSON, once the Khronos validator has found no errors in it. */
export async function validated(bytes) {
  const { issues } = await validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0).slice(0, 10)).toEqual([]);
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
}

/** Exports a page's game. Gives the file, its JSON, and what three.js loads from it. */
export async function exported({ page }, options = {}) {
  // As text, so that the test runner leaves the import to the browser.
  const { base64, ...loaded } = await page.evaluate(`import('/tests/browser/pages/export-reading.js')
    .then(({ exportAndLoad }) => exportAndLoad(game.midplay, ${JSON.stringify(options)}))`);
  const bytes = Buffer.from(base64, 'base64');
  return { ...loaded, bytes, json: await validated(bytes) };
}

const inCamp = { kind: 'groups', id: 'camp' };

/** For pages/export.html: something of every kind, mirrored, sheared and nested. */
export const yard = {
  groups: { camp: { name: 'Camp', position: [10, 0, 0], rotation: [0, 90, 0], scale: [1, 1, 3] } },
  props: {
    loot: { name: 'Loot', prefab: 'crate', position: [0, 0, 1], rotation: [0, 30, 0], parent: inCamp },
    lid: { name: 'Lid', prefab: 'crate', position: [0, 1, 0], parent: { kind: 'props', id: 'loot' } },
    tilted: { prefab: 'cart', position: [-5, 0, 0], rotation: [10, 20, 30], scale: [1, 2, 1] },
    leaning: { prefab: 'crate', position: [0, 0, -40], rotation: [0, 45, 0], shear: [0.5, 0.2, -1], scale: [1, 2, 3] },
    guard: { prefab: 'figure', position: [0, 20, 0] },
    tower: { prefab: 'tower', position: [-30, 0, 0] },
    pebble: { prefab: 'pebble', position: [0, 0, 90] },
    lamp: { prefab: 'lamp' },
    stall: { prefab: 'stall', position: [0, 0, 5] },
  },
  prefabs: {
    stall: {
      name: 'Market stall',
      props: { a: { name: 'Counter', prefab: 'crate' }, b: { prefab: 'fence', position: [0, 0, 2] } },
      entities: { coin: { name: 'Tip', type: 'pickup', position: [0, 2, 0], fields: { worth: 7 } } },
    },
  },
  signs: { mirrored: { name: 'Mirrored', way: 'placed', x: 70, scale: [-2, 1, 1] } },
  curves: {
    road: { ...line(40), name: 'Road', rules: { posts: { name: 'Posts', count: 12, prefabs: [{ id: 'cart' }] } } },
    field: { ...square(20), parent: inCamp, rules: { dice: { count: 10, prefabs: [{ id: 'crate' }] } } },
  },
  rooms: {
    a: { name: 'Hall', prefab: 'hub', position: [0, -10, 0] },
    b: { prefab: 'corridor', position: [0, -10, 8] },
  },
  entities: {
    coin: { name: 'Coin', type: 'pickup', position: [1, 0, 0], fields: { goal: [0, 3, 0] }, parent: inCamp },
    trap: { type: 'zone', position: [3, 0, 3], scale: [4, 2, 4], wires: { w: { on: 'entered', action: 'shut' } } },
  },
};
