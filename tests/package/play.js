import { expect } from 'vitest';
import { button, dragAlongX, field, openEditor, row, type } from '../support/editor.js';

/** What docs/embedding.md says is enough. The nonce is for an import map. */
export const strictPolicy = {
  'Content-Security-Policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'nonce-map'; worker-src blob:",
};

/** Checks that the editor, its styles, its gizmo, the worker and the WebAssembly of `game/main.js` all arrived. */
export async function playBundledGame(game) {
  await openEditor(game, 'Values');
  await type(game, 'Speed', 4);
  expect(await field(game, 'Speed').evaluate((input) => getComputedStyle(input).textAlign)).toBe('right');

  await game.click(button(game, 'Objects'));
  await game.click(row(game, 'crate'));
  await dragAlongX(game, [0, 0, 0], 3);
  expect(await game.run(({ crate }) => crate.position.x)).toBeCloseTo(3, 0);

  const outcome = await game.run(async ({ midplay, noise, player, violations }) => {
    const { min, max } = await noise.sample(
      { nodes: { a: { type: 'perlin' } }, output: 'a' },
      { shape: 'sphere', columns: 256, rows: 128 },
    );
    // A fallback from the worker or from WebAssembly would be among the problems.
    return { speed: player.speed, hasRelief: max - min > 1, violations, problems: midplay.problems };
  });
  expect(outcome).toEqual({ speed: 4, hasRelief: true, violations: [], problems: [] });
  expect(game.page.workers().length).toBeGreaterThan(0);
}
