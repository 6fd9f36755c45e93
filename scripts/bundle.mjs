// Builds dist/browser/: every entry with its dependencies inside, for a page that has an import map and no bundler.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import * as three from 'three';
import { entries, root } from './entries.mjs';

const outdir = join(root, 'dist/browser');

/**
 * A browser refuses a whole page over one name that its three.js lacks, and says only that name. Taking the names from
 * a namespace lets the version be checked first. Addons are bundled, since a page's map may not have them.
 */
const checkedThree = {
  name: 'checked-three',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^three$/ }, ({ namespace }) =>
      namespace === 'checked' ? { external: true } : { path: 'three', namespace: 'checked' },
    );
    onLoad({ filter: /^three$/, namespace: 'checked' }, () => ({
      resolveDir: root,
      contents: [
        `import * as three from 'three';`,
        `import { assertThreeRevision } from './src/runtime/three-revision.ts';`,
        'assertThreeRevision(three.REVISION);',
        ...Object.keys(three).map((name) => `export const ${name} = three.${name};`),
      ].join('\n'),
    }));
  },
};

/** The bundled glTF addons run on the page's three.js. An older one lacks two fetch settings, pivots and a class's name. */
const portableAddons = {
  name: 'portable-addons',
  setup({ onLoad }) {
    onLoad({ filter: /GLTF(Loader|Exporter)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace(/\.(setPriority|setCache)\(/g, '.$1?.(')
        .replace('object.pivot !== null', 'object.pivot')
        .replaceAll('new TextureSource(', 'new texture.source.constructor('),
    }));
  },
};

/** A package's licence file or, where it ships none, what its manifest says. */
function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence, © ${author.name ?? author}`;
  return `${name} ${version}\n\n${text.trim()}\n`;
}

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: entries
    .filter(({ specifier }) => specifier !== 'midplay/vite')
    .map(({ specifier, source }) => ({ in: source, out: specifier.slice('midplay/'.length) || 'index' })),
  outdir,
  chunkNames: 'chunks/[hash]',
  external: ['three/webgpu', 'pixi.js', 'react', '@react-three/fiber'],
  plugins: [checkedThree, portableAddons],
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  sourcemap: true,
  legalComments: 'none',
  metafile: true,
});

const bundled = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const folders = ['.', ...new Set(bundled.sort())].map((folder) => join(root, folder));
writeFileSync(join(outdir, 'LICENSES.txt'), folders.map(licenceOf).join(`\n${'-'.repeat(80)}\n\n`));
