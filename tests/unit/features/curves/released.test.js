import { readFileSync } from 'node:fs';
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/entries.mjs';
import { near } from '../../../support/curves.js';
import { placementsOf } from '../../../support/released-placements.js';

const read = (name) => JSON.parse(readFileSync(`${root}tests/fixtures/0.1.0/${name}`, 'utf8'));

// `placements.json` is what that release itself placed, for rules of every mode with a mix of every setting.
test('every prop of a level from release 0.1.0 stands where it stood', async () => {
  const released = Object.entries(read('placements.json'));
  const placed = await placementsOf({ createMidplay, curves }, read('placements-level.json'));
  expect(released.length).toBeGreaterThan(150);
  expect(placed).toEqual(
    Object.fromEntries(released.map(([source, { counts, cells }]) => [source, { counts, cells: near(cells) }])),
  );
});
