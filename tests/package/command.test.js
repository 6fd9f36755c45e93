import '../support/node-navigator.js';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { createMidplay } from 'midplay';
import { propKind } from 'midplay/curves';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { entries, root } from '../../scripts/entries.mjs';
import { useCommand } from '../support/command.js';
import { level, mod } from '../support/levels.js';

const { game, project } = useCommand();

const samples = (...patterns) => globSync(patterns, { cwd: root, absolute: true });
const sampleLevels = samples(
  'demo-game/levels/*.json',
  'examples/*/{src/,}levels/*.json',
  'tests/fixtures/*/level.json',
);
const sampleMods = samples('demo-game/mods/*.json', 'tests/fixtures/*/mod.json');

const ownKinds = `
  import { defineKind } from 'midplay';
  import { convert, keyed, rename } from 'midplay/schema';
  import * as v from 'valibot';
  const latch = v.object({ name: v.optional(v.string()), latches: v.optional(keyed(v.lazy(() => latch))) });
  export const doorKind = defineKind({
    name: 'doors',
    version: 2,
    schema: v.object({
      width: v.number(),
      code: v.optional(v.pipe(v.string(), v.regex(/^[a-f]+$/i), v.transform((text) => text.length), v.number())),
      latch: v.optional(latch),
    }),
    upgrades: { 2: [rename(['size'], 'width'), convert(['width'], (centimetres) => centimetres / 100)] },
  });`;

/** The text that the editor saves for a level, after an edit. */
async function saved(file, edit) {
  const midplay = await createMidplay({ game: 'test', level: file });
  if (edit) midplay.document.edit('Edit', edit);
  const text = midplay.document.save();
  midplay.dispose();
  return text;
}

/** Settles each conflict as a person would. `choose` gives 0 for ours and 1 for theirs, by the conflict's index. */
function settle(text, choose) {
  let index = 0;
  const conflict = /^<{7}.*\n((?:.*\n)*?)={7}\n((?:.*\n)*?)>{7}.*\n/gm;
  return JSON.parse(text.replace(conflict, (_, ...sides) => sides[choose(index++)]));
}

test('the command runs with no renderer installed, and explains itself', () => {
  for (const peer of ['three', 'pixi.js', 'vite']) expect(existsSync(join(game, 'node_modules', peer))).toBe(false);
  expect(project().midplay('--help')).toEqual({ status: 0, output: expect.stringMatching(/^Usage/) });
  expect(project().midplay('merge', 'one')).toEqual({ status: 2, output: expect.stringMatching(/^Usage/) });
  const noKinds = project({ 'kinds.js': 'export const a = 1;' }).midplay('check', 'a.json', '--kinds', 'kinds.js');
  expect(noKinds).toEqual({ status: 2, output: expect.stringMatching(/kinds\.js exports no kinds/) });
});

