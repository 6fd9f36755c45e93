import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, dropFile, field, openEditor, row, type } from '../support/editor.js';
import { aseOf, paste } from '../support/gradients.js';
import { space } from '../support/planets.js';
import { brightest, colorsAt, prepareWith, screenOf, settle, spots } from '../support/planets-page.js';

const open = useBrowser();
const keysOf = (game, id) =>
  game.run(({ midplay, gradientKind, kinds }, id) => {
    const { keys } = midplay.document.get(gradientKind ?? kinds.gradientKind, id);
    return keys.map(({ time, color }) => `${color} ${time}`).join();
  }, id);
const dialog = ({ page }) => page.locator('.dialog');
const answer = (game, name) => game.click(dialog(game).getByRole('button', { name }));
const say = (game, text) => game.click(dialog(game).getByText(text, { exact: true }));

async function dropOn({ page }, target, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator(target).first().dispatchEvent('drop', { dataTransfer });
}

const lospec =
  'GIMP Palette\n#Palette Name: Trio\n#Colors: 3\n255\t0\t0\tff0000\n0\t255\t0\t00ff00\n0\t0\t128\t000080\n';

test('a click on a planet and a dropped palette recolour that gradient in one step, or one key of it', async () => {
  const game = await openEditor(await settle(await open('planets.html', { prepare: prepareWith(space()) })));
  await game.click(await screenOf(game, spots.ocean));
  const saved = await game.save();
  await dropFile(game, 'trio.gpl', lospec);
  await say(game, 'Steps');
  await answer(game, '#00ff00');
  await game.press('Escape');
  expect(await game.save()).toBe(saved);

  await dropFile(game, 'trio.gpl', lospec);
  await say(game, 'Steps');
  await answer(game, '#000080');
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'ocean')).toBe('#ff0000 0,#00ff00 0.5');
  expect(brightest((await colorsAt(game))[0])).not.toBe('b');
  await game.click(button(game, 'Key 2'));
  await game.click(button(game, '#000080'));
  expect(await keysOf(game, 'ocean')).toBe('#ff0000 0,#000080 0.5');

  await paste(game, 'https://coolors.co/ee1111-2222aa-ffffff');
  await say(game, 'Nearest');
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'ocean')).toBe('#ee1111 0,#2222aa 0.5');
  await paste(game, 'https://coolors.co/ee1111-2222aa-ffffff');
  await say(game, 'One key');
  await answer(game, '#ffffff');
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'ocean')).toBe('#ee1111 0,#ffffff 0.5');
  for (let step = 0; step < 4; step++) await game.press('Control+z');
  expect(await game.save()).toBe(saved);

  await game.click(button(game, 'Key 1'));
  const spot = (await screenOf(game, spots.ring)).map(Math.round);
  const land = (await game.pixels())(...spot);
  await game.click(button(game, 'Eyedropper'));
  await game.page.locator('.eyedropper').waitFor();
  await game.click(spot);
  expect(await keysOf(game, 'ocean')).toContain(`#${Buffer.from(land).toString('hex')} 0`);
  await game.click(button(game, 'Eyedropper'));
  await game.press('Escape');
  expect([await game.page.locator('.eyedropper').count(), await button(game, 'Key 1').count()]).toEqual([0, 1]);
});

