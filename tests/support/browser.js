import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';
import { Game } from './game.js';
import { servePages } from './page-server.js';
import { SharedTab } from './shared-tab.js';

const { MIDPLAY_PEERS: defaultPeers = 'newest' } = process.env;

/** For `useBrowser`: WebGPU, drawn in software. */
export const webGpuArgs = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

let launchingShared;
/** The browser that all of this worker's test files use. It ends with the worker. */
export function sharedBrowser() {
  launchingShared ??= launchBrowser();
  return launchingShared;
}

/**
 * Call once at the top of a test file. It returns `open`, which loads a page with nothing stored and gives a `Game` to
 * drive until the test ends. An uncaught error in the page fails the test. `args` get the file a browser of its own.
 *
 * `open` takes Playwright's options for a profile, and these:
 * - `beside`: a game in whose profile to open a second tab.
 * - `prepare`: is given the page before it loads.
 * - `peers: 'oldest'`: gives the page the oldest three.js, PixiJS, React and so on that Midplay admits.
 * - `isFresh`: asks for a process that has run nothing else, for counting what is in its memory.
 */
export function useBrowser(args) {
  let launchingOwn;
  let servingOldest;
  const tabs = new Map();
  afterAll(async () => {
    await Promise.all([...tabs.values()].map(({ profile }) => profile.close()));
    await Promise.all([launchingOwn, servingOldest].map(async (started) => (await started)?.close()));
  });

  function browser() {
    if (!args) return sharedBrowser();
    launchingOwn ??= launchBrowser(args);
    return launchingOwn;
  }

  async function originOf(peers) {
    if (peers === 'newest') return inject('origin');
    servingOldest ??= servePages(peers);
    return (await servingOldest).origin;
  }

  async function inSharedTab(origin, viewport) {
    if (tabs.get(origin)?.isSpoilt !== false) tabs.set(origin, await SharedTab.open(await browser(), origin));
    const tab = tabs.get(origin);
    await tab.take(viewport);
    return { page: tab.page, close: () => tab.giveBack() };
  }

  async function inNewProfile(options) {
    const profile = await (await browser()).newContext(options);
    return { page: await profile.newPage(), close: () => profile.close() };
  }

  async function besideGame(game) {
    const page = await game.page.context().newPage();
    return { page, close: () => page.close() };
  }

  return async function open(address, given = {}) {
    const { beside, prepare, isFresh, peers = defaultPeers, viewport = Game.viewport, ...options } = given;
    const origin = await originOf(peers);
    const url = address && new URL(address, `${origin}/tests/browser/pages/`);
    const isPlain = url?.origin === origin && !isFresh && Object.keys(options).length === 0;

    function findTab() {
      if (beside) return besideGame(beside);
      const canShare = isPlain && (tabs.get(origin)?.isFree ?? true);
      return canShare ? inSharedTab(origin, viewport) : inNewProfile({ viewport, ...options });
    }

    const { page, close } = await findTab();
    const game = new Game(page);
    onTestFinished(async () => {
      await close();
      expect(game.errors).toEqual([]);
    });
    await prepare?.(page);
    if (url) await game.goto(url.href);
    return game;
  };
}
