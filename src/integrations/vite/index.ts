import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { HtmlTagDescriptor, Plugin, ResolvedConfig, ViteDevServer } from 'vite';
import { assetFolderName } from '../../storage/asset-folder';
import { assetsIn, namedAssetFiles } from '../../storage/folder-assets';
import { assetAddress, emitAssets } from './build-assets';
import { clientCode, fileEvent } from './client';
import { Endpoint } from './endpoint';
import { PatternFolder } from './pattern-folder';
import { serveAssets } from './serve-assets';
import { checkInstalledThree } from './three-check';
import { watchAssets } from './watch-assets';

export interface MidplayPluginOptions {
  /** Globs, from Vite's root, of the level files that the editor may list, write and create. */
  readonly files: readonly string[];
  /** The folder of the assets' files, from Vite's root. By default it is `midplay-assets` in the first glob's folder. */
  readonly assets?: string;
}

const clientId = '/@midplay/client';
const endpointName = '__midplay';

/**
 * Lets the editor save into the game's source tree while the development server runs. To a build it adds only the
 * asset files that the levels name, and their address.
 */
export function midplay({ files: patterns, assets }: MidplayPluginOptions): Plugin {
  if (!Array.isArray(patterns) || patterns.length === 0) {
    throw new Error('The midplay plugin needs `files`, such as ["src/levels/*.json"].');
  }
  const secret = randomUUID();
  let project: { config: ResolvedConfig; files: PatternFolder } | undefined;
  let running: ViteDevServer | undefined;
  /** The asset files of the build that is under way. */
  let named: ReadonlyMap<string, string> = new Map();

  async function announce(path: string): Promise<void> {
    // The watcher drops a second change within 50 ms of the first, so tell only once that has passed.
    await setTimeout(60);
    running?.ws.send(fileEvent, { path });
  }

  return {
    name: 'midplay',
    // A build for a server has no page, and its client's build has the assets.
    apply: (config, { command }) => command === 'serve' || !config.build?.ssr,
    // After `import.meta.glob` has said which modules a new file concerns.
    enforce: 'post',

    configResolved(config) {
      project = { config, files: new PatternFolder(config.root, patterns, assets) };
      if (config.command === 'serve') checkInstalledThree(config.root);
    },

    configureServer(server) {
      if (!project) return;
      const { files } = project;
      running = server;
      server.watcher.add(files.folders);
      const watchNewFolder = watchAssets(server, files.assets);
      const endpoint = new Endpoint(files, secret);
      // A server that has Vite as its middleware may have taken the base off already.
      for (const base of new Set([server.config.base, '/'])) {
        server.middlewares.use(base + endpointName, (request, response) =>
          endpoint.answer(request, response).then(watchNewFolder),
        );
      }
      server.middlewares.use(serveAssets(assetsIn(files), server.config));
    },

    async buildStart() {
      if (project?.config.command === 'build') named = await namedAssetFiles(project.files);
    },

    async generateBundle() {
      // Vite 5 has no environments.
      if (project && this.environment?.config.consumer !== 'server')
        await emitAssets(named, { ...project, bundler: this });
    },

    resolveId: (id) => (id === clientId ? id : undefined),
    load: (id) => (id === clientId ? clientCode : undefined),

    transformIndexHtml(_html, { path }) {
      // A proxy may forward nothing outside the base.
      const base = project?.config.base ?? '/';
      const address: HtmlTagDescriptor = {
        tag: 'meta',
        attrs: { name: assetFolderName, content: assetAddress(base, path) },
      };
      if (project?.config.command === 'build') return named.size > 0 ? [address] : undefined;
      return [
        { tag: 'meta', attrs: { name: 'midplay', 'data-address': base + endpointName, 'data-token': secret } },
        address,
        { tag: 'script', attrs: { type: 'module', src: base + clientId.slice(1) } },
      ];
    },

    async hotUpdate({ file, modules }) {
      const path = project?.files.pathOf(file);
      if (path === undefined && !project?.files.assets.nameOf(file)) return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      if (path !== undefined && this.environment.name === 'client') await announce(path);
      // The page takes the file as it runs, and reloads by itself if it can't take a level.
      return [];
    },

    // Vite 5 knows only this hook, and later ones skip it where there is a `hotUpdate`.
    async handleHotUpdate({ file }) {
      const path = project?.files.pathOf(file);
      if (path === undefined) return project?.files.assets.nameOf(file) ? [] : undefined;
      await announce(path);
      return [];
    },
  };
}
