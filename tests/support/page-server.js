import { createServer } from 'vite';
import { entries, root, sourceAliases } from '../../scripts/entries.mjs';
import { oldestAliases } from './oldest.js';

/** Serves the repository to the browser tests, with `midplay/...` resolved to the source, and the peers at an age. */
export async function servePages(peers = 'newest') {
  const server = await createServer({
    configFile: false,
    root,
    cacheDir: `.cache/vite-${peers}`,
    logLevel: 'error',
    appType: 'mpa',
    resolve: { alias: [...sourceAliases, ...(peers === 'oldest' ? oldestAliases() : [])] },
    // Every dependency is found before the first test: finding one later would reload the page under it.
    optimizeDeps: {
      entries: ['tests/browser/pages/**/*.{html,js}', 'demo-game/index.html', 'examples/*/index.html'],
      // A fresh profile caches nothing, and fetching Midplay module by module would take most of each test's time.
      include: entries.map(({ specifier }) => specifier).filter((specifier) => specifier !== 'midplay/vite'),
      force: true,
    },
    server: { host: '127.0.0.1', port: 5800, hmr: false, watch: null },
  });
  await server.listen();
  return { origin: server.resolvedUrls.local[0].slice(0, -1), close: () => server.close() };
}

export default async function setup({ provide }) {
  const { origin, close } = await servePages();
  provide('origin', origin);
  return close;
}
