import { expect, test } from 'vitest';
import { findImportFaults } from '../../scripts/import-rules.mjs';

const entries = Object.entries({
  midplay: 'src/index.ts',
  'midplay/editor/shell': 'src/editor/shell.ts',
  'midplay/gradients': 'src/features/gradients/index.ts',
  'midplay/hud': 'src/features/hud/index.ts',
  'midplay/noise': 'src/features/noise/index.ts',
  'midplay/world': 'src/world/index.ts',
}).map(([specifier, source]) => ({ specifier, source }));

const existing = [...entries.map(({ source }) => source), 'src/document/json.ts', 'src/editor/dom.ts'];

/** The faults of a package in which these files have this text, and the rest are empty. */
function faultsOf(files) {
  const sources = new Map([...existing.map((file) => [file, '']), ...Object.entries(files)]);
  return findImportFaults({ sources, entries, commandSource: 'src/integrations/cli/main.ts' });
}

const importing = (specifier) => `import { a } from '${specifier}';`;
const importingType = (specifier) => `import type { A } from '${specifier}';`;

test.each([
  ['src/document/kind.ts', 'three', 'the document imports nothing above it'],
  ['src/document/kind.ts', 'midplay', 'the document imports nothing above it'],
  ['src/storage/store.ts', 'midplay/hud', 'storage and mods know no feature'],
  ['src/features/hud/view.ts', 'midplay/editor/shell', 'runtime code never imports a tool or the shell'],
  ['src/features/hud/view.ts', 'midplay/noise', 'features don’t import each other'],
  ['src/world/view.ts', 'midplay/gradients', 'features don’t import each other'],
  ['src/features/hud/view.ts', '../../document/json', 'only through midplay/…'],
  ['src/features/hud/view.ts', '../gradients', 'only through midplay/…'],
  ['src/features/hud/tool/index.ts', '../../../editor/dom', 'only through midplay/…'],
  ['src/features/values/tool/index.ts', '../../../document/json', 'only through midplay/…'],
  ['src/editor/mount.ts', 'midplay/hud', 'the shell knows no feature'],
  ['src/editor/mount.ts', 'react', 'only the React entries import React'],
  ['src/runtime/midplay.ts', 'midplay/hud', 'of the features, the root imports only values'],
  ['src/features/entities/wires/circuit.ts', 'three', 'records, fields and wires know no renderer'],
  ['src/features/entities/fields/field.ts', 'midplay/world', 'records, fields and wires know no renderer'],
  ['demo-game/main.ts', '../src/document/json', 'games import only midplay/…'],
  ['src/features/hud/view.ts', 'midplay/document/json', 'the package has no such entry'],
])('%s may not import %s, not even a type', (file, specifier, rule) => {
  for (const text of [importing(specifier), importingType(specifier), `import('${specifier}');`]) {
    expect(faultsOf({ [file]: text })).toEqual([expect.stringContaining(rule)]);
  }
});

test.each([
  ['src/features/hud/view.ts', 'midplay'],
  ['src/features/hud/view.ts', 'midplay/gradients'],
  ['src/features/hud/view.ts', 'midplay/world'],
  ['src/features/planets/sky.ts', 'midplay/noise'],
  ['src/features/hud/tool/index.ts', 'midplay/editor/shell'],
  ['src/features/hud/tool/index.ts', '..'],
  ['src/features/values/tuner.ts', '../../document/json'],
  ['demo-game/main.ts', 'midplay/hud'],
])('%s may import %s', (file, specifier) => {
  expect(faultsOf({ [file]: importing(specifier) })).toEqual([]);
});

test('an entry may not reach a peer that it isn’t for, through another entry either, but may name its types', () => {
  const hud = { 'src/features/hud/index.ts': importing('midplay/world') };
  expect(faultsOf({ ...hud, 'src/world/index.ts': importing('three') })).toEqual([
    'midplay/hud reaches three through src/world/index.ts.',
  ]);
  expect(faultsOf({ ...hud, 'src/world/index.ts': importingType('three') })).toEqual([]);
});

test('a cycle is refused once, though a type or an entry closes it', () => {
  const faults = faultsOf({
    'src/editor/shell.ts': importing('./mount'),
    'src/editor/mount.ts': importing('./dom'),
    'src/editor/dom.ts': importingType('midplay/editor/shell'),
  });
  expect(faults).toEqual([
    'These import each other in a cycle: src/editor/shell.ts → src/editor/mount.ts → src/editor/dom.ts → src/editor/shell.ts.',
  ]);
});

test('only entries lie loose in src', () => {
  expect(faultsOf({ 'src/helpers.ts': '' })).toEqual([expect.stringContaining('src/helpers.ts is no entry')]);
});
