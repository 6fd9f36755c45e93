import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceFile } from '../../src/integrations/vite/replace-file.ts';

// Only Windows refuses to replace a file that is open, so its answer is played back here.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});
const held = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });

function heldFor(tries) {
  const folder = mkdtempSync(join(tmpdir(), 'midplay-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.json'), 'old');
  rename.mockReset();
  for (let turn = 0; turn < tries; turn++) rename.mockRejectedValueOnce(held);
  return {
    path: join(folder, 'a.json'),
    all: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
  };
}

test('a file that another program holds for a moment is saved once it lets go', async () => {
  const { path, all } = heldFor(2);
  await replaceFile(path, 'new', 'a.json');
  expect(all()).toEqual(['new']);
});

test('one that stays held is left whole, with the reason', async () => {
  const { path, all } = heldFor(100);
  await expect(replaceFile(path, 'new', 'a.json')).rejects.toThrow(/Another program holds a\.json open/);
  expect(all()).toEqual(['old']);
});
