import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createServer } from 'vite';
import { entries, root, sourceAliases } from '../../scripts/entries.mjs';
import { oldestAliases } from './oldest.js';

/** Vite puts a module's map inside it, which makes three times as much for the browser to fetch and scan. */
export const withoutSourceMaps = {
  name: 'without-source-maps',
  enforce: 'post',
  // Vite makes a map of its own for code that no plugin has changed.
  transform: (code) => ({ code: `${code}\n`, map: { mappings: '' } }),
};

/** Serves the repository to the browser tests, with `midplay/...` resolved to the source, and the peers at an age. */
export async function servePages(peers = 'newest') {
  // A server that starts replaces its cache, so one that shared it would lose files in the middle of a test.
  const cacheDir = join(root, '.cache', `vite-${peers}-${randomUUID()}`);
  const server = await createServer({
    configFile: false,
    root,
    cacheDir,
    logLevel: 'error',
    appType: 'mpa',
    plugins: [withoutSourceMaps],
    resolve: { alias: [...sourceAliases, ...(peers === 'oldest' ? oldestAliases() : [])] },
    // Every dependency is found before the first test: finding one later would reload the page under it.
    optimizeDeps: {
      entries: ['tests/browser/pages/**/*.{html,js}', 'demo-game/index.html', 'examples/*/index.html'],
      // A fresh profile caches nothing, and fetching Midplay module by module would take most of each test's time.
      include: entries.map(({ specifier }) => specifier).filter((specifier) => specifier !== 'midplay/vite'),
      force: true,
      // Names stay, for stack traces.
      rolldownOptions: { output: { sourcemap: false, minify: { compress: false, mangle: false } } },
    },
    server: { host: '127.0.0.1', port: 5800, hmr: false, watch: null },
  });
  await server.listen();
  async function close() {
    await server.close();
    await rm(cacheDir, { recursive: true, force: true, maxRetries: 3 });
  }
  return { origin: server.resolvedUrls.local[0].slice(0, -1), close };
}

export default async function setup({ provide }) {
  const { origin, close } = await servePages();
  provide('origin', origin);
  return close;
}
