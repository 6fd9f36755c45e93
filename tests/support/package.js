import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { afterAll, onTestFinished } from 'vitest';
import { manifest, root } from '../../scripts/entries.mjs';

/** Runs a command and gives its output. A failure carries what it printed. */
export async function run(command, cwd = root) {
  // Inside `npm test`, these would point a nested npm at this checkout, and make Vite build for development.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|NODE_ENV)/i.test(name),
    ),
  );
  const { stdout } = await promisify(exec)(command, { cwd, env }).catch((error) => {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`);
  });
  return stdout;
}

/** Call once at the top of a test file. It gives a folder outside the checkout, which goes with the file's tests. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'midplay-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Packs the last build, and gives the tarball's path. */
export async function pack(folder) {
  await run(`npm pack --ignore-scripts --pack-destination "${folder}"`);
  return join(folder, `midplay-${manifest.version}.tgz`);
}

/** Installs a game's packages, with Midplay from `source` and `extras` at the versions that this checkout tests. */
export async function install(game, source, extras = []) {
  const path = join(game, 'package.json');
  const own = JSON.parse(readFileSync(path, 'utf8'));
  const added = Object.fromEntries(extras.map((name) => [name, manifest.devDependencies[name]]));
  writeFileSync(path, JSON.stringify({ ...own, dependencies: { ...own.dependencies, ...added, midplay: source } }));
  await run('npm install --prefer-offline --no-audit --no-fund', game);
}

/** Serves a folder as a plain static server would, until the test ends. Gives its address. */
export async function serveFolder(folder, headers) {
  const server = await preview({
    configFile: false,
    root: folder,
    appType: 'mpa',
    build: { outDir: '.' },
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 5900, headers },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}
