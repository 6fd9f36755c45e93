import { describe, expect, test } from 'vitest';
import { dragBetween, holding, near } from '../support/depot.js';
import { added, useEveryKind } from '../support/every-kind.js';

const boot = useEveryKind();

/** For each kind with a pose: its record, where its gizmo stands, and its height once it is dropped from 10 higher. */
const kinds = {
  props: { id: 'oak', at: [-4, 0, 10], rests: 0 },
  objects: { id: '/statue', at: [12, 0, 8], rests: 0 },
  rooms: { id: 'hall', at: [-16, 0, 8], rests: expect.closeTo(0.2, -0.3) },
  curves: { id: 'wood', at: [-14, 0, -9], rests: 0 },
  planets: { id: 'terra', at: [12, 3, -12], rests: expect.closeTo(3.2, 0) },
  spawns: { id: 'nest', at: [3, 0, 0], rests: 0 },
};

const placeOf = ({ position, knots }) =>
  position ?? [0, 1, 2].map((axis) => knots.reduce((sum, knot) => sum + knot.position[axis], 0) / knots.length);

describe.each(Object.entries(kinds))('%s', (name, { id, at: [x, y, z], rests }) => {
  async function start() {
    const editor = await boot();
    await editor.game.run(
      ({ midplay, selection }, [name, id]) =>
        selection.set([{ kind: midplay.document.kinds.find((kind) => kind.name === name), id }]),
      [name, id],
    );
    await editor.game.frame(2);
    return editor;
  }

  test('is copied by Alt and the gizmo, and again by the same step', async () => {
    const { game, records, problems } = await start();
    const before = await records();
    await holding(game, 'Alt', () => dragBetween(game, [x, y + 5, z], [x, y + 15, z]));
    await game.frame();
    await game.press('Shift+D');
    await game.frame();
    const after = await records();
    const places = added(before, after)
      [name].map(placeOf)
      .sort((a, b) => a[1] - b[1]);
    expect(places).toEqual([near([x, y + 10, z], 0), near([x, y + 20, z], 0)]);
    expect([after[name][id], await problems()]).toEqual([before[name][id], []]);
    for (let step = 0; step < 2; step++) await game.press('Control+z');
    expect(await records()).toEqual(before);
  });

  test('drops to the ground, and not onto itself', async () => {
    const { game, records } = await start();
    await dragBetween(game, [x, y + 5, z], [x, y + 15, z]);
    expect(placeOf((await records())[name][id])[1]).toBeCloseTo(y + 10, 0);
    await game.press('End');
    const record = (await records())[name][id];
    expect(placeOf(record)).toEqual([expect.closeTo(x), rests, expect.closeTo(z)]);
  });
});
