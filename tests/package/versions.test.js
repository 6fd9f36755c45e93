import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { midplay } from 'midplay/vite';
import semver from 'semver';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { entries, manifest, root } from '../../scripts/entries.mjs';
import { peerFolders } from '../support/oldest.js';
import { pack, run, useFolder } from '../support/package.js';

const folder = useFolder();
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

test('it installs beside the versions that games have, and every entry has types under moduleResolution "Node"', async () => {
  const game = join(folder, 'a game');
  const dependencies = {
    midplay: `file:${await pack(folder)}`,
    ...{ three: '0.184', '@types/three': '0.184', 'pixi.js': '8.14', vite: '7' },
    ...{ react: '18', 'react-dom': '18', '@types/react': '18', '@react-three/fiber': '8' },
  };
  mkdirSync(game);
  writeFileSync(join(game, 'package.json'), JSON.stringify({ dependencies }));
  await run('npm install --prefer-offline --ignore-scripts --no-audit --no-fund', game);
  expect(readJson(game, 'node_modules/three/package.json').version).toMatch(/^0\.184\./);

  const code = [
    ...entries.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`),
    `import { createMidplay } from 'midplay';`,
    `import { curveKind } from 'midplay/curves';`,
    '// @ts-expect-error',
    `createMidplay({ game: 'types' }).then(({ document }) => document.get(curveKind, 'road')?.nots);`,
  ];
  const compilerOptions = {
    ...{ moduleResolution: 'Node', ignoreDeprecations: '6.0', module: 'esnext', target: 'es2022' },
    ...{ strict: true, skipLibCheck: true, noEmit: true, types: [] },
  };
  writeFileSync(join(game, 'main.ts'), code.join('\n'));
  writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts'] }));
  expect(await run(`node "${root}node_modules/typescript/bin/tsc"`, game)).toBe('');
}, 300_000);

test('a game without "type": "module" can load the plugin in its config, under Vite 5', async () => {
  const game = join(folder, 'common');
  mkdirSync(join(game, 'node_modules'), { recursive: true });
  symlinkSync(root, join(game, 'node_modules/midplay'), 'junction');
  writeFileSync(join(game, 'package.json'), '{}');
  const config = `import { midplay } from 'midplay/vite'; export default { plugins: [midplay({ files: ['*.json'] })] };`;
  writeFileSync(join(game, 'vite.config.js'), config);
  const vite = await import(pathToFileURL(join(peerFolders.oldest(), 'vite/dist/node/index.js')).href);
  const loaded = await vite.loadConfigFromFile({ command: 'serve', mode: 'development' }, undefined, game);
  expect(loaded.config.plugins[0].name).toBe('midplay');
});

test('with a three.js that is too old, the development server stops with one message', async () => {
  const game = join(folder, 'old');
  cpSync(join(peerFolders.oldest(), 'three-too-old/package.json'), join(game, 'node_modules/three/package.json'));
  const starting = createServer({ configFile: false, root: game, plugins: [midplay({ files: ['*.json'] })] });
  await expect(starting).rejects.toThrow('needs three.js 0.169 or newer, and this game has 0.160');
});

test('every locked tool runs on every version of Node that `engines` admits', () => {
  const locked = ['.', 'tests/oldest'].flatMap((path) =>
    Object.entries(readJson(root, path, 'package-lock.json').packages),
  );
  const required = locked.filter(([, { engines, optional }]) => engines?.node && !optional);
  expect(required.length).toBeGreaterThan(50);
  const unfit = required.filter(([, { engines }]) => !semver.subset(manifest.engines.node, engines.node));
  expect(unfit.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
