import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { dts } from 'rollup-plugin-dts';
import { commandSource, entries, manifest, root } from './scripts/entries.mjs';

const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const external = (id) => id.startsWith('node:') || packages.some((name) => id === name || id.startsWith(`${name}/`));

const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });
const clean = (folder) => ({ name: 'clean', renderStart: () => removeFolder(folder) });

/** Built-in features import `midplay/...` as a game does. In the output, those become relative imports. */
function ownEntries(fileOf) {
  const files = new Map(entries.map(({ specifier, source }) => [specifier, root + fileOf(source)]));
  return { name: 'own-entries', resolveId: (id) => files.get(id) };
}

const transpile = {
  name: 'transpile',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
    return transform(code, { loader: 'ts', target: 'es2022', tsconfigRaw, sourcefile: id, sourcemap: true });
  },
};

const declarationsFolder = '.cache/declarations/';
const declarationOf = (source) => source.replace(/^src\/(.*)\.ts$/, `${declarationsFolder}$1.d.ts`);

/** Given the source instead, rollup-plugin-dts would start a compiler for each entry. */
const emitDeclarations = {
  name: 'emit-declarations',
  buildStart() {
    removeFolder(declarationsFolder);
    const compile = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.declarations.json'];
    execFileSync(process.execPath, compile, { stdio: 'inherit' });
  },
};

/** three-mesh-bvh is bundled, since its required peer would make a PixiJS game install three.js. */
const credit = {
  name: 'credit',
  generateBundle() {
    const source = readFileSync('node_modules/three-mesh-bvh/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'vendor/three-mesh-bvh/LICENSE', source });
  },
};

/** It marks the page with a global, and warns a game that has a copy of its own. Ours is private, so it does neither. */
const unmarked = {
  name: 'unmarked',
  transform(code, id) {
    if (!/three-mesh-bvh[/\\]src[/\\]core[/\\]BVH\.js$/.test(id)) return null;
    const test = "typeof window !== 'undefined'";
    // Of the same length, so that the source map holds.
    return { code: code.replace(test, 'false'.padEnd(test.length)), map: null };
  },
};

/** npm does this as it installs, but not again for a linked checkout that is rebuilt. */
const executable = { name: 'executable', writeBundle: () => chmodSync(manifest.bin.midplay, 0o755) };

/** A PixiJS game reaches these declarations, and must compile though what they say of three.js finds nothing. */
const optionalThree = {
  name: 'optional-three',
  generateBundle(_, files) {
    for (const name of ['media', 'assets', 'assets-pixi', 'editor-shell']) {
      const file = files[`${name}.d.ts`];
      file.code = file.code.replace(/^import .*'three';$/gm, '// @ts-ignore\n$&');
    }
  },
};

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
      unmarked,
      executable,
      ownEntries((source) => source),
      nodeResolve({ extensions: ['.ts', '.mjs', '.js'] }),
      transpile,
    ],
  },
  {
    // All entries in one pass, so that they share declarations instead of each holding a copy.
    input: Object.fromEntries(entries.map(({ declaration, source }) => [declaration, declarationOf(source)])),
    external,
    output: {
      dir: 'types',
      // A chunk's name ends in the ".d" of the file that it is named for.
      chunkFileNames: 'shared/[name].ts',
      minifyInternalExports: false,
    },
    plugins: [
      emitDeclarations,
      clean('types'),
      ownEntries(declarationOf),
      dts({ respectExternal: true }),
      optionalThree,
    ],
  },
];
