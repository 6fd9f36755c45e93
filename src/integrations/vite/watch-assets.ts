import { existsSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import type { ViteDevServer } from 'vite';
import { AssetChanges, assetEvent } from '../../storage/asset-changes';
import type { AssetFiles } from './asset-files';

/** Tells the pages of each asset's file that changes or appears. Returns what to call once the folder may be new. */
export function watchAssets({ watcher, ws, httpServer, config }: ViteDevServer, files: AssetFiles): () => void {
  const changes = new AssetChanges(files, (name) => ws.send(assetEvent, { name }));
  httpServer?.once('close', () => changes.dispose());
  // From the watcher itself, since Vite 5 tells a plugin nothing of a new file.
  watcher.on('all', (event, file) => {
    const name = files.nameOf(file);
    if (name !== undefined && (event === 'add' || event === 'change')) changes.notice(name);
  });

  const fromRoot = relative(config.root, files.path);
  let isWatched = !fromRoot.startsWith('..') && !isAbsolute(fromRoot);
  const watch = (): void => {
    // Vite watches all of its root. Elsewhere its watcher can't be relied on for a folder that isn't there yet.
    if (isWatched || !existsSync(files.path)) return;
    isWatched = true;
    watcher.add(files.path);
  };
  watch();
  return watch;
}
