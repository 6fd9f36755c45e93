import { readFileSync } from 'node:fs';
import { importGradients, sampleGradient } from 'midplay/gradients';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, downloaded, dropFile, field, openEditor, row, stored, type } from '../support/editor.js';
import { offBy, paintCss, paste } from '../support/gradients.js';
import { describeReference, referencePath } from '../support/reference.js';

const open = useBrowser();
const edit = async (tool) => openEditor(await open('gradients.html'), tool);
const recordOf = (game, id) => game.run(({ midplay, gradientKind }, id) => midplay.document.get(gradientKind, id), id);

test('the texture, the fill and the swatch show what sampleGradient gives, with no dark fringe', async () => {
  const game = await open('gradients.html');
  const grey = await game.pixels();
  expect([grey(256, 350), grey(256, 450)].flat()).toEqual(Array(6).fill(128));

  await openEditor(game, 'Gradients');
  await game.click(row(game, 'Sea'));
  for (const panel of ['Outliner', 'Gradients']) await game.click(button(game, `${panel} panel`));
  const keys = ['#102040', '#ffcc00', '#00000000'].map((color, index) => ({ time: index / 2, color, step: 'smooth' }));
  for (const space of ['srgb', 'linear', 'oklab']) {
    await game.run(
      ({ midplay, gradientKind }, fields) => midplay.document.edit('', (tx) => tx.change(gradientKind, 'sea', fields)),
      { space, keys },
    );
    await game.frame();
    const pixel = await game.pixels();
    const swatch = await game.page.locator('.strip').boundingBox();
    const expectAt = (x, y, time) => {
      const [r, g, b, a] = sampleGradient({ space, keys }, time);
      const errors = [r, g, b].map((channel, index) => Math.abs((channel * a + 1 - a) * 255 - pixel(x, y)[index]));
      expect(Math.max(...errors), `${space} at ${x}, ${y}`).toBeLessThan(2.5);
    };
    for (let x = 0; x < 512; x += 7) for (const y of [350, 450]) expectAt(x, y, (x + 0.5) / 512);
    for (let x = 8; x < swatch.width / 2; x += 7) expectAt(swatch.x + x, swatch.y + 18, (x + 0.5) / swatch.width);
  }
});

test('colours are typed or pasted in any CSS form, and keys are nudged, split and reversed', async () => {
  const game = await edit('Gradients');
  const keys = async () => (await recordOf(game, 'sea')).keys.map(({ time, color }) => `${color} ${time}`).join();
  await game.click(row(game, 'Sea'));
  await type(game, 'Colour', 'Tomato');
  await type(game, 'Colour', 'color(');
  await game.click(button(game, 'Key 2'));
  await paste(game, 'rgb(0 0 255 / 50%)');
  await game.press('Shift+ArrowLeft');
  expect(await keys()).toBe('#ff6347 0,#0000ff80 0.9');
  await game.click(button(game, 'Key 1'));
  await game.click(button(game, 'Duplicate key'));
  await game.click(button(game, 'Hard edge'));
  expect(await keys()).toBe('#ff6347 0,#ff6347 0.45,#0000ff80 0.45,#0000ff80 0.9');
  await game.click(button(game, 'Space evenly'));
  await game.click(button(game, 'Reverse'));
  expect(await keys()).toBe('#0000ff80 0,#ff6347 0.5,#ff6347 1');
});

test('a key that is added to a flat band leaves it flat', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Sea'));
  await game.click(game.page.getByText('Constant', { exact: true }));
  const before = await recordOf(game, 'sea');
  await game.click(game.page.locator('.strip'));
  const after = await recordOf(game, 'sea');
  expect([after.keys.length, sampleGradient(after, 0.8)]).toEqual([3, sampleGradient(before, 0.8)]);
});

test('a new gradient takes the id that the game is waiting for, and the next one doesn’t', async () => {
  const game = await edit('Gradients');
  const note = game.page.getByText('The game asks for a gradient “sea”.');
  await game.click(row(game, 'Sea'));
  await game.press('Delete');
  await note.waitFor();
  await game.click(button(game, 'New gradient'));
  await note.waitFor({ state: 'hidden' });
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
  await game.click(button(game, 'New gradient'));
  expect(await game.run(({ midplay, gradientKind }) => midplay.document.ids(gradientKind))).toHaveLength(3);
});

