import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Plugin, ViteDevServer } from 'vite';
import { clientCode, fileEvent } from './client';
import { Endpoint } from './endpoint';
import { PatternFolder } from './pattern-folder';
import { checkInstalledThree } from './three-check';

export interface MidplayPluginOptions {
  /** Globs, from Vite's root, of the level files that the editor may list, write and create. */
  readonly files: readonly string[];
}

const clientId = '/@midplay/client';
const endpointName = '__midplay';

/** Lets the editor save into the game's source tree while the development server runs. It adds nothing to a build. */
export function midplay({ files: patterns }: MidplayPluginOptions): Plugin {
  if (!Array.isArray(patterns) || patterns.length === 0) {
    throw new Error('The midplay plugin needs `files`, such as ["src/levels/*.json"].');
  }
  const secret = randomUUID();
  let running: { server: ViteDevServer; files: PatternFolder } | undefined;

  async function announce(path: string): Promise<void> {
    // The watcher drops a second change within 50 ms of the first, so tell only once that has passed.
    await setTimeout(60);
    running?.server.ws.send(fileEvent, { path });
  }

  return {
    name: 'midplay',
    apply: 'serve',
    // After `import.meta.glob` has said which modules a new file concerns.
    enforce: 'post',

    configResolved: ({ root }) => checkInstalledThree(root),

    configureServer(server) {
      const files = new PatternFolder(server.config.root, patterns);
      running = { server, files };
      server.watcher.add(files.folders);
      const endpoint = new Endpoint(files, secret);
      // A server that has Vite as its middleware may have taken the base off already.
      for (const base of new Set([server.config.base, '/'])) {
        server.middlewares.use(base + endpointName, (request, response) => endpoint.answer(request, response));
      }
    },

    resolveId: (id) => (id === clientId ? id : undefined),
    load: (id) => (id === clientId ? clientCode : undefined),

    transformIndexHtml() {
      // A proxy may forward nothing outside the base.
      const base = running?.server.config.base ?? '/';
      return [
        { tag: 'meta', attrs: { name: 'midplay', 'data-address': base + endpointName, 'data-token': secret } },
        { tag: 'script', attrs: { type: 'module', src: base + clientId.slice(1) } },
      ];
    },

    async hotUpdate({ file, modules }) {
      const path = running?.files.pathOf(file);
      if (path === undefined) return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      if (this.environment.name === 'client') await announce(path);
      // The page takes the file as it runs, and reloads by itself if it can't.
      return [];
    },

    // Vite 5 knows only this hook, and later ones skip it where there is a `hotUpdate`.
    async handleHotUpdate({ file }) {
      const path = running?.files.pathOf(file);
      if (path === undefined) return undefined;
      await announce(path);
      return [];
    },
  };
}
