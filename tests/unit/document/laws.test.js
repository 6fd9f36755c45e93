import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { defineFeature } from 'midplay';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { crateKind, recordsOf, start } from '../../support/levels.js';
import { holds } from '../../support/property.js';

const base = { crates: { a: { weight: 1, loot: { gold: { count: 1 } } }, b: { weight: 2, paint: { hue: 5 } } } };
const id = fc.constantFrom('a', 'b', 'c');
const number = fc.integer({ min: -1, max: 4 });
const maybe = (value) => fc.option(value, { freq: 4 });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const part = maybe(some({ count: number, rare: maybe(fc.boolean()) }));
const fields = some({
  weight: number,
  name: maybe(fc.constantFrom('x', 'y')),
  position: maybe(fc.tuple(number, number, number)),
  paint: maybe(some({ hue: maybe(number), gloss: maybe(number) })),
  loot: maybe(some({ gold: part, gems: part })),
});
const step = fc.oneof(
  fc.tuple(fc.constant('change'), id, fields),
  fc.tuple(fc.constant('change'), id, fields),
  fc.tuple(fc.constant('add'), id, fc.record({ weight: number })),
  fc.tuple(fc.constant('remove'), id),
  fc.tuple(fc.constant('revert'), id, fc.constantFrom([], ['weight'], ['paint', 'hue'], ['loot', 'gold'])),
);
const session = fc.array(
  fc.oneof({ weight: 5, arbitrary: fc.array(step, { minLength: 1, maxLength: 2 }) }, fc.constantFrom('undo', 'redo')),
  { maxLength: 25, size: 'max' },
);

/** How many of a test's edits, undos and redos changed the records, and how many edits were refused. */
let counts;
beforeEach(() => {
  counts = { edit: 0, undo: 0, redo: 0, refused: 0 };
});
// Every law would hold of a document that refused everything.
afterEach(() => {
  expect(counts.edit).toBeGreaterThan(250);
  expect(counts.undo).toBeGreaterThan(50);
  expect(counts.redo).toBeGreaterThan(0);
  expect(counts.refused).toBeGreaterThan(100);
});

function play(midplay, actions) {
  for (const action of actions) {
    const before = recordsOf(midplay, crateKind);
    try {
      if (typeof action === 'string') midplay.document[action]();
      else {
        midplay.document.edit('Edit', (tx) => {
          for (const [verb, ...rest] of action) tx[verb](crateKind, ...rest);
        });
      }
    } catch (error) {
      expect(error).toMatchObject({ kind: 'crates', message: expect.stringMatching(/crates\./) });
      expect(recordsOf(midplay, crateKind)).toEqual(before);
      counts.refused++;
    }
    if (!isDeepStrictEqual(recordsOf(midplay, crateKind), before))
      counts[typeof action === 'string' ? action : 'edit']++;
    midplay.update(0);
  }
}

test('undoing everything restores the start, and redoing it the end', () =>
  holds(
    fc.asyncProperty(session, async (actions) => {
      const midplay = await start(base);
      const { document } = midplay;
      const first = document.save();
      play(midplay, [...actions, ...actions.map(() => 'redo')]);
      const last = document.save();
      play(
        midplay,
        actions.map(() => 'undo'),
      );
      expect(document.save()).toBe(first);
      play(
        midplay,
        actions.map(() => 'redo'),
      );
      expect(document.save()).toBe(last);
    }),
  ));

test('saving and loading loses nothing', () =>
  holds(
    fc.asyncProperty(session, async (actions) => {
      const midplay = await start(base);
      play(midplay, actions);
      const loaded = await start({}, { level: midplay.document.save() });
      expect(recordsOf(loaded, crateKind)).toEqual(recordsOf(midplay, crateKind));
      expect(loaded.document.save()).toBe(midplay.document.save());
    }),
  ));

test('a draft exported as a mod shows the same, and turning it off restores the level', () =>
  holds(
    fc.asyncProperty(session, async (actions) => {
      const [author, player] = [await start(base), await start(base)];
      const original = recordsOf(player, crateKind);
      play(author, actions);
      const { id } = await player.mods.install(author.mods.export({ name: 'Mod' }));
      expect(recordsOf(player, crateKind)).toEqual(recordsOf(author, crateKind));
      expect(player.problems).toEqual([]);
      await player.mods.setEnabled(id, false);
      expect(recordsOf(player, crateKind)).toEqual(original);
    }),
  ));

test('undoing edits made over a mod leaves nothing of the mod in the level', () =>
  holds(
    fc.asyncProperty(session, session, async (modded, actions) => {
      const [author, player] = [await start(base), await start(base)];
      const original = player.document.save();
      play(author, modded);
      await player.mods.install(author.mods.export({ name: 'Mod' }));
      play(player, [...actions, ...actions.map(() => 'undo')]);
      expect(recordsOf(player, crateKind)).toEqual(recordsOf(author, crateKind));
      expect(player.document.save()).toBe(original);
    }),
  ));

test('a view updated step by step equals the records', () =>
  holds(
    fc.asyncProperty(session, async (actions) => {
      const midplay = await start(base);
      const shown = {};
      const show = (crate, id) => {
        shown[id] = crate;
        return () => delete shown[id];
      };
      midplay.use(defineFeature('crates', (context) => context.each(crateKind, show))());
      play(midplay, actions);
      expect(shown).toEqual(recordsOf(midplay, crateKind));
    }),
  ));

test('an edited record is what its kind makes of the whole stored one', () =>
  holds(
    fc.asyncProperty(session, async (actions) => {
      const midplay = await start(base);
      const { document } = midplay;
      play(midplay, actions);
      for (const id of document.ids(crateKind)) {
        const crate = document.get(crateKind, id);
        expect(crate).toStrictEqual(crateKind.parse(document.stored(crateKind, id)));
        expect([crate, ...Object.values(crate)].every(Object.isFrozen)).toBe(true);
      }
    }),
  ));