test('keys snap unless X is down, and several move, recolour, duplicate and go together', async () => {
  const game = await openEditor(await open('gradients.html'), 'Gradients');
  await game.click(row(game, 'Sea'));
  const { x, y, width, height } = await game.page.locator('.strip').boundingBox();
  const times = async () => (await keysOf(game, 'sea')).replace(/#\w+ /g, '');
  await game.drag(button(game, 'Key 1'), { by: [width * 0.21, 0] });
  expect(await times()).toBe('0.2,1');
  await game.page.keyboard.down('x');
  await game.drag(button(game, 'Key 2'), { by: [width * -0.39, 0] });
  await game.page.keyboard.up('x');
  expect(await times()).toBe('0.2,0.61');
  await game.click([x + width * 0.9, y + height / 2]);

  await game.click(button(game, 'Key 1'));
  await game.page.keyboard.down('Shift');
  await game.click(button(game, 'Key 2'));
  await game.page.keyboard.up('Shift');
  await game.drag(button(game, 'Key 1'), { by: [width * -0.5, 0] });
  await type(game, 'Colour', 'red');
  expect(await keysOf(game, 'sea')).toBe('#ff0000 0,#ff0000 0.41,#808080 0.9');
  await game.drag([x + width * 0.2, y + height + 12], { by: [width * 0.78, 0] });
  await game.press('Control+d');
  expect((await times()).split(',')).toHaveLength(5);
  await game.press('Delete');
  expect(await times()).toBe('0,0.41,0.9');
  await game.press('Control+a');
  await game.press('ArrowRight');
  expect(await times()).toBe('0.01,0.42,0.91');
  await game.press('Delete');
  await game.page.getByText('A gradient needs at least one key.').waitFor();
});

test('undoing a duplicate leaves one key chosen, and a pasted number is no colour', async () => {
  const game = await openEditor(await open('gradients.html'), 'Gradients');
  await game.click(row(game, 'Sea'));
  await game.click(game.page.locator('.strip'));
  await game.click(button(game, 'Duplicate key'));
  await game.press('Control+a');
  await game.press('Control+d');
  await game.press('Control+z');
  expect(await game.page.locator('[aria-label^="Key "][aria-pressed="true"]').count()).toBe(1);
  const before = await keysOf(game, 'sea');
  await paste(game, '100');
  expect(await keysOf(game, 'sea')).toBe(before);
});

test('a palette’s colour leaves a key’s alpha alone', async () => {
  const game = await openEditor(await open('gradients.html'), 'Gradients');
  await game.click(row(game, 'Sea'));
  await game.click(button(game, 'Key 1'));
  await paste(game, '#11223380');
  await paste(game, 'coolors.co/ee1111-2222aa');
  await say(game, 'One key');
  await answer(game, '#2222aa');
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'sea')).toContain('#2222aa80 0');
  await game.click(button(game, '#ee1111'));
  expect(await keysOf(game, 'sea')).toContain('#ee111180 0');
});

test('a picker names its gradient, and takes a picture or swatches that are dropped on it', async () => {
  const game = await openEditor(await open('gradients.html'), 'Values');
  await game.click(game.page.getByRole('button', { name: /^Wake gradient/ }));
  await type(game, 'Name', 'Foam');
  await type(game, 'Name', ' ');
  await game.page.getByText('It needs a name.').waitFor();
  expect(await field(game, 'Name').inputValue()).toBe('Foam');
  await game.press('Escape');

  const picture = new PNG({ width: 40, height: 40 });
  for (let at = 0; at < 1600; at++) picture.data.set(at < 800 ? [255, 0, 0, 255] : [0, 0, 255, 255], at * 4);
  await dropOn(game, '.gradient-picker', 'flag.png', PNG.sync.write(picture));
  await say(game, 'Steps');
  const { x, y, height } = await game.page.getByRole('img', { name: 'Picture' }).boundingBox();
  await game.drag([x + 60, y + height * 0.25], { by: [0, height * 0.5] });
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'sea')).toMatch(/^#ff0000 0,#0000ff 0\.(49\d*|5|50\d*)$/);

  await dropOn(
    game,
    '.strip',
    'pair.ase',
    aseOf([
      ['', 'Gray', 1],
      ['', 'RGB', 0, 1, 0],
    ]),
  );
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'sea')).toBe('#ffffff 0,#00ff00 1');

  await game.click(game.page.getByRole('button', { name: /^Wake gradient/ }));
  const choosing = game.page.waitForEvent('filechooser');
  await game.click(button(game, 'Recolour from a file'));
  await (await choosing).setFiles({ name: 'trio.gpl', mimeType: 'text/plain', buffer: Buffer.from(lospec) });
  await answer(game, 'Recolour');
  expect(await keysOf(game, 'sea')).toBe('#ff0000 0,#00ff00 0.5,#000080 1');
});

test('beside the assets tool, an SVG comes in, an unread format is named, and a picture goes where it is dropped', async () => {
  const game = await openEditor(await open('gradients.html?assets'));
  await dropFile(game, 'art.svg', '<svg><linearGradient id="Dusk"><stop stop-color="red"/></linearGradient></svg>');
  await game.page.getByText('Imported “Dusk”.').waitFor();
  await dropFile(game, 'set.swatches', 'PK\x03\x04\0');
  await game.page.getByText('set.swatches: this is a Procreate palette').waitFor();

  const picture = PNG.sync.write(new PNG({ width: 2, height: 2 }));
  await dropOn(game, '.strip', 'ramp.png', picture);
  await answer(game, 'Cancel');
  expect(await game.save()).not.toContain('ramp');
  await dropOn(game, 'body', 'tile.png', picture);
  await game.page.getByText('Imported tile.png.').waitFor();
});
