import { readFile } from 'node:fs/promises';

/** Presses the hotkey, waits for the editor to load, and chooses a tool by its label. */
export async function openEditor(game, tool) {
  await game.page.keyboard.press('Backquote');
  await game.page.getByRole('toolbar', { name: 'Editor' }).waitFor();
  await game.frame();
  if (tool) await game.click(button(game, tool));
  return game;
}

export const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
export const row = ({ page }, name) => page.getByRole('treeitem', { name, exact: true });
export const field = ({ page }, label) => page.getByLabel(label, { exact: true }).locator('visible=true');
export const slider = (game, label) => game.page.locator('.tp-lblv', { has: field(game, label) }).locator('.tp-sldv_t');

export async function type(game, label, text) {
  await field(game, label).fill(String(text));
  await game.press('Enter');
}

export async function choose(game, label, option) {
  await field(game, label).selectOption({ label: option });
  await game.frame();
}

/** Runs `act`, and gives the name and the text of the file that it downloads. */
export async function downloaded({ page }, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

export async function dropFile({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Runs in the page. It resolves once earlier writes to IndexedDB are done, since transactions on a store take turns. */
export async function awaitWrites() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    // One write may be waiting behind another.
    for (let turn = 0; turn < 4; turn++)
      await done(database.transaction('rows', 'readwrite').objectStore('rows').count());
    database.close();
  }
}

export const stored = ({ page }) => page.evaluate(awaitWrites);

/** Drags the gizmo's x arrow by a distance along the world's x axis. The page gives `screenOf`. */
export async function dragAlongX(game, [x, y, z], distance, options) {
  const [from, to] = await game.run(
    ({ screenOf }, points) => points.map(screenOf),
    [
      [x + 1.2, y, z],
      [x + 1.2 + distance, y, z],
    ],
  );
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]], ...options });
}

export const region = ({ page }, name) => page.getByRole('region', { name, exact: true });

/** The names of the rows that the outliner has drawn, from the top. */
export const outlinerRows = (game) =>
  region(game, 'Outliner')
    .getByRole('treeitem')
    .evaluateAll((rows) =>
      rows.map(({ title, dataset, textContent }) =>
        dataset.heading ? textContent.replace(title, `${title} `) : title,
      ),
    );

/** Finds a thing by name in the outliner and selects it, with the keys alone. */
export async function find(game, name) {
  await game.press('Control+f');
  await game.page.keyboard.type(name);
  await game.press('Enter');
}

/** Runs a command from the list of all. */
export async function runCommand(game, words) {
  await game.press('Control+k');
  await game.page.keyboard.type(words);
  await game.press('Enter');
}

/** Folds the panels away, or unfolds them, to reach the game beneath. */
export const foldPanels = (game) => game.press('Backslash');

/** Drops files or folders from the disk on the page, as the system's file manager does. */
export async function dropFromDisk({ page }, paths, [x, y] = [640, 200]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
  await session.detach();
}
