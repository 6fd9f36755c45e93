import { entityKind } from 'midplay/entities';
import { colliders } from 'midplay/physics';
import { expect, test, vi } from 'vitest';
import { startEntities } from '../../../support/entities.js';

const origin = { x: 0, y: 0, z: 0 };

/** The two ways in which a visitor comes into the volume of "z", and goes out. */
const ways = {
  'cast.visit': ({ cast }) => ({ enter: (who) => cast.visit(who, origin), leave: (who) => cast.visit(who) }),
  physics({ midplay }) {
    const solids = midplay.use(colliders({ add: () => () => {} }));
    const sensor = solids.list().find(({ source }) => source.id === 'z');
    return { enter: (who) => solids.touch(sensor, 'entered', who), leave: (who) => solids.touch(sensor, 'left', who) };
  },
};

const wired = {
  z: {
    type: 'zone',
    wires: { a: { on: 'entered', target: 'gate', action: 'open' }, b: { on: 'left', target: 'gate', action: 'close' } },
  },
  gate: { type: 'door', position: [9, 0, 0] },
};

test.each(Object.keys(ways))('by %s, deleting a zone undoes what entering it did', async (way) => {
  const game = await startEntities(wired);
  game.heard();
  ways[way](game).enter({});
  game.edit((tx) => tx.remove(entityKind, 'z'));
  expect(game.heard()).toEqual(['open gate', 'close gate', 'dispose z']);
});

test('a pickup that two bodies reach in one step is taken once', async () => {
  const game = await startEntities(wired);
  const zone = game.cast.get('z');
  zone.on('entered', () => Object.assign(zone, { isEnabled: false }));
  game.heard();
  const { enter, leave } = ways.physics(game);
  const bodies = [{}, {}];
  bodies.forEach(enter);
  bodies.toReversed().forEach(leave);
  expect(game.heard()).toEqual(['open gate', 'close gate']);
});

test('a zone that an earlier one disables hears nothing of the visitor', async () => {
  const { cast, heard } = await startEntities({ a: { type: 'zone' }, ...wired });
  cast.get('a').on('entered', () => Object.assign(cast.get('z'), { isEnabled: false }));
  heard();
  const player = {};
  cast.visit(player, origin);
  cast.visit(player);
  expect(heard()).toEqual([]);
});

test('a listener that throws stops no other', async ({ onTestFinished }) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { cast, messages } = await startEntities({ z: { type: 'zone' } });
  const heard = [];
  cast.get('z').on('entered', () => JSON.parse('{'));
  cast.get('z').on('entered', (visitor) => heard.push(visitor));
  cast.visit(heard, origin);
  expect([heard.length, messages()]).toEqual([1, [expect.stringContaining('failed to handle "entered"')]]);
});
