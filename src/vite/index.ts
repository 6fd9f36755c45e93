import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { Plugin, ViteDevServer } from 'vite';
import { clientCode, fileEvent } from './client';
import { answer } from './endpoint';
import { LevelFiles } from './level-files';

export interface MidplayPluginOptions {
  /** Globs, from Vite's root, of the level files that the editor may list, write and create. */
  readonly files: readonly string[];
}

const clientId = '/@midplay/client';

/** Lets the editor save into the game's source tree while the development server runs. It adds nothing to a build. */
export function midplay({ files: patterns }: MidplayPluginOptions): Plugin {
  if (!Array.isArray(patterns) || patterns.length === 0) {
    throw new Error('The midplay plugin needs `files`, such as ["src/levels/*.json"].');
  }
  const secret = randomUUID();
  let running: { server: ViteDevServer; files: LevelFiles } | undefined;

  return {
    name: 'midplay',
    apply: 'serve',
    // After `import.meta.glob` has said which modules a new file concerns.
    enforce: 'post',

    configureServer(server) {
      const files = new LevelFiles(server.config.root, patterns);
      running = { server, files };
      server.watcher.add(files.folders);
      server.middlewares.use('/__midplay', (request, response) => answer(request, response, files, secret));
    },

    resolveId: (id) => (id === clientId ? id : undefined),
    load: (id) => (id === clientId ? clientCode : undefined),

    transformIndexHtml: () => [
      // The second half tells this page from others, so that it can skip the news of its own saves.
      {
        tag: 'meta',
        attrs: { name: 'midplay', 'data-address': '/__midplay', 'data-token': `${secret}:${randomUUID()}` },
      },
      { tag: 'script', attrs: { type: 'module', src: `${running?.server.config.base}${clientId.slice(1)}` } },
    ],

    async hotUpdate({ type, file, modules }) {
      if (!running?.files.covers(file) || type === 'delete') return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      if (this.environment.name === 'client') {
        // The watcher drops a second change within 50 ms of the first, so read only once that has passed.
        await setTimeout(60);
        const text = await readFile(file, 'utf8');
        this.environment.hot.send(fileEvent, { text, writer: running.files.writerOf(file, text) });
      }
      // The page takes the file as it runs, and reloads by itself if it can't.
      return [];
    },
  };
}
