import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';
import { Game } from './game.js';

/**
 * Call once at the top of a test file. It returns `open`, which loads a page in a fresh browser profile and gives a
 * `Game` to drive. The profile closes with the test, and an uncaught error in the page fails it.
 */
export function useBrowser(args) {
  let launching;
  afterAll(async () => (await launching)?.close());

  return async function open(address, { beside, prepare, ...options } = {}) {
    launching ??= launchBrowser(args);
    const browser = await launching;
    const profile = beside?.page.context() ?? (await browser.newContext({ viewport: Game.viewport, ...options }));
    const game = new Game(await profile.newPage());
    onTestFinished(async () => {
      await (beside ? game.page : profile).close();
      expect(game.errors).toEqual([]);
    });
    await prepare?.(game.page);
    await game.goto(new URL(address, `${inject('origin')}/tests/browser/pages/`).href);
    return game;
  };
}
