import { entityKind } from 'midplay/entities';
import { expect, test } from 'vitest';
import { startEntities } from '../../../support/entities.js';
import { level, mod } from '../../../support/levels.js';

const opening = (more) => ({ on: 'entered', target: 'gate', action: 'open', ...more });
const firing = (target, more) => ({ on: 'fired', target, action: 'fire', ...more });
const gated = (wires) => ({ zone: { type: 'zone', name: 'Hall', wires }, gate: { type: 'door', name: 'Gate' } });

async function startGated(wires) {
  const game = await startEntities(gated(wires));
  game.heard();
  const opened = () => game.heard().filter((line) => line.startsWith('open')).length;
  return { ...game, opened, enter: () => game.cast.get('zone').emit('entered') };
}

test('a wire with no delay acts inside emit, and one that fires once does so again after a respawn', async () => {
  const { enter, heard, cast, change } = await startGated({
    a: opening({ once: true }),
    b: opening({ action: 'close' }),
  });
  enter();
  expect(heard()).toEqual(['open gate', 'close gate']);
  change('zone', { name: 'Porch' });
  enter();
  expect(heard()).toEqual(['update zone', 'close gate']);
  const old = cast.get('zone');
  cast.respawn();
  heard();
  old.emit('entered');
  enter();
  expect(heard()).toEqual(['open gate', 'close gate']);
});

test('a delay runs on game time', async () => {
  const { enter, opened, midplay } = await startGated({ a: opening({ delay: 0.5 }) });
  enter();
  for (let frame = 0; frame < 29; frame++) for (const seconds of [1 / 60, 0]) midplay.update(seconds);
  expect(opened()).toBe(0);
  midplay.update(1 / 60);
  expect(opened()).toBe(1);
});

test.each([
  ['a respawn', ({ cast }) => cast.respawn()],
  [
    'a new level',
    ({ midplay }) => midplay.loadLevel(level({ entities: gated({ a: opening({ delay: 1 }) }) }, { id: 'two' })),
  ],
  ['taking the wire out', ({ change }) => change('zone', { wires: { a: null } })],
])('%s drops what is waiting', async (_, interrupt) => {
  const game = await startGated({ a: opening({ delay: 1 }) });
  game.enter();
  await interrupt(game);
  game.midplay.update(2);
  expect(game.opened()).toBe(0);
});

test('a loop with a delay is a timer, which doesn’t drift', async () => {
  const game = await startEntities({ clock: { type: 'relay', wires: { w: firing('clock', { delay: 1 }) } } });
  game.cast.get('clock').emit('fired');
  for (let frame = 0; frame < 100; frame++) game.midplay.update(0.3);
  expect([game.heard().length, game.messages()]).toEqual([30, []]);
});

test('what a spawn emits waits for the rest to spawn, and an action may respawn', async () => {
  const eager = { events: ['entered'], spawn: (entity) => entity.emit('entered') };
  const pit = { actions: { reset: () => game.cast.respawn() } };
  const wires = { a: opening({ target: 'pit', action: 'reset' }), b: opening({ action: 'close' }) };
  const game = await startEntities(
    { a: { type: 'eager', wires: { w: opening() } }, pit: { type: 'pit' }, ...gated(wires) },
    { types: { eager, pit } },
  );
  expect(game.heard()).toEqual(['spawn gate', 'spawn zone', 'open gate']);
  game.cast.get('zone').emit('entered');
  expect(game.heard()).toEqual(['dispose gate', 'dispose zone', 'spawn gate', 'spawn zone', 'open gate']);
});

test('a wire that can do nothing says why, until it is mended', async () => {
  const { messages, enter, opened, change, edit } = await startGated({
    a: opening({ on: 'enterd' }),
    b: opening({ action: 'constructor' }),
    c: opening({ target: 'hatch' }),
    d: { on: 'entered', scene: 'warning', action: 'show' },
  });
  enter();
  expect(opened()).toBe(0);
  expect(messages()).toEqual([
    'Entity "Hall": The wire from "enterd" to "open" names an event that "Hall" doesn’t have. Did you mean "entered"?',
    'Entity "Hall": The wire from "entered" to "constructor" names an action that "Gate" doesn’t have.',
    'Entity "Hall": The wire from "entered" to "open" does nothing, since its target is gone.',
    'Entity "Hall": The wire from "entered" to "show" does nothing, since the game has no HUD.',
  ]);
  change('zone', { wires: { a: null, b: null, d: null } });
  edit((tx) => tx.add(entityKind, 'hatch', { type: 'door' }));
  enter();
  expect([opened(), messages()]).toEqual([1, []]);
});

test('a loop is stopped 32 deep and reported by name, while a wire beside it still fires', async () => {
  const { cast, heard, messages, change } = await startEntities({
    a: { type: 'relay', name: 'Tick', wires: { w: firing('b') } },
    b: { type: 'relay', name: 'Tock', wires: { w: firing('a') } },
    ...gated({ a: opening({ target: 'a', action: 'fire' }), b: opening() }),
  });
  heard();
  cast.get('zone').emit('entered');
  const log = heard();
  expect([log.length, log.at(-1)]).toEqual([33, 'open gate']);
  expect(messages()).toEqual([expect.stringMatching(/^The wires of "Tick" and "Tock" set one another off 32 deep/)]);
  change('b', { wires: null });
  expect(messages()).toEqual([]);
});

test.each([0, 0.001])(
  'a mod’s fan of loops with a delay of %s is bounded, and the game’s wires still work',
  async (delay) => {
    const { cast, midplay, heard, opened, enter, messages } = await startGated({
      a: opening(),
      b: opening({ delay: 0.01 }),
    });
    const wires = Object.fromEntries(
      Array.from({ length: 200 }, (_, index) => [`w${index}`, firing('bomb', { delay })]),
    );
    await midplay.mods.install(mod('bomb', { entities: { bomb: [{ path: [], value: { type: 'relay', wires } }] } }));
    midplay.update(0);
    for (let frame = 0; frame < 10; frame++) {
      cast.get('bomb').emit('fired');
      midplay.update(1 / 60);
      expect(heard().length).toBeLessThanOrEqual(2000);
    }
    cast.get('bomb').emit('fired');
    enter();
    midplay.update(1 / 60);
    expect(opened()).toBe(2);
    expect(midplay.problems.length).toBeGreaterThan(0);
    expect(midplay.problems.every(({ mod }) => mod === 'bomb')).toBe(true);
    await midplay.mods.setEnabled('bomb', false);
    midplay.update(1 / 60);
    expect([heard(), messages()]).toEqual([[], []]);
  },
);
