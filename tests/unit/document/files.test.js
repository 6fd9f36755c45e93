import { createMidplay, defineKind } from 'midplay';
import { convert, rename } from 'midplay/schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crateKind, level, mod, problemsOf, start } from '../../support/levels.js';

const open = (text) => createMidplay({ game: 'test', level: text });
const pretty = JSON.stringify(level({ crates: { a: { weight: 1, name: 'Kiste ü 箱' } } }), null, 2);

test('a byte-order mark and CRLF make no difference', async () => {
  const [plain, windows] = await Promise.all([open(pretty), open(`\uFEFF${pretty.replaceAll('\n', '\r\n')}`)]);
  expect(windows.document.get(crateKind, 'a').name).toBe('Kiste ü 箱');
  expect(windows.document.save()).toBe(plain.document.save());
});

test.each([
  ['a missing comma', pretty.replace('"version": 1,', '"version": 1'), /line 4/],
  ['a merge marker', pretty.replace('  "records"', '<<<<<<< HEAD\n  "records"'), /line 5.*<<<</],
  ['a cut-off file', pretty.slice(0, -6), /ends too soon/],
  ['a repeated key', pretty.replace('"weight": 1,', '"weight": 1, "weight": 2,'), /"weight" stands twice/],
  ['another game', pretty.replace('"test"', '"other"'), /for the game "other"/],
  ['a newer format', pretty.replace('"version": 1', '"version": 2'), /newer format/],
  ['a mod', mod('m', {}), /"format" is not "midplay"/],
  ['deep nesting', `{"a":${'['.repeat(100_000)}`, /deeper than 64/],
  ['51 MB', ' '.repeat(51e6), /over 50 MB/],
])('%s is refused with its cause', async (_, text, cause) => {
  await expect(open(text)).rejects.toThrow(cause);
});

test('a refused level leaves the loaded one as it was', async () => {
  const midplay = await start({ crates: { a: { weight: 1 } } });
  await expect(midplay.loadLevel('{')).rejects.toThrow();
  expect(midplay.document.ids(crateKind)).toEqual(['a']);
});

test('an invalid record is set aside, reported and written back, like whatever is unknown', async () => {
  const records = { crates: { bad: { weight: -1 }, good: { weight: 1, future: [1] } }, ghosts: { g: { boo: true } } };
  const midplay = await start({}, { level: level(records, { note: 'kept', kinds: { ghosts: 7 } }) });
  expect(midplay.document.ids(crateKind)).toEqual(['good']);
  expect(problemsOf(midplay)).toMatch(/crates\.bad\.weight is -1/);
  midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'good', { weight: 2 }));
  records.crates.good.weight = 2;
  expect(JSON.parse(midplay.document.save())).toMatchObject({ records, note: 'kept', kinds: { ghosts: 7 } });
});

test('one edit changes one line of the file', async () => {
  const { document } = await start({ crates: { b: { weight: 1, position: [1, 2, 3] }, a: { weight: 1 } } });
  const before = document.save().split('\n');
  document.edit('Move', (tx) => tx.change(crateKind, 'b', { position: [1, 5, 3] }));
  const changed = document
    .save()
    .split('\n')
    .filter((line, index) => line !== before[index]);
  expect(changed.map((line) => line.trim())).toEqual(['"position": [1, 5, 3],']);
});

test('ids such as __proto__ are names like any other', async () => {
  const midplay = await open(pretty.replace('"a"', '"__proto__"'));
  midplay.document.edit('Add', (tx) => tx.add(crateKind, 'constructor', { weight: 3 }));
  const again = await open(midplay.document.save());
  expect(again.document.ids(crateKind)).toEqual(['__proto__', 'constructor']);
  expect({}.weight).toBeUndefined();
});

const doorKind = defineKind({
  name: 'doors',
  version: 3,
  schema: v.object({ width: v.number(), isOpen: v.optional(v.boolean(), false) }),
  upgrades: { 2: [rename(['size'], 'width')], 3: [convert(['width'], (centimetres) => centimetres / 100)] },
});

test('old records are upgraded, a mod’s partial ones too, and saved at the new version', async () => {
  const midplay = await start({ doors: { a: { size: 150 }, b: { size: 100 } } });
  await midplay.mods.install(mod('wide', { doors: { b: [{ path: ['size'], value: 300 }] } }));
  expect(['a', 'b'].map((id) => midplay.document.get(doorKind, id).width)).toEqual([1.5, 3]);
  expect(JSON.parse(midplay.document.save())).toMatchObject({
    kinds: { doors: 3 },
    records: { doors: { a: { width: 1.5 }, b: { width: 1 } } },
  });
});

test('records of a newer version are set aside and kept untouched', async () => {
  const newer = level({ doors: { a: { span: 2 } } }, { kinds: { doors: 4 } });
  const midplay = await start({}, { level: newer });
  expect(midplay.document.ids(doorKind)).toEqual([]);
  expect(problemsOf(midplay)).toMatch(/newer/);
  expect(JSON.parse(midplay.document.save())).toMatchObject(newer);
});
