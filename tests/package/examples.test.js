import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { entries, root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { button, openEditor } from '../support/editor.js';
import { install, pack, run, serveFolder, useFolder } from '../support/package.js';
import { withoutHooks } from '../support/unmodified.js';

const open = useBrowser();
const folder = useFolder();
let tarball;
beforeAll(async () => {
  tarball = await pack(folder);
});

const strict = {
  strict: true,
  skipLibCheck: false,
  noEmit: true,
  module: 'esnext',
  moduleResolution: 'bundler',
  target: 'es2022',
  resolveJsonModule: true,
  types: [],
};
const typeChecks = `
  import { createMidplay } from 'midplay';
  const midplay = await createMidplay({ game: 'types' });
  midplay.tune('player', { speed: 1, jetpack: { fuel: 1 } }, { speed: { min: 0 }, jetpack: { fuel: {} } });
  // @ts-expect-error
  midplay.tune('player', { speed: 1 }, { sped: {} });
  // @ts-expect-error
  midplay.tune('player', { jetpack: { fuel: 1 } }, { jetpack: { feul: {} } });
`;

test.each([
  { example: 'first-person', absent: 'pixi.js', types: ['@types/three'], tool: 'Objects', prepare: withoutHooks },
  { example: 'pixi-only', absent: 'three', types: [], tool: 'HUD' },
])(
  'the packed $example example compiles, builds and opens its editor with no $absent installed',
  async ({ example, absent, types, tool, prepare }) => {
    const game = join(folder, example);
    cpSync(`${root}examples/${example}`, game, { recursive: true, filter: (path) => !/node_modules|dist$/.test(path) });
    await install(game, `file:${tarball}`, types);
    expect(existsSync(join(game, 'node_modules', absent))).toBe(false);

    const suffix = absent === 'three' ? '/pixi' : '';
    const art = `export { assets } from 'midplay/assets${suffix}';
      export { default } from 'midplay/editor${suffix}';
      export { entitiesTool } from 'midplay/entities/tool${suffix}';
      export { curvesTool } from 'midplay/curves/tool${suffix}';
      export * as worldTools from 'midplay/world/tool${suffix}';
      export { createEditor } from 'midplay/editor/shell';`;
    writeFileSync(join(game, 'src/checks.ts'), typeChecks);
    writeFileSync(join(game, 'src/entries.ts'), art);
    writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions: strict, include: ['src'] }));
    await run(`node "${root}node_modules/typescript/bin/tsc"`, game);

    writeFileSync(
      join(game, 'art.config.mjs'),
      `export default { build: { lib: { entry: 'src/entries.ts', formats: ['es'] } } };`,
    );
    await run('npm run build -- --config art.config.mjs', game);

    await run('npm run build', game);
    const played = await open(`${await serveFolder(join(game, 'dist'))}?manual`, {
      prepare,
      viewport: { width: 640, height: 360 },
    });
    await openEditor(played, tool);
    expect(await button(played, tool).getAttribute('aria-pressed')).toBe('true');
  },
  300_000,
);

test('publint and arethetypeswrong find nothing', async () => {
  expect(await run(`npx publint run "${tarball}" --strict`)).toMatch(/All good/);
  await expect(run(`npx attw "${tarball}" --ignore-rules cjs-resolves-to-esm`)).resolves.toMatch(/midplay\/editor/);
});

test('importing every entry starts nothing and sets no global', async () => {
  const code = `
    globalThis.navigator ??= {};
    for (const peer of ['three', 'pixi.js', '@pixi/ui', 'vite']) await import(peer);
    globalThis.window = globalThis;
    const state = () => JSON.stringify([Object.getOwnPropertyNames(globalThis), process.getActiveResourcesInfo().filter((name) => !/Req|Wrap/.test(name))]);
    const before = state();
    for (const entry of ${JSON.stringify(entries.map(({ specifier }) => specifier))}) await import(entry);
    console.log(state() === before);
  `;
  // With no shell, since Windows' can't pass an argument of several lines.
  const options = { cwd: root, encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['--input-type=module', '--eval', code], options)).toBe('true\n');
});
