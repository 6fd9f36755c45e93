import '../../../support/node-navigator.js';
import fc from 'fast-check';
import { hudElementKind, hudStyleKind } from 'midplay/hud';
import { Text } from 'pixi.js';
import { expect, test } from 'vitest';
import { linkStops, reachable } from '../../../../src/features/hud/layout/focus-links';
import { px } from '../../../support/hud.js';
import { startHud } from '../../../support/hud-stage.js';
import { holds } from '../../../support/property.js';

test('arrows reach every control, however they are laid out', () => {
  const rect = fc.record({
    x: fc.nat(300),
    y: fc.nat(300),
    width: fc.integer({ min: 10, max: 300 }),
    height: fc.integer({ min: 10, max: 80 }),
  });
  const stop = fc.record({ rect, keeps: fc.constantFrom(undefined, undefined, 0) });
  holds(
    fc.property(fc.array(stop, { minLength: 1, maxLength: 14 }), (stops) => {
      expect(reachable(linkStops(stops), stops[0]).size).toBe(stops.length);
    }),
  );
});

const ids = [...'abcdefgh'];
const length = fc.integer({ min: 20, max: 400 });
const fields = fc.record(
  {
    type: fc.constantFrom('text', 'group', 'panel', 'button', 'scroll', 'list'),
    parent: fc.constantFrom(null, ...ids),
    order: fc.nat(4),
    flow: fc.constantFrom('free', 'row', 'column'),
    hugs: fc.boolean(),
    stretch: fc.constantFrom('none', 'x', 'y'),
    size: fc.tuple(length, length).map(([x, y]) => px(x, y)),
    offset: fc.tuple(length, length).map(([x, y]) => px(x, y)),
    rotation: fc.nat(90),
    visible: fc.constantFrom(true, true, false),
    text: fc.constantFrom('{n}', '{item} of {n}', 'Plain'),
    triggers: fc.constantFrom(
      null,
      { a: { value: 'n', is: '>', than: 1 } },
      { a: { value: 'item', is: '>', than: 1 } },
    ),
    transition: fc.constantFrom(null, { effect: 'fade' }, { effect: 'slide' }),
    styles: fc.constantFrom(null, { font: 'title' }),
  },
  { requiredKeys: [] },
);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ id: fc.constantFrom(...ids), fields }) },
  fc.record({ id: fc.constantFrom(...ids), isRemoved: fc.constant(true) }),
  fc.record({ n: fc.nat(4) }),
  fc.record({ size: length }),
  fc.record({ verb: fc.constantFrom('show', 'hide') }),
);

/** Each element's container and text as they stand on the stage, back to front. */
function picture({ stage, all }) {
  for (const node of all()) if (node.sortableChildren) node.sortChildren();
  return all(stage).flatMap((node) => {
    if (node instanceof Text) return `${node.text} ${node.style.fontSize}`;
    const { x, y } = node.toGlobal({ x: 0, y: 0 });
    return ids.includes(node.label)
      ? `${node.label} ${Math.round(x * 10) + 0} ${Math.round(y * 10) + 0} ${node.alpha}`
      : [];
  });
}

test('a HUD that was changed step by step equals one built afresh', async () => {
  let made = 0;
  for (const steps of fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed: 21, numRuns: 25 })) {
    const styles = { title: { type: 'font' } };
    const game = await startHud(
      {},
      { main: { visible: true, transition: { effect: 'fade', seconds: 1 } } },
      { styles, values: { n: 2 } },
    );
    const { document } = game.midplay;
    for (const { id, fields, isRemoved, n, size, verb } of steps) {
      if (verb) game.ui[verb]('main');
      else if (n !== undefined) game.ui.set({ n });
      else if (size) document.edit('Style', (tx) => tx.change(hudStyleKind, 'title', { font: { size } }));
      else if (!document.get(hudElementKind, id))
        document.edit('Add', (tx) => tx.add(hudElementKind, id, { scene: 'main', name: id, value: 'n', text: id }));
      else if (isRemoved) document.edit('Remove', (tx) => tx.remove(hudElementKind, id));
      else {
        try {
          document.edit('Change', (tx) => tx.change(hudElementKind, id, fields));
          made++;
        } catch (error) {
          expect(error.message).toContain('inside itself');
        }
      }
      game.midplay.update(0.1);
    }
    game.ui.show('main');
    game.midplay.update(10);
    const afresh = await startHud({}, {}, { values: { n: game.ui.get('n') } });
    await afresh.midplay.loadLevel(document.save());
    afresh.midplay.update(10);
    expect(picture(game)).toEqual(picture(afresh));
  }
  expect(made).toBeGreaterThan(250);
});