describe('merge', () => {
  const scatter = (count, from) => (tx) => {
    for (let index = from; index < from + count; index++) {
      tx.add(propKind, ((index * 2654435761) % 2 ** 32).toString(36), { prefab: 'tree', position: [index, 0, 0] });
    }
  };

  test('set up as the manual says, two branches that each add 20 props to 200 give what the editor would save', async () => {
    const [, driver] = /git config merge\.midplay\.driver "(.*)"/.exec(readFileSync(`${root}docs/teams.md`, 'utf8'));
    const base = await saved({ $schema: 'level.json', ...level() }, scatter(200, 0));
    const [ours, theirs] = [await saved(base, scatter(20, 200)), await saved(base, scatter(20, 220))];
    const { status, text } = project().gitMerge({ base, ours, theirs }, driver);
    expect([status, text]).toEqual([0, await saved(base, scatter(40, 200))]);
  });

  const player = (fields) => ({ values: { player: fields } });
  const oak = (fields) => ({ props: { oak: { prefab: 'tree', ...fields } } });
  const moved = { position: [1, 0, 0] };
  const turned = { rotation: [0, 90, 0] };

  test.each([
    [
      'jump and speed',
      [player({ jump: 1, speed: 1 }), player({ jump: 2, speed: 1 }), player({ jump: 1, speed: 2 })],
      player({ jump: 2, speed: 2 }),
    ],
    ['moving and turning one prop', [oak(), oak(moved), oak(turned)], oak({ ...moved, ...turned })],
    [
      'resetting a record’s last value and tuning another',
      [player({ jump: 1 }), {}, player({ jump: 1, speed: 2 })],
      player({ speed: 2 }),
    ],
    [
      'two fields of a kind that it doesn’t know',
      [{ ghosts: { g: {} } }, { ghosts: { g: { a: 1 } } }, { ghosts: { g: { b: 2 } } }],
      { ghosts: { g: { a: 1, b: 2 } } },
    ],
    ['a file that both branches added', [undefined, oak(), player({ jump: 1 })], { ...oak(), ...player({ jump: 1 }) }],
  ])('%s merge cleanly', async (_, sides, merged) => {
    const [base, ours, theirs] = sides.map((records) => records && level(records));
    const { status, text } = project().gitMerge({ base, ours, theirs });
    expect([status, text]).toEqual([0, await saved(level(merged))]);
  });

  test('a byte-order mark and CRLF make no difference', async () => {
    const theirs = `\uFEFF${(await saved(level(oak(turned)))).replaceAll('\n', '\r\n')}`;
    const { status, text } = project().gitMerge({ base: level(oak()), ours: level(oak(moved)), theirs });
    expect([status, text]).toEqual([0, await saved(level(oak({ ...moved, ...turned })))]);
  });

  test('a driver whose kinds can’t be loaded still leaves both sides in the file', () => {
    const [base, ours, theirs] = [5, 24, 13].map((speed) => level(player({ speed })));
    const game = project();
    const driver = `node "${game.command}" merge --kinds gone.js %O %A %B %P`;
    const { status, output, text } = game.gitMerge({ base, ours, theirs }, driver);
    expect([status, output, text]).toEqual([
      1,
      expect.stringMatching(/gone\.js/),
      expect.stringMatching(/24.*=======.*13/s),
    ]);
  });

  test('a conflict is named with both values, and marked so that any choice leaves a sound level', () => {
    const tree = (name) => ({ prefab: 'tree', name });
    const sides = {
      base: { ...player({ jump: 1, speed: 5 }), props: { yew: tree('Yew') }, rooms: { a: tree('A'), b: tree('B') } },
      ours: { ...player({ jump: 2, speed: 24 }), props: { ash: tree('Ash') }, rooms: { a: tree('Attic') } },
      theirs: { ...player({ jump: 1, speed: 13 }), props: { yew: tree('Old') }, rooms: { b: tree('Barn') } },
    };
    const files = Object.fromEntries(Object.entries(sides).map(([side, records]) => [side, level(records)]));
    const { status, output, text } = project().gitMerge(files);
    expect(status).toBe(1);
    expect(output).toContain('level.json: conflict at records.values.player.speed: ours 24, theirs 13 (it was 5).');
    expect(output).toMatch(/conflict at records\.props\.yew: ours removed, theirs { "name": "Old"/);
    expect(text).toContain(
      '"jump": 2,\n<<<<<<< ours\n        "speed": 24\n=======\n        "speed": 13\n>>>>>>> theirs',
    );
    expect(settle(text, () => 0).records).toEqual(sides.ours);
    expect(settle(text, () => 1).records).toEqual({
      ...player({ jump: 2, speed: 13 }),
      props: { ash: tree('Ash'), yew: tree('Old') },
      rooms: sides.theirs.rooms,
    });
    for (let choices = 0; choices < 8; choices++) settle(text, (index) => (choices >> index) & 1);
  });

  test('when one side has upgraded a kind, the other’s edits are upgraded with --kinds, and shown without', () => {
    const files = {
      'kinds.js': ownKinds,
      base: level({ doors: { a: { size: 100 }, b: { size: 100 } } }),
      ours: level({ doors: { a: { size: 300 }, b: { size: 100 } } }),
      theirs: level({ doors: { a: { width: 1 }, b: { width: 2 } } }, { kinds: { doors: 2 } }),
    };
    const [told, untold] = [project(files), project(files)];
    expect(told.midplay('merge', 'base', 'ours', 'theirs', '--kinds', './kinds.js').status).toBe(0);
    expect(JSON.parse(told.read('ours'))).toMatchObject({ kinds: { doors: 2 } });
    expect(JSON.parse(told.read('ours')).records.doors).toEqual({ a: { width: 3 }, b: { width: 2 } });
    expect(untold.midplay('merge', 'base', 'ours', 'theirs')).toEqual({
      status: 1,
      output: expect.stringMatching(/conflict at records\.doors\.a: .* Ours is written for version 1/),
    });
    expect(settle(untold.read('ours'), () => 0).records.doors).toEqual({ a: { size: 300 }, b: { width: 2 } });
  });

  test('a damaged side is named with its line, and the changes of both are kept', async () => {
    const base = await saved(level({ ...oak(), ...player({ speed: 1 }) }));
    const sides = { base, ours: base.replace('"tree"', '"bush"'), theirs: base.replace('"speed": 1', '"speed": 2,') };
    const { status, output, text } = project().gitMerge(sides);
    expect([status, text]).toEqual([1, sides.theirs.replace('"tree"', '"bush"')]);
    expect(output).toMatch(/level\.json \(theirs\):16: .*the JSON is damaged/);
  });

  test('a side in UTF-16 is named, and ours is left as it was', () => {
    const ours = JSON.stringify(level(oak(moved)));
    const theirs = Buffer.from(`\uFEFF${JSON.stringify(level(oak(turned)))}`, 'utf16le');
    const { status, output, text } = project().gitMerge({ base: level(oak()), ours, theirs });
    expect([status, text, output]).toEqual([1, ours, expect.stringMatching(/UTF-16.*\n.*left as ours/)]);
  });

  test('mods merge too, unless they are written for two versions of a kind', () => {
    const change = [{ path: ['size'], value: 2 }];
    const files = { base: mod('m', {}), ours: mod('m', { doors: { a: change } }) };
    const alike = project({ ...files, theirs: mod('m', { doors: { b: change } }) });
    expect(alike.midplay('merge', 'base', 'ours', 'theirs').status).toBe(0);
    expect(JSON.parse(alike.read('ours')).changes.main).toEqual({ doors: { a: change, b: change } });
    const unlike = project({ ...files, theirs: mod('m', { doors: { b: change } }, { kinds: { doors: 2 } }) });
    expect(unlike.midplay('merge', 'base', 'ours', 'theirs').output).toMatch(/different versions of doors/);
  });
});

describe('check', () => {
  /** Each fault's file, the text of the line that it names, and its message. */
  function faultsIn(files, ...options) {
    const folder = project(files);
    const { status, output } = folder.midplay('check', '*.json', ...options);
    const faults = [...output.matchAll(/^(\S+):(\d+): (.*)$/gm)];
    expect(status).toBe(faults.length > 0 ? 1 : 0);
    return faults.map(([, name, line, message]) => [name, folder.read(name).split('\n')[line - 1].trim(), message]);
  }
  const saying = (pattern) => expect.stringMatching(pattern);

  test('the demo’s, the examples’ and released files pass', () => {
    const files = [...sampleLevels, ...sampleMods];
    expect(project().midplay('check', ...files)).toEqual({ status: 0, output: `0 faults in ${files.length} files.\n` });
  });

  test('every fault of a level is named with its line', () => {
    const records = {
      props: { sound: { prefab: 'tree', scale: [1, 1, 1] }, a: { postion: [0, 0, 0], name: 7 } },
      curves: { c: { knots: [{ position: [0, 0, 0] }, { position: [0, 'up', 0] }] } },
      hudElements: { e: { scene: 's', parent: 'e' } },
      room: { r: { prefab: 'hall' } },
    };
    expect(faultsIn({ 'a.json': level(records) })).toEqual([
      ['a.json', '"a": {', 'props.a.prefab is missing.'],
      ['a.json', '"postion": [', saying(/^props\.a\.postion is unknown.*"position"\?$/)],
      ['a.json', '"name": 7', saying(/^props\.a\.name is 7; use text/)],
      ['a.json', '"up",', saying(/^curves\.c\.knots\[1\]\.position\[1\] is "up"/)],
      ['a.json', '"e": {', saying(/inside itself/)],
      ['a.json', '"room": {', saying(/"rooms"\?$/)],
    ]);
  });

  test('so are loops of parents, and faults inside a prefab', () => {
    const under = (kind, id) => ({ parent: { kind, id } });
    const records = {
      groups: { a: under('props', 'b'), sound: under('rooms', 'elsewhere') },
      props: { b: { prefab: 'trap', ...under('groups', 'a') } },
      prefabs: { trap: { entities: { e: { typ: 'zone' } }, groups: { g: under('groups', 'gone') } } },
    };
    expect(faultsIn({ 'a.json': level(records) }).map(([, ...fault]) => fault)).toEqual([
      ['"parent": {', saying(/^groups\.a: its parents form a loop/)],
      ['"parent": {', saying(/^props\.b: its parents form a loop/)],
      ['"trap": {', saying(/^prefabs\.trap: The parents of its part "g" are missing/)],
      ['"e": {', 'prefabs.trap.entities.e.type is missing.'],
      ['"typ": "zone"', saying(/^prefabs\.trap\.entities\.e\.typ is unknown.*"type"\?$/)],
    ]);
  });

  test('a mod’s changes are checked without their level', () => {
    const changes = [
      { path: ['name'], value: 'Fine' },
      { path: ['rules', 'r', 'count'], value: -1 },
      { path: ['rules', 'q'], value: { spaceing: 2 } },
    ];
    expect(faultsIn({ 'm.json': JSON.parse(mod('m', { curves: { c: changes } })) })).toEqual([
      ['m.json', '{', saying(/^curves\.c\.rules\.r\.count is -1/)],
      ['m.json', '"spaceing": 2', saying(/"spacing"\?$/)],
    ]);
  });

  test('a file that the game would refuse is named, and the others are still checked', () => {
    const text = JSON.stringify(level({ props: { a: { prefab: 'tree', name: 'Chêne' } } }), null, 2);
    const files = {
      'a.json': text.replace('  "records"', '<<<<<<< HEAD\n  "records"'),
      'b.json': Buffer.from(text, 'latin1'),
      'c.json': Buffer.from(text, 'utf16le'),
      'd.json': level({ props: [] }),
      'e.json': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    };
    expect(faultsIn(files)).toEqual([
      ['a.json', '<<<<<<< HEAD', saying(/merge markers/)],
      ['b.json', saying(/"name"/), saying(/Windows-1252/)],
      ['c.json', saying(/^{/), saying(/UTF-16/)],
      ['d.json', '"props": []', saying(/must be an object/)],
    ]);
    expect(project().midplay('check', 'gone.json')).toEqual({ status: 1, output: saying(/^gone\.json: ENOENT/) });
  });

  test('a game’s own kinds are upgraded and checked with --kinds, and said to be unchecked without', () => {
    const files = {
      'kinds.js': ownKinds,
      'a.json': level({ doors: { old: { size: 100 }, bad: { size: 1, code: 7 } } }),
    };
    expect(faultsIn(files, '--kinds', 'kinds.js')).toEqual([['a.json', '"code": 7', saying(/^doors\.bad\.code is 7/)]]);
    expect(project(files).midplay('check', 'a.json')).toEqual({ status: 0, output: saying(/^Not checked: doors/) });
  });
});

describe('schemas', () => {
  const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const shipped = (name) => readJson(join(game, `node_modules/midplay/schemas/${name}.json`));
  function faultFinder(schema) {
    const validate = new Ajv({ strictTypes: false, strictTuples: false }).compile(schema);
    return (json) => (validate(json) ? undefined : validate.errors[0].instancePath);
  }

  test('they hold every kind that an entry exports', async () => {
    const runtime = entries.filter(({ specifier }) => !/editor|tool|vite|react/.test(specifier));
    const modules = await Promise.all(runtime.map(({ source }) => import(root + source)));
    const kinds = modules.flatMap(Object.entries).filter(([name, value]) => /Kind$/.test(name) && value.parse);
    const names = new Set(kinds.map(([, { name }]) => name));
    expect(new Set(Object.keys(shipped('level').properties.records.properties))).toEqual(names);
  });

  test('the level’s accepts sound levels and finds faults', () => {
    const faultIn = faultFinder(shipped('level'));
    for (const path of sampleLevels) expect(faultIn(readJson(path)), path).toBeUndefined();
    const key = (color) => ({ keys: [{ time: 0, color }] });
    expect(faultIn(level({ gradients: { a: key('#FF8800') }, ghosts: { g: {} } }))).toBeUndefined();
    for (const [kind, record, place] of [
      ['props', { prefab: 'tree', postion: [0, 0, 0] }, ''],
      ['props', { prefab: 'tree', position: [0, 0] }, '/position'],
      ['curves', { rules: { r: { mode: 'heap' } } }, '/rules/r/mode'],
      ['gradients', key('red'), '/keys/0/color'],
      ['hudElements', { scene: 7 }, '/scene'],
      ['noise', { nodes: { n: { type: 'pearl' } } }, '/nodes/n/type'],
    ]) {
      expect(faultIn(level({ [kind]: { a: record } }))).toBe(`/records/${kind}/a${place}`);
    }
  });

  test('the mod’s accepts sound mods and finds faults', () => {
    const faultIn = faultFinder(shipped('mod'));
    for (const path of sampleMods) expect(faultIn(readJson(path)), path).toBeUndefined();
    for (const [entry, place] of [
      [{ path: ['name'] }, ''],
      [{ path: [], value: {} }, '/value'],
      [{ path: ['position'], value: 'here' }, '/value'],
      [{ path: ['postion'], value: [0, 0, 0] }, '/path/0'],
    ]) {
      expect(faultIn(JSON.parse(mod('m', { props: { a: [entry] } })))).toBe(`/changes/main/props/a/0${place}`);
    }
  });

  test('`midplay schema` adds a game’s own kinds, as files hold them', () => {
    const { output } = project({ 'kinds.js': ownKinds }).midplay('schema', 'level', '--kinds', 'kinds.js');
    const faultIn = faultFinder(JSON.parse(output));
    const door = (name) => level({ doors: { a: { width: 1, code: 'Fab', latch: { latches: { l: { name } } } } } });
    expect([faultIn(door('Bolt')), faultIn(door(7))]).toEqual([undefined, '/records/doors/a/latch/latches/l/name']);
  });
});
