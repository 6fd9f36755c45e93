import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { Plugin, ViteDevServer } from 'vite';
import { clientCode, fileEvent } from './client';
import { Endpoint } from './endpoint';
import { LevelFiles } from './level-files';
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
  let running: { server: ViteDevServer; files: LevelFiles } | undefined;

  async function announce(file: string): Promise<void> {
    // The watcher drops a second change within 50 ms of the first, so read only once that has passed.
    await setTimeout(60);
    const text = await readFile(file, 'utf8');
    running?.server.ws.send(fileEvent, { text, writer: running.files.writerOf(file, text) });
  }

  return {
    name: 'midplay',
    apply: 'serve',
    // After `import.meta.glob` has said which modules a new file concerns.
    enforce: 'post',

    configResolved: ({ root }) => checkInstalledThree(root),

    configureServer(server) {
      const files = new LevelFiles(server.config.root, patterns);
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
      // The second half tells this page from others, so that it can skip the news of its own saves.
      const token = `${secret}:${randomUUID()}`;
      return [
        { tag: 'meta', attrs: { name: 'midplay', 'data-address': base + endpointName, 'data-token': token } },
        { tag: 'script', attrs: { type: 'module', src: base + clientId.slice(1) } },
      ];
    },

    async hotUpdate({ type, file, modules }) {
      if (!running?.files.covers(file) || type === 'delete') return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      if (this.environment.name === 'client') await announce(file);
      // The page takes the file as it runs, and reloads by itself if it can't.
      return [];
    },

    // Vite 5 knows only this hook, and later ones skip it where there is a `hotUpdate`.
    async handleHotUpdate({ file }) {
      if (!running?.files.covers(file)) return undefined;
      await announce(file);
      return [];
    },
  };
}
