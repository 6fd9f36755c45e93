import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile, expectSameScene, recordsOf, skipDrawing } from '../support/demo.js';
import { holds } from '../support/property.js';

const open = useBrowser();
const files = [demoFile('levels/moon'), demoFile('levels/shared')];

const oddValue = fc.oneof(
  fc.constantFrom(
    0,
    -1,
    1e-9,
    0.5,
    7,
    1e3,
    199_999,
    1e7,
    1e300,
    -1e300,
    true,
    false,
    null,
    '',
    'missing',
    '__proto__',
    '<img src=x>',
    '#ff00ff',
    'x'.repeat(5000),
  ),
  fc.constantFrom([], {}, [0, 0, 0], [1e7, -1e7, 1e7], [[]], [null], { a: {} }),
);

/** Every place in a value, as keys and indices. */
const placesIn = (value) => [
  [],
  ...Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) =>
    placesIn(inner).map((place) => [key, ...place]),
  ),
];

function withValueAt(value, [key, ...rest], odd) {
  if (key === undefined) return odd;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: withValueAt(value?.[key], rest, odd),
  });
}

/** One of the demo's records, of any kind alike, with an odd value somewhere in it, or with another record's. */
const damagedRecord = fc.oneof(
  ...files.flatMap(({ id: file, records }) =>
    Object.entries(records)
      .filter(([, byId]) => Object.keys(byId).length > 0)
      .map(([kind, byId]) =>
        fc
          .constantFrom(...Object.entries(byId))
          .chain(([id, record]) =>
            fc
              .tuple(
                fc.constantFrom(...placesIn(record)),
                fc.oneof(oddValue, oddValue, fc.constantFrom(...Object.keys(byId))),
              )
              .map(([place, odd]) => ({ file, kind, id, place, record: withValueAt(record, place, odd) })),
          ),
      ),
  ),
);
const damage = fc.array(damagedRecord, { minLength: 1, maxLength: 5 });
/** Most files are left whole, so that they get past the parser. */
const garble = fc.oneof(
  { weight: 5, arbitrary: fc.constant(undefined) },
  fc.tuple(fc.nat(), fc.constantFrom('', '"', '}', '1e999', '\\')),
);
const garbled = (text, at) =>
  at ? text.slice(0, at[0] % text.length) + at[1] + text.slice((at[0] % text.length) + 1) : text;

/** Returns the message of a refusal, or the problems that say that a feature threw. */
const tryIn = (game, verb, text) =>
  game.run(
    async ({ midplay, frame }, [verb, text]) => {
      const refusal = await (verb === 'mod' ? midplay.mods.install(text) : midplay.loadLevel(text)).then(
        () => '',
        ({ message }) => message,
      );
      frame(1 / 60);
      return { refusal, failures: midplay.problems.filter(({ code }) => code === 'feature') };
    },
    [verb, text],
  );
const isHandled = { refusal: expect.stringMatching(/^$|can’t be opened: .+/), failures: [] };

async function start() {
  const game = await open('/demo-game/?manual', { viewport: { width: 320, height: 180 } });
  await skipDrawing(game);
  return game;
}

test('a damaged mod loads or is refused, breaks no feature, and leaves the level as it was', async () => {
  const game = await start();
  const before = await recordsOf(game);
  await holds(
    fc.asyncProperty(damage, garble, async (damaged, at) => {
      const changes = {};
      for (const { file, kind, id, place, record } of damaged) {
        const path = place.slice(0, 1);
        changes[file] = {
          ...changes[file],
          [kind]: { ...changes[file]?.[kind], [id]: [{ path, value: path.length > 0 ? record[path[0]] : record }] },
        };
      }
      const text = JSON.stringify({ format: 'midplay-mod', version: 1, game: 'moonpost', id: 'odd', changes });
      expect(await tryIn(game, 'mod', garbled(text, at))).toEqual(isHandled);
      await game.run(({ midplay: { mods } }) => Promise.all(mods.list().map(({ id }) => mods.remove(id))));
      expect(await recordsOf(game)).toEqual(before);
    }),
    40,
  );
  await expectSameScene(game, await start());
});

test('a damaged level loads or is refused, and breaks no feature', async () => {
  const game = await start();
  await holds(
    fc.asyncProperty(damage, garble, async (damaged, at) => {
      const level = damaged.reduce(
        (whole, { kind, id, record }) => withValueAt(whole, ['records', kind, id], record),
        files[0],
      );
      expect(await tryIn(game, 'level', garbled(JSON.stringify(level), at))).toEqual(isHandled);
    }),
    25,
  );
});
