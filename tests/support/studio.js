import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { dropFromDisk } from './editor.js';
import { centreOf } from './game.js';

/** A folder on disk that lasts as long as the test. Returns what writes a file in it, and gives its path. */
export function useDesk() {
  const folder = mkdtempSync(join(tmpdir(), 'midplay-desk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}

export const tile = ({ page }, name) =>
  page.getByRole('group', { name: 'Assets' }).getByRole('button', { name, exact: true });

export const toast = ({ page }) => page.locator('.toast');

/** Steps frames until `read` in the page gives what is expected, as it does once files have been read. */
export const eventually = (game, read, argument) =>
  expect.poll(async () => {
    await game.frame();
    return game.run(read, argument);
  });

/** Drops files, and waits for the message that says what came of it. */
export async function dropAndWait(game, paths, message = /Imported/) {
  await dropFromDisk(game, paths);
  await toast(game).getByText(message).waitFor();
  await game.frame(2);
}

/** Drags a tile out of the drawer to a point on the screen. */
export async function dragTile(game, name, [x, y], options) {
  const from = await centreOf(tile(game, name));
  await game.drag(from, { by: [x - from[0], y - from[1]], ...options });
}

export const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);

export async function centreOfHud(game, id) {
  const { x, y, width, height } = await game.run(({ ui }, id) => ui.rectOf(id), id);
  return [x + width / 2, y + height / 2];
}

export async function downloadedBytes({ page }, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: new Uint8Array(await readFile(await download.path())) };
}

/** How many files this browser keeps for the game, once earlier writes are done. */
export const countStored = ({ page }) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('midplay:studio'));
    const rows = database.transaction('rows', 'readwrite').objectStore('rows');
    return done(rows.count(IDBKeyRange.bound(['asset'], ['asset', []]))).finally(() => database.close());
  });
