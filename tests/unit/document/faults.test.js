import { createMidplay, defineKind } from 'midplay';
import { curveKind, propKind } from 'midplay/curves';
import { noiseKind } from 'midplay/noise';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crateKind, level, mod, problemsOf, start } from '../../support/levels.js';

const pretty = JSON.stringify(level({ crates: { a: { weight: 1 } } }), null, 2);
const conflict = '<<<<<<< HEAD\n"weight": 1\n=======\n"weight": 2\n>>>>>>> theirs';

test.each([
  ['merge markers', pretty.replace(/ *"weight": 1/, conflict), 'merge-markers', 8, /git’s merge markers/],
  ['a marker left over', pretty.replace(/ *"weight": 1/, '"weight": 1\n>>>>>>> b'), 'merge-markers', 9, />>>>>>>/],
  ['a comment', pretty.replace('"weight"', '// heavy\n"weight"'), 'syntax', 8, /damaged at “\/\/ heavy”/],
  ['a last comma', pretty.replace('"weight": 1', '"weight": 1,'), 'syntax', 9, /damaged at “}”/],
  [
    'a key repeated in another spelling',
    pretty.replace(': 1\n', ': 1,\n"\\u0077eight": 2'),
    'repeated-key',
    9,
    /twice/,
  ],
  ['sound JSON nested too deeply', pretty.replace(': 1\n', `: ${'['.repeat(61)}${']'.repeat(61)}`), 'depth', 8, /64/],
  ['another game', pretty.replace('"test"', '"chess"'), 'content', 4, /"chess"/],
  ['a kind that is a list', pretty.replace('\n  }\n}', ',\n"rooms": []}}'), 'content', 11, /rooms must be an object/],
  ['nothing at all', '', 'syntax', 1, /ends too soon/],
])('the error for %s has a code and a line, with any line ends', async (_, text, code, line, message) => {
  for (const level of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const error = await createMidplay({ game: 'test', level }).catch((error) => error);
    expect(error).toMatchObject({ code, line, message: expect.stringMatching(message) });
  }
});

test('text that looks like a key or a marker is only text', async () => {
  const name = '": 1, "weight": \n<<<<<<< \u2028<<<<<<<';
  const { document } = await start({ crates: { a: { weight: 1, name } } });
  expect(document.get(crateKind, 'a').name).toBe(name);
});

async function using(kinds, records, options) {
  const midplay = await start(records, options);
  for (const kind of kinds) midplay.document.ids(kind);
  return midplay;
}

test.each([
  [propKind, { prefab: 'tree', postion: [1, 2, 3] }, 'postion', 'position'],
  [propKind, { prefab: 'tree', nmae: 'Oak' }, 'nmae', 'name'],
  [curveKind, { knots: [{ position: [0, 0, 0], handels: 'auto' }] }, 'knots[0].handels', 'handles'],
  [curveKind, { rules: { r: { random: { Vertical: 1 } } } }, 'rules.r.random.Vertical', 'vertical'],
  [noiseKind, { nodes: { n: { type: 'perlin', params: { sede: 2 } } } }, 'nodes.n.params.sede', 'seed'],
])('a misspelt field is kept, and reported with the likely name: %#', async (kind, record, place, likely) => {
  const midplay = await using([kind], { [kind.name]: { a: record } });
  const message = `Level "main": ${kind.name}.a.${place} is unknown, so it is kept and has no effect. Did you mean "${likely}"?`;
  expect(midplay.problems).toMatchObject([{ code: 'misspelt', message, kind: kind.name, id: 'a', file: 'main' }]);
  expect(JSON.parse(midplay.document.save()).records[kind.name].a).toEqual(record);
  midplay.document.edit('Delete', (tx) => tx.remove(kind, 'a'));
  expect(midplay.problems).toEqual([]);
});

test('a record that is set aside for want of a field names the misspelling of it', async () => {
  const midplay = await using([propKind], { props: { a: { prefb: 'tree' } } });
  expect(problemsOf(midplay)).toMatch(/props\.a\.prefab is missing\. Is "prefb" meant to be "prefab"\?/);
});

test('a misspelt kind, or field of the file, is kept and reported', async () => {
  const file = level({ prop: { a: { prefab: 'tree' } } }, { kidns: {} });
  const midplay = await using([propKind], {}, { level: file });
  expect(problemsOf(midplay)).toMatch(/^Level "main": kidns .*"kinds"\?\nLevel "main": records\.prop .*"props"\?$/);
  expect(JSON.parse(midplay.document.save())).toMatchObject(file);
});

test('a mod’s misspellings are its own problems, for as long as it is on', async () => {
  const midplay = await using([crateKind], { crates: { a: { weight: 1 } } });
  const entries = [
    { path: ['wieght'], value: 2 },
    { path: ['pant', 'hue'], value: 2 },
  ];
  await midplay.mods.install(mod('m', { crates: { a: entries }, crate: { a: entries } }, { require: [] }));
  expect(midplay.problems.map(({ mod, message }) => [mod, /"(\w+)"\?/.exec(message)[1]])).toEqual(
    ['paint', 'weight', 'requires', 'crates'].map((likely) => ['m', likely]),
  );
  await midplay.mods.setEnabled('m', false);
  expect(midplay.problems).toEqual([]);
});

test('kinds that aren’t started, a newer release’s fields and a loose object’s raise no alarm', async () => {
  const noteKind = defineKind({ name: 'notes', schema: v.looseObject({ text: v.string() }) });
  const records = {
    props: { a: { prefab: 'tree', drawDistance: 50, tags: [{ nmae: 1 }] } },
    notes: { a: { text: 'Hello', next: 'b' } },
    rooms: { a: { prefab: 'hall' } },
    drops: { a: { prefab: 'coin' } },
    valves: { a: { isOpen: true } },
    note: { a: { pitch: 440 } },
  };
  const midplay = await using([propKind, noteKind], {}, { level: level(records, { kinds: { valves: 1 } }) });
  expect(midplay.problems).toEqual([]);
});

test('"$schema" survives saving', async () => {
  const { document } = await start({}, { level: { $schema: '../level.json', ...level() } });
  document.edit('Add', (tx) => tx.add(crateKind, 'a', { weight: 1 }));
  expect(JSON.parse(document.save()).$schema).toBe('../level.json');
});
