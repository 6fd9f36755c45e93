import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, with forward slashes on Windows too, as TypeScript and Vite spell the paths that it is compared with. */
export const root = fileURLToPath(new URL('..', import.meta.url)).replaceAll(sep, '/');
export const manifest = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

/** The package's entries. `exports` in package.json is the one list; the build and the tests follow it. */
export const entries = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([subpath, target]) => ({
    specifier: `midplay${subpath.slice(1)}`,
    source: target.default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts'),
    declaration: target.types.replace(/^\.\/types\/(.*)\.d\.ts$/, '$1'),
  }));

/** The source of the `midplay` command. */
export const commandSource = manifest.bin.midplay.replace(/^dist\/(.*)\.js$/, 'src/$1.ts');

/** Vite aliases that resolve `midplay/...` to the source, so that tests need no build. */
export const sourceAliases = entries.map(({ specifier, source }) => ({
  find: new RegExp(`^${specifier}$`),
  replacement: root + source,
}));