test('the picker of a tuned field chooses, copies and makes gradients, which survive a reload', async () => {
  const game = await edit('Values');
  const wake = () => game.run(({ boat }) => boat.wake);
  const pick = async (choice) => {
    await game.click(game.page.getByRole('button', { name: /^Wake gradient/ }));
    await game.click(button(game, choice));
  };
  await pick('Fire');
  expect(await wake()).toBe('fire');
  await pick('Copy for this use');
  await type(game, 'Colour', '#00ff00');
  expect(await recordOf(game, await wake())).toMatchObject({ name: 'Fire copy', keys: [{ color: '#00ff00' }, {}] });
  expect((await recordOf(game, 'fire')).keys[0].color).toBe('#ff0000');
  await pick('Aurora');
  await game.press('Control+z');
  expect(await game.save()).not.toContain('Aurora');
  await pick('New');

  await stored(game);
  await game.reload();
  await openEditor(game, 'Gradients');
  const uses = () =>
    game.page
      .locator('.tp-fldv', { has: button(game, 'Used by') })
      .last()
      .innerText();
  await game.click(row(game, 'Wake'));
  expect(await uses()).toContain('Values: Boat › Wake');
  await game.click(row(game, 'Sea'));
  expect(await uses()).toContain('The game’s code');
});

test('gradients come in by drop and paste, and go out as CSS, .ggr and PNG', async () => {
  const game = await edit('Values');
  await paste(game, '#ff0000, #0000ff');
  await game.click(game.page.getByRole('dialog', { name: /^Palette/ }).getByRole('button', { name: 'Import' }));
  await row(game, 'Gradient').waitFor();
  await dropFile(game, 'bad.cpt', '0 red 1 blue\n1 red 2 bleu');
  await game.page.getByText('bad.cpt, line 2: "bleu" isn’t a colour').waitFor();
  await dropFile(
    game,
    'site.css',
    '.a { top: linear-gradient(red 2em, blue) }\n.lime { top: linear-gradient(lime, #0f00) }',
  );
  await game.page.getByText('site.css, line 1').waitFor();
  await game.click(game.page.getByRole('dialog', { name: 'Import “lime”?' }).getByRole('button', { name: 'Import' }));
  expect(await field(game, 'Name').inputValue()).toBe('lime');

  const take = (format) => downloaded(game, () => game.click(button(game, format)));
  expect((await take('CSS')).text).toContain('linear-gradient(90deg, #00ff00 0%, #00ff0000 100%)');
  expect(await take('GIMP')).toMatchObject({ name: 'lime.ggr', text: expect.stringContaining('Name: lime\n1\n') });
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(button(game, 'PNG'))]);
  const { width, data } = PNG.sync.read(readFileSync(await download.path()));
  expect([width, ...data.subarray(511 * 4, 512 * 4)]).toEqual([1024, 0, 255, 0, 128]);
});

/** Chromium dithers its gradients by up to a level, on top of the importer's 2. */
async function expectAsPainted(images, gradients) {
  const width = 500;
  const painted = await paintCss(await open('gradients.html'), images, width);
  for (const [index, gradient] of gradients.entries()) {
    const errors = Array.from({ length: width }, (_, x) =>
      offBy(sampleGradient(gradient, (x + 0.5) / width), painted(index, x)),
    );
    expect.soft(Math.max(...errors), images[index]).toBeLessThan(3);
  }
}

test('CSS is read as the browser paints it', async () => {
  const images = [
    'linear-gradient(90deg, RebeccaPurple -20%, transparent, hsl(40deg 90% 60% / 0.7) 60% 70%, #08f 50%, gold 130%)',
    'linear-gradient(90deg in oklab, navy, #fc08, white)',
    'linear-gradient(in srgb-linear to right, #a33, #3aa)',
    'linear-gradient(90deg, oklch(70% 0.1 30), lab(40 10 -40), color(display-p3 0.4 0.7 0.4))',
    'linear-gradient(90deg in hsl longer hue, #c44, #cc4a)',
    // No grey: Chromium lets the hue wander on the way to one, where the standard holds it.
    'linear-gradient(90deg in oklch, #a66, #66a, #bdb)',
    'linear-gradient(90deg in hsl longer hue, #c44, #c44)',
    'linear-gradient(90deg, color-mix(in oklab, teal 50%, transparent), rgb(from teal b r g) calc(100% / 3), gold)',
    'repeating-linear-gradient(90deg, red 10%, blue 20% 25%, white 40%)',
  ];
  await expectAsPainted(images, importGradients(images.join(';')));
});

describeReference('a stylesheet of gradients', () => {
  test('each is read as the browser paints it', async () => {
    const sheet = readFileSync(referencePath('gradients', 'css', 'webgradients.css'), 'utf8');
    const stops = [...sheet.matchAll(/-gradient\([^,]+,((?:[^()]|\([^()]*\))+)\)/g)].map(([, listed]) => listed);
    const gradients = importGradients(sheet, 'webgradients.css');
    expect([stops.length, gradients.length]).toEqual([191, 191]);
    await expectAsPainted(
      stops.map((listed) => `linear-gradient(90deg, ${listed})`),
      gradients,
    );
  });
});
