import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { near } from '../support/curves.js';
import { skipDrawing } from '../support/demo.js';
import { exported, yard } from '../support/export.js';

const open = useBrowser();

/** Exports a game, and checks that Blender finds in the file what three.js does. Gives Blender's report. */
async function openInBlender(game) {
  const { bytes, json, bounds, triangles } = await exported(game);
  const folder = await mkdtemp(join(tmpdir(), 'midplay-blender-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [source, target] = ['level.glb', 'report.json'].map((name) => join(folder, name));
  await writeFile(source, bytes);
  const script = ['--python-exit-code', '1', '--python', `${root}tests/support/blender-report.py`];
  await promisify(execFile)('blender', ['--background', ...script, '--', source, target], { maxBuffer: Infinity });
  const report = JSON.parse(await readFile(target, 'utf8'));
  expect(report).toMatchObject({
    objects: json.nodes.length,
    meshes: json.meshes.length,
    triangles,
    bounds: near(bounds, 2),
  });
  return report;
}

describe.runIf(process.platform === 'linux')('Blender', () => {
  test('opens a level of every kind, with entities’ fields as custom properties', async () => {
    const game = await open('export.html');
    const props = { ...yard.props, picture: { prefab: 'canvas' }, die: { prefab: 'die' } };
    await game.run(({ boot }, records) => boot(records), { ...yard, props });
    const { entities } = await openInBlender(game);
    expect(entities.coin).toEqual({ name: 'Coin', type: 'pickup', fields: { worth: 1, goal: near([10, 3, -1]) } });
  });

  test('opens the demo’s moon', async () => {
    const game = await open('/demo-game/index.html?manual');
    await skipDrawing(game);
    await openInBlender(game);
  });
});
