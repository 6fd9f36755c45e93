import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';

const page = readFileSync(`${root}docs/architecture.md`, 'utf8');
const quoted = Array.from(page.matchAll(/`([^`\n]+)`/g), ([, text]) => text);

test('the architecture page names every folder of src, and no file that is gone', () => {
  const paths = quoted.filter((text) => /^(src|scripts|tests)\/[^*]+$/.test(text));
  expect(paths.filter((path) => !existsSync(root + path))).toEqual([]);
  const folders = readdirSync(`${root}src`, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(paths).toEqual(expect.arrayContaining(folders.map(({ name }) => `src/${name}`)));
});

test('each class or function that the architecture page names is in the source', () => {
  const source = globSync('src/**/*.ts', { cwd: root }).map((file) => readFileSync(root + file, 'utf8'));
  const words = new Set(source.join('\n').match(/\w+/g));
  const names = quoted.filter((text) => /^\w*[A-Z]\w*$/.test(text));
  expect(names).toContain('createMidplay');
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});
