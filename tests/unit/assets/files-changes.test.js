import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AssetChanges } from '../../../src/storage/asset-changes';
import { assetsIn } from '../../../src/storage/folder-assets';
import { boxGlb, bytesOf } from '../../support/asset-files.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function watched() {
  const files = new Map();
  const heard = [];
  const changes = new AssetChanges({ read: async (name) => files.get(name) }, (name) => heard.push(name));
  async function write(name, bytes, milliseconds) {
    files.set(name, bytes);
    changes.notice(name);
    await vi.advanceTimersByTimeAsync(milliseconds);
    return heard;
  }
  return { write, changes, heard };
}

const crate = boxGlb();

test('a file that is written in slow pieces is announced once, after the last', async () => {
  const { write } = watched();
  for (const length of [0, 10, 900]) expect(await write('crate.glb', crate.subarray(0, length), 3000)).toEqual([]);
  expect(await write('crate.glb', crate, 60_000)).toEqual(['crate.glb']);
});

test('a file that stays damaged is announced in the end, and one that is gone or no asset never', async () => {
  const { write, changes, heard } = watched();
  await write('gone.glb', undefined, 0);
  await write('crate.glb.1.tmp', crate, 0);
  expect(await write('crate.glb', crate.subarray(0, 900), 60_000)).toEqual(['crate.glb']);
  await write('late.glb', crate, 0);
  changes.dispose();
  await vi.runAllTimersAsync();
  expect(heard).toEqual(['crate.glb']);
});

test('a level in the middle of a merge keeps the files of both sides', async () => {
  const files = new Set(['ours.glb', 'Theirs.glb', 'spare.glb']);
  const assets = assetsIn({
    paths: async () => ['one.json'],
    read: async () => bytesOf('{\n<<<<<<< HEAD\n"file": "ours.glb"\n=======\n"file": "theirs.glb"\n>>>>>>> art\n}'),
    assets: { names: async () => [...files], remove: async (name) => files.delete(name) },
  });
  for (const name of [...files]) await assets.remove(name);
  expect([...files]).toEqual(['ours.glb', 'Theirs.glb']);
});
