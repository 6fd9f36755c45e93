import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Connect, ResolvedConfig } from 'vite';
import { decodeUri } from '../../assets/files/find-file';
import { extensionOf, partsOf } from '../../assets/files/paths';
import { messageOf } from '../../plumbing/errors';
import { type AssetFolder, assetFolderName, isAssetFileName } from '../../storage/asset-folder';

const contentTypes: Readonly<Record<string, string>> = {
  glb: 'model/gltf-binary',
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  ttf: 'font/ttf',
  otf: 'font/otf',
  woff: 'font/woff',
  woff2: 'font/woff2',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
  m4a: 'audio/mp4',
  flac: 'audio/flac',
};

/** Whether Vite serves and copies this file by itself. */
export function isPublicAsset({ publicDir }: ResolvedConfig, name: string): boolean {
  if (!publicDir || partsOf(name).includes('..')) return false;
  const path = join(publicDir, assetFolderName, name);
  return existsSync(path) && statSync(path).isFile();
}

/** Serves the assets at the address that they will have once the game is built. */
export function serveAssets(assets: AssetFolder, config: ResolvedConfig): Connect.NextHandleFunction {
  // A server that has Vite as its middleware may have taken the base off already.
  const prefixes = [config.base, '/'].map((base) => `${base}${assetFolderName}/`);
  return async ({ url = '', method }, response, next) => {
    const [path = '', query] = url.split('?');
    const prefix = prefixes.find((each) => path.startsWith(each));
    // The game's code may import a file from a folder of this name in the root.
    const isImport = new URLSearchParams(query).has('import');
    if (!prefix || isImport || (method !== 'GET' && method !== 'HEAD')) return next();

    const name = decodeUri(path.slice(prefix.length));
    const send = (status: number, body: Uint8Array | string, type = 'text/plain; charset=utf-8') => {
      const headers = { 'Content-Type': type, 'Content-Length': Buffer.byteLength(body), 'Cache-Control': 'no-store' };
      response
        .writeHead(status, { ...config.server.headers, ...headers, 'X-Content-Type-Options': 'nosniff' })
        .end(body);
    };
    try {
      const bytes = isAssetFileName(name) ? await assets.read(name) : undefined;
      if (bytes) return send(200, bytes, contentTypes[extensionOf(name)]);
      // Left to itself, Vite would answer with the game's page.
      return isPublicAsset(config, name) ? next() : send(404, 'There is no such file among the assets.');
    } catch (error) {
      return send(403, messageOf(error));
    }
  };
}
