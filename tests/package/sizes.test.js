import { expect, test } from 'vitest';
import { findAssetModules, measureSizes, measureWebGlPlanets } from '../../scripts/sizes.mjs';

test('the root entry and each feature keep to their budgets', async () => {
  const sizes = await measureSizes();
  expect(sizes.filter(({ size, limit }) => !(size > 1 && size <= limit))).toEqual([]);
});

test('a game that uses no assets has none of their code, and its editor none of their libraries', async () => {
  const { game, editor, withAssets } = await findAssetModules();
  expect({ game, editor }).toEqual({ game: [], editor: [] });
  for (const name of ['dist/assets/', 'fflate', 'meshoptimizer', '@noble', 'GLTFLoader']) {
    expect(withAssets).toContainEqual(expect.stringContaining(name));
  }
});

test('a WebGL game with planets fetches no node materials, and little more of three.js for them', async () => {
  const { modules, added } = await measureWebGlPlanets();
  expect(modules).toContainEqual(expect.stringContaining('planets/look/webgl'));
  expect(modules.filter((id) => /webgpu|look\/nodes|shading\.generated/.test(id))).toEqual([]);
  expect(added).toBeLessThan(6);
});
