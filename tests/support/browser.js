import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';
import { Game } from './game.js';
import { servePages } from './page-server.js';

const { MIDPLAY_PEERS: defaultPeers = 'newest' } = process.env;

/**
 * Call once at the top of a test file. It returns `open`, which loads a page in a fresh browser profile and gives a
 * `Game` to drive. The profile closes with the test, and an uncaught error in the page fails it.
 * With `peers: 'oldest'`, the page gets the oldest three.js, PixiJS, React and so on that Midplay admits.
 */
export function useBrowser(args) {
  let launching;
  let servingOldest;
  afterAll(() => Promise.all([launching, servingOldest].map(async (started) => (await started)?.close())));

  async function originOf(peers) {
    if (peers === 'newest') return inject('origin');
    servingOldest ??= servePages(peers);
    return (await servingOldest).origin;
  }

  return async function open(address, { beside, prepare, peers = defaultPeers, ...options } = {}) {
    launching ??= launchBrowser(args);
    const browser = await launching;
    const profile = beside?.page.context() ?? (await browser.newContext({ viewport: Game.viewport, ...options }));
    const game = new Game(await profile.newPage());
    onTestFinished(async () => {
      await (beside ? game.page : profile).close();
      expect(game.errors).toEqual([]);
    });
    await prepare?.(game.page);
    if (address) await game.goto(new URL(address, `${await originOf(peers)}/tests/browser/pages/`).href);
    return game;
  };
}
