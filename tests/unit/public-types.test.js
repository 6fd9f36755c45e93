import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { declarationsOf, findHiddenTypes } from '../../scripts/public-types.mjs';

/** The names of the hidden types of a package with these files, all of which but `inner.ts` are entries. */
function hiddenIn(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'midplay-types-'))).replaceAll(sep, '/');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  const entryFiles = Object.keys(files)
    .filter((name) => name !== 'inner.ts')
    .map((name) => `${folder}/${name}`);
  const settings = { module: 'esnext', moduleResolution: 'bundler', lib: ['es2022'], types: [] };
  const { options } = ts.convertCompilerOptionsFromJson(settings, folder);
  return findHiddenTypes(declarationsOf(entryFiles, options), entryFiles)
    .map(({ name }) => name)
    .sort();
}

const inner = `
  export interface Base { size: number }
  export interface Knot extends Base { next?: Map<string, Knot> }
  export interface Unused { size: number }
  export declare function makeKnot(): Knot;`;

test('a type is found in a written signature, in an inferred one, and behind another hidden type', () => {
  const written = "import type { Knot } from './inner'; export function move<To>(knot: Knot, to: To): void {}";
  const inferred = "import { makeKnot } from './inner'; export const first = makeKnot();";
  expect(hiddenIn({ 'inner.ts': inner, 'index.ts': written })).toEqual(['Base', 'Knot']);
  expect(hiddenIn({ 'inner.ts': inner, 'index.ts': inferred })).toEqual(['Base', 'Knot']);
});

test('any entry may export it, and what only a body or an internal member names needn’t be', () => {
  const index = `
    import type { Unused } from './inner';
    export { makeKnot } from './inner';
    export interface Tool {
      /** @internal */
      state: Unused;
    }
    export function run(): number { const unused: Unused = { size: 1 }; return unused.size; }`;
  const other = "export type { Base, Knot } from './inner';";
  expect(hiddenIn({ 'inner.ts': inner, 'index.ts': index, 'other.ts': other })).toEqual([]);
});
