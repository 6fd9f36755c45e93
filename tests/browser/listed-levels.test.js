// Uses are found in the levels that a game has without naming them in `editor.levels`.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, openEditor, row, stored, type } from '../support/editor.js';
import { useProject } from '../support/project.js';

const open = useBrowser();
const project = useProject();

async function deleteSky(game) {
  await openEditor(game, 'Gradients');
  await game.click(row(game, 'Sky'));
  await game.press('Delete');
  return game.page.locator('.dialog').textContent();
}

test('a use in a level of the source tree is shown before a deletion', async () => {
  const game = await open(project.origin);
  project.change('second', (records) => Object.assign(records.values, { boat: { wake: 'sky' } }));
  expect(await deleteSky(game)).toContain('Values: Boat › Wakelevel “second”');
});

test('so is an unsaved one in a level that was made in this browser, after a reload', async () => {
  const game = await openEditor(await open('street.html'), 'Gradients');
  for (const name of ['a', 'New level']) await game.click(button(game, name));
  await type(game, 'Name', 'cave');
  await button(game, 'cave').waitFor();
  await game.run(({ midplay: { document } }) => {
    const kind = document.kinds.find(({ name }) => name === 'values');
    document.edit('Tune', (tx) => {
      tx.change(kind, 'boat', { wake: 'sky' });
      tx.copyToLevel(kind, 'boat');
    });
  });
  await stored(game);
  await game.reload();
  expect(await deleteSky(game)).toContain('Values: Boat › Wakelevel “cave”');
});
