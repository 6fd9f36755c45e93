import { readFileSync } from 'node:fs';
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/entries.mjs';
import { near } from '../../../support/curves.js';
import { placementsOf } from '../../../support/released-placements.js';

const read = (name) => JSON.parse(readFileSync(`${root}tests/fixtures/0.1.0/${name}`, 'utf8'));

// Each is what that release itself placed: rules of every mode with a mix of every setting, and offsets round bends so
// tight that the last digit of a direction decides where they are cut.
test.each([
  ['placements', 150],
  ['tight-bends', 2],
])('every prop of a level from release 0.1.0 stands where it stood: %s', async (name, moreThan) => {
  const released = Object.entries(read(`${name}.json`));
  const placed = await placementsOf({ createMidplay, curves }, read(`${name}-level.json`));
  expect(released.length).toBeGreaterThan(moreThan);
  expect(placed).toEqual(
    Object.fromEntries(released.map(([source, { counts, cells }]) => [source, { counts, cells: near(cells) }])),
  );
});
