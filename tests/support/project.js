import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { midplay } from 'midplay/vite';
import { createServer } from 'vite';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { root, sourceAliases } from '../../scripts/entries.mjs';

const level = (id, records) => ({ format: 'midplay', version: 1, game: 'test', id, records });
const greys = ['#000000', '#808080', '#ffffff'].map((color, index) => ({ time: index / 2, color }));
const files = {
  first: level('first', {
    gradients: { dusk: { name: 'Dusk', keys: greys } },
    values: { player: { jump: 1, speed: 5 } },
  }),
  second: level('second', { values: { player: { jump: 2, speed: 6 } } }),
  shared: level('shared', { gradients: { sky: { name: 'Sky', keys: greys } } }),
};

const page = `<link rel="icon" href="data:,"><canvas></canvas><script type="module">
  import { createMidplay } from 'midplay';
  import { gradientKind, gradients } from 'midplay/gradients';
  import level from './levels/first.json';
  import second from './levels/second.json';
  import shared from './levels/shared.json';
  const load = async () => {
    const parts = [import('midplay/editor/shell'), import('midplay/values/tool'), import('midplay/gradients/tool')];
    const [{ createEditor }, { valuesTool }, { gradientsTool }] = await Promise.all(parts);
    return { default: createEditor([valuesTool, gradientsTool]) };
  };
  const editor = { load, access: 'designer', canvas: document.querySelector('canvas') };
  const midplay = await createMidplay({ game: 'test', level, shared, moddable: true, editor });
  const player = { speed: 0, jump: 0, gravity: 10 };
  midplay.use(gradients());
  midplay.tune('player', player, { speed: { min: 0, max: 40 }, jump: {}, gravity: {} });
  window.game = { midplay, player, second, gradientKind, frame: midplay.update };
</script>`;

/** A game of two levels and a shared file, in a git repository, served with the plugin. Each test gets it afresh. */
export function useProject() {
  mkdirSync(`${root}.cache`, { recursive: true });
  const folder = mkdtempSync(`${root}.cache/project-`);
  const pathOf = (id) => `${folder}/levels/${id}.json`;
  const project = {
    pathOf,
    read: (id) => JSON.parse(readFileSync(pathOf(id), 'utf8')).records,
    /** Changes a file's records, as a teammate would. */
    change(id, edit) {
      const json = JSON.parse(readFileSync(pathOf(id), 'utf8'));
      edit(json.records);
      writeFileSync(pathOf(id), JSON.stringify(json, null, 2));
    },
    git: (...words) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...words], {
        cwd: `${folder}/levels`,
        stdio: 'pipe',
      }),
  };

  let server;
  beforeAll(async () => {
    mkdirSync(`${folder}/levels`);
    writeFileSync(`${folder}/index.html`, page);
    const entries = ['', '/gradients', '/editor/shell', '/values/tool', '/gradients/tool'];
    server = await createServer({
      configFile: false,
      root: folder,
      cacheDir: `${folder}/cache`,
      logLevel: 'silent',
      plugins: [midplay({ files: ['levels/*.json'] })],
      resolve: { alias: sourceAliases },
      optimizeDeps: { include: entries.map((entry) => `midplay${entry}`), entries: [] },
      server: { host: '127.0.0.1', port: 5870 },
    });
    await server.listen();
    project.origin = server.resolvedUrls.local[0];
  });
  beforeEach(async ({ task }) => {
    // The mark tells when Vite serves these files, and no longer the last test's.
    for (const [id, json] of Object.entries(files)) {
      rmSync(pathOf(id), { force: true });
      writeFileSync(pathOf(id), JSON.stringify({ ...json, mark: task.id }, null, 2));
    }
    for (const id of Object.keys(files)) {
      await expect
        .poll(async () => (await fetch(`${project.origin}levels/${id}.json?import`)).text())
        .toContain(task.id);
    }
  });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return project;
}
