import '../support/node-navigator.js';
import { expect, test } from 'vitest';
import { spawnKind } from '../../examples/spawn-points/src/spawns.ts';
import { entries, root } from '../../scripts/entries.mjs';
import { kindTable } from '../support/kind-table.js';

const isKind = (value) => typeof value?.name === 'string' && typeof value.parse === 'function' && value.version > 0;

test('every kind that an entry exports is in the table that tests/browser/every-kind.test.js tries', async () => {
  const modules = [];
  // One at a time: Node can't require three.js for one entry while it imports it for another.
  for (const { source } of entries) modules.push(await import(root + source));
  const kinds = [...modules.flatMap(Object.values).filter(isKind), spawnKind];
  expect(Object.keys(kindTable).sort()).toEqual([...new Set(kinds.map(({ name }) => name))].sort());
});
