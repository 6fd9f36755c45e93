import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button } from '../support/editor.js';

const open = useBrowser();
const names = (list) => list.split(/\s+/).sort();

test('what a tool is handed has its declared members and no others', async () => {
  const game = await open('own-tool.html');
  const members = await game.run(({ given: { tool, viewport, pen, panel } }) => {
    const membersOf = (object) =>
      object === Object.prototype ? [] : [...Reflect.ownKeys(object), ...membersOf(Object.getPrototypeOf(object))];
    const handedOut = { tool, selection: tool.selection, viewport, pen, panel };
    return Object.fromEntries(Object.entries(handedOut).map(([name, object]) => [name, membersOf(object).sort()]));
  });
  expect(members).toEqual({
    tool: names(`document selection access isActive stage canvas magnify freeArea isPlaying revision invertsSnap activate panel drawer
      inspector outline photograph
      hint style command hold selectable opens pickInWorld button originMark openMenu closeMenu uses countUses lostEdits
      findCommand levelAction originals titleOf isLevelOnly ids mayChange cannotAdd edit begin notify ask chooseFile download refresh onActivate
      onUpdate on onDispose`),
    selection: names('items ids parts has set toggle isHidden isLocked'),
    viewport:
      names(`scene camera gameCamera footingOn up helpers pointer snap isSnapping aim mode add brush draw button pick boundsOf lineOf pointerAt project groundAt
      raycast frame thumbnail`),
    pen: names('line ring box dot text'),
    panel:
      names(`of at state section dynamic number vector range toggle text color easing choice actions selectionActions
      sharingActions usedBy note readout graph search list palette custom`),
  });
  expect(
    await game.run(({ midplay, given }) => [given.tool.document, given.level].map((it) => it === midplay.document)),
  ).toEqual([true, true]);
});

test('a game’s own tool lists uses, opens a menu and settles a lost edit', async () => {
  const game = await open('own-tool.html');
  expect(await game.page.locator('.uses').textContent()).toBe('The clock');

  await game.click(button(game, 'More'));
  await game.click(button(game, 'Never mind'));
  expect(await game.page.getByRole('dialog', { name: 'Choices' }).count()).toBe(0);

  await game.click(button(game, '1 problem'));
  await game.click(game.page.getByText('A bell has cracked.'));
  await game.click(button(game, 'Drop'));
  expect(Object.keys(JSON.parse(await game.save()).records.bells)).toEqual(['noon']);
  expect(await button(game, 'No problems').count()).toBe(1);
});

test('a tool hands the input to the game only while the editor is open', async () => {
  const game = await open('own-tool.html');
  const capturesAfter = (isPlaying) =>
    game.run(({ midplay, given }, isPlaying) => {
      given.tool.isPlaying = isPlaying;
      return midplay.capturesInput;
    }, isPlaying);
  expect(await capturesAfter(true)).toBe(false);
  expect(await capturesAfter(false)).toBe(true);
  await game.run(({ midplay }) => midplay.close());
  expect(await capturesAfter(false)).toBe(false);
  expect(await button(game, 'More').isVisible()).toBe(false);
});

test('a tool stops hearing the game when its feature is removed', async () => {
  const game = await open('own-tool.html');
  const heard = await game.run(async ({ midplay, api, given, level }) => {
    await midplay.loadLevel({ ...level, id: 'tower' });
    midplay.remove(api);
    await midplay.loadLevel({ ...level, id: 'crypt' });
    return given.levels;
  });
  expect(heard).toEqual(['tower']);
});
