import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { dts } from 'rollup-plugin-dts';
import { commandSource, entries, manifest } from './scripts/entries.mjs';

const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const external = (id) => id.startsWith('node:') || packages.some((name) => id === name || id.startsWith(`${name}/`));

const clean = (folder) => ({ name: 'clean', renderStart: () => rmSync(folder, { recursive: true, force: true }) });

/** three-mesh-bvh is bundled, since its required peer would make a PixiJS game install three.js. */
const credit = {
  name: 'credit',
  generateBundle() {
    const source = readFileSync('node_modules/three-mesh-bvh/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'vendor/three-mesh-bvh/LICENSE', source });
  },
};

/** npm does this as it installs, but not again for a linked checkout that is rebuilt. */
const executable = { name: 'executable', writeBundle: () => chmodSync(manifest.bin.midplay, 0o755) };

export default [
  {
    input: [...entries.map(({ source }) => source), commandSource],
    external,
    output: {
      dir: 'dist',
      sourcemap: true,
      // One file per module lets a game's bundler drop whole modules through `sideEffects: false`.
      preserveModules: true,
      preserveModulesRoot: 'src',
      // npm leaves any folder named node_modules out of a package.
      entryFileNames: ({ name }) => `${name.replace(/^.*node_modules[/\\]/, 'vendor/')}.js`,
    },
    plugins: [
      clean('dist'),
      credit,
      executable,
      nodeResolve(),
      typescript({
        include: ['src/**/*.ts'],
        filterRoot: '.',
        compilerOptions: { noEmit: false, noCheck: true, rootDir: 'src', outDir: 'dist' },
      }),
    ],
  },
  {
    // All entries in one pass, so that they share declarations instead of each holding a copy.
    input: Object.fromEntries(entries.map(({ declaration, source }) => [declaration, source])),
    external,
    output: { dir: 'types', chunkFileNames: 'shared/[name].d.ts', minifyInternalExports: false },
    plugins: [
      clean('types'),
      // Without a stable order, an inferred union is written as its files happened to load, and differs between builds.
      dts({ respectExternal: true, compilerOptions: { stripInternal: true, stableTypeOrdering: true } }),
    ],
  },
];
