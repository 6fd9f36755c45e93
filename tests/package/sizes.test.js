import { expect, test } from 'vitest';
import { measureSizes } from '../../scripts/sizes.mjs';

test('the root entry and each feature keep to their budgets', async () => {
  const sizes = await measureSizes();
  expect(sizes.filter(({ size, limit }) => !(size > 1 && size <= limit))).toEqual([]);
});
