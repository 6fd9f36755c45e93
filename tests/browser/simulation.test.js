import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const steps = process.env.MIDPLAY_RUNS_FACTOR === '1' ? 3000 : 100_000;
const simulate = (game, steps) => game.run(({ simulate }, steps) => simulate({ seed: 1, steps }), steps);

test('through two tabs, a changing disk, reloads and failing writes, no edit that showed is lost', async () => {
  const { fault, counts } = await simulate(await open('simulation.html'), steps);
  expect(fault).toBeUndefined();
  // A run in which little went through, or little went wrong, would prove nothing.
  const rare = [
    'files written',
    'failed saves',
    'reload',
    'conflicts with a disk settled',
    'conflicts with a tab settled',
  ];
  for (const what of rare) expect(counts[what], what).toBeGreaterThan(steps / 1000);
  expect(counts.edit).toBeGreaterThan(steps / 5);
});

test.each([
  ['keeps mine and tells nobody', /clashes\.push\(/, 'void ('],
  [
    'takes my whole record',
    /isObject\(myFields\) && isObject\(theirFields\)\) return/,
    'isObject(myFields)) return mine ??',
  ],
])('the simulation fails when the merge %s', async (_, sound, broken) => {
  const prepare = (page) =>
    page.route('**/src/document/merge.ts*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(sound, broken) });
    });
  const { fault } = await simulate(await open('simulation.html', { prepare }), 3000);
  expect(fault).toMatch(/Lost: \d+|don’t agree/);
});
