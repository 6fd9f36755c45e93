import { readdirSync, readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { manifest, root } from '../../scripts/entries.mjs';
import { compile } from '../support/declarations.js';
import '../support/node-navigator.js';

describe.each(readdirSync(`${root}tests/fixtures`))('from release %s', (release) => {
  const folder = `${root}tests/fixtures/${release}`;
  const released = JSON.parse(readFileSync(`${folder}/exports.json`, 'utf8'));
  const programs = globSync('programs/**/*.ts', { cwd: folder, absolute: true });
  const built = compile(programs);

  test('its examples, the samples in its manual, and a program that calls its API still compile', () => {
    expect(programs).not.toEqual([]);
    expect(built.errors()).toBe('');
  });

  test.each(Object.entries(released))('%s has all of its values, types and members', async (specifier, was) => {
    const declared = built.exportsOf(specifier);
    const module = await import(root + manifest.exports[specifier.replace('midplay', '.')].default);
    expect(Object.keys(module)).toEqual(expect.arrayContaining(was.values));
    expect(declared.values).toEqual(expect.arrayContaining(was.values));
    for (const [name, members] of Object.entries(was.types)) {
      expect(declared.types[name], name).toEqual(expect.arrayContaining(members));
    }
  });
});
