import { oklch } from 'culori';
import fc from 'fast-check';
import { gradientKind, importGradients, sampleGradient } from 'midplay/gradients';
import { describe, expect, test } from 'vitest';
import { toCss, toGgr } from '../../../../src/features/gradients/formats/export';
import { reversed, spacedEvenly } from '../../../../src/features/gradients/tool/reshape';
import { apart, ggrAt, stockGradients, times } from '../../../support/gradients.js';
import { holds } from '../../../support/property.js';

const one = (text, name) => importGradients(text, name)[0];
const keysOf = (text, name) => one(text, name).keys.map(({ time, color }) => `${color} ${time}`);
const worst = (gradient, colorAt, count = 400) =>
  Math.max(...times(count).map((time) => apart(sampleGradient(gradient, time), colorAt(time))));

const samples = {
  'dusk.ggr': `GIMP Gradient\nName: 夕焼け\n2\n0 0.2 0.5 1 0 0 1 0 0.5 1 0.5 2 1\n0.5 0.75 1 0 0 0 1 1 1 1 1 0 0 0 0\n`,
  'relief.cpt': `# COLOR_MODEL = RGB\n-10 black 0 20/60/130\n0 40 110 60 30 255 255 255 ; land\nB black\nN 128\n`,
  'sheet.css': `:root {\n--ink: #123;\n--sea: linear-gradient(to right in oklab, var(--ink), 30%, teal 60% 80%, rgb(255 0 0 / 50%));\n}\n.sun { background: conic-gradient(from 1turn, gold 90deg, hsl(20, 90%, 50%)) }\n`,
  'list.txt': '#264653\n#2a9d8f\n#e9c46a80\n',
};

describe('GIMP', () => {
  test('every blend and colour type stays within 2/255', () => {
    const unit = fc.nat(1000).map((each) => each / 1000);
    const middle = fc.integer({ min: 2, max: 98 }).map((each) => each / 100);
    return holds(
      fc.property(
        middle,
        fc.array(unit, { minLength: 8, maxLength: 8 }),
        fc.nat(5),
        fc.nat(2),
        (at, ends, ...types) => {
          const text = `GIMP Gradient\n1\n0 ${at} 1 ${ends.join(' ')} ${types.join(' ')}`;
          expect(worst(one(text), (time) => ggrAt(text, time))).toBeLessThan(2);
        },
      ),
      200,
    );
  });

  test('an S-bend in the last few percent of a segment is followed', () => {
    const text = 'GIMP Gradient\n1\n0 0.97 1 0.519 0.657 0.268 0.915 0.047 0.189 0 0.814 2 0';
    expect(worst(one(text), (time) => ggrAt(text, time))).toBeLessThan(2);
  });

  test('ends that follow the foreground and background are black and white', () => {
    expect(keysOf('GIMP Gradient\n1\n0 0.5 1 1 0 0 1 1 0 0 1 0 0 1 3')).toEqual(['#000000 0', '#ffffff 1']);
  });

  const stock = stockGradients();
  test.skipIf(stock.length === 0)('each stock gradient stays within 2/255 with at most 128 keys', () => {
    for (const [name, text] of stock) {
      const gradient = one(text, name);
      expect(gradient.keys.length, name).toBeLessThanOrEqual(128);
      expect(
        worst(gradient, (time) => ggrAt(text, time), 1000),
        name,
      ).toBeLessThan(2);
    }
  });
});

test('a colour table takes each way of writing a colour', () => {
  const table = '0 #ff0000 1 green\n1 240-1-1 2 128\n2 0/0/100/0 4 gray100 L';
  expect(keysOf(table).join()).toBe('#ff0000 0,#00ff00 0.25,#0000ff 0.25,#808080 0.5,#ffff00 0.5,#ffffff 1');
  expect(keysOf('0 red@50 1 red@50')).toEqual(['#ff000080 0', '#ff000080 1']);
  expect(apart(sampleGradient(one('# COLOR_MODEL = +HSV\n0 0 1 1 1 240 1 1'), 0.5), [0, 1, 0, 1])).toBeLessThan(2);
  expect(one('0 red ; wood\n1 blue ; lake', 'cover.cpt').keys[0]).toEqual({
    time: 0,
    color: '#ff0000',
    step: 'constant',
  });
});

test('CSS keeps the stops as they were written, and its blending space', () => {
  expect(keysOf('linear-gradient(red, lime 25% 50%, blue)').join()).toBe(
    '#ff0000 0,#00ff00 0.25,#00ff00 0.5,#0000ff 1',
  );
  expect(one('linear-gradient(in oklab, black, white)')).toMatchObject({ space: 'oklab', keys: { length: 2 } });
  expect(keysOf('linear-gradient(red 0px, lime 10px, blue 40px)')[1]).toBe('#00ff00 0.25');
  expect(sampleGradient(one('linear-gradient(black, 20%, white)'), 0.2)[0]).toBeCloseTo(0.5, 1.8);
});

test('white takes its neighbour’s hue where hues are blended', () => {
  const [r, g, b] = sampleGradient(one('linear-gradient(in oklch, #66a, white)'), 0.5);
  expect(Math.abs(oklch({ mode: 'rgb', r, g, b }).h - oklch('#66a').h)).toBeLessThan(3);
});

test('a stylesheet gives each gradient once, by name', () => {
  const sheet = `/* linear-gradient(red, blue) */ a { background: url(linear-gradient(x).png) }
    @media print { .dawn:hover { background: -webkit-linear-gradient(top, red, blue); background: linear-gradient(red, blue) } }
    #pair { background: radial-gradient(circle at 0 0, red, blue), linear-gradient(red, blue) }`;
  expect(
    importGradients(sheet + samples['sheet.css'])
      .map(({ name }) => name)
      .join(),
  ).toBe('dawn:hover,pair,pair 2,sea,sun');
});

test.each([
  [':root { --c: 255 0 0 }', 'rgb(var(--c) / 100%), blue'],
  [':root { --c: 255, 0, 0 !important; --h: 240 }', 'rgba(var(--c), 1), hsl(VAR(--h), 100%, 50%)'],
  [':root { --from: red; --stops: var(--from) 0%, var(--to, rgb(0, 0, 255)) }', 'to right, var(--stops)'],
  [':root { --way: to right; --a: var(--a, red) }', 'var(--way), var(--a), blue'],
  ['$hot: #f00 !default; @cold: blue;', '$hot, @cold'],
])('with %s, variables stand for any part of %s', (sheet, stops) =>
  expect(keysOf(`${sheet} a { top: linear-gradient(${stops}) }`)).toEqual(['#ff0000 0', '#0000ff 1']),
);

test('variables that are missing, loop or multiply are refused by name or by size', () => {
  const using = (sheet) => () => one(`${sheet}\na { top: linear-gradient(red, var(--v0)) }`);
  expect(using('')).toThrow('Line 2: "var(--v0)" isn’t a colour');
  expect(using('--v0: var(--v0);')).toThrow('Line 2: "var(--v0)" isn’t a colour');
  const multiplying = Array.from({ length: 15 }, (_, at) => `--v${at}: ${`var(--v${at + 1}) `.repeat(9)};`);
  expect(using(multiplying.join(''))).toThrow('Line 2: the file’s variables stand for too much text');
});

test.each([
  '#f00 #0f0 #00f',
  'ff0000\n00FF00\n0000ff',
  '["#ff0000", "#00ff00", "#0000ff"]',
  '# Mine\n0xff0000, 0x00ff00, 0x0000ff // rgb',
])('the list %j', (text) => expect(keysOf(text)).toEqual(['#ff0000 0', '#00ff00 0.5', '#0000ff 1']));

test.each(Object.entries(samples))('%s reads the same however it was saved', (name, text) => {
  const colors = (each) => importGradients(each, name).map(({ keys }) => keys);
  const saved = [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), `\n${text}\n\n`];
  for (const each of [...saved, text.replaceAll(' ', '\t'), text.toUpperCase()])
    expect(colors(each)).toEqual(colors(text));
  expect(importGradients(text, 'misnamed.cpt.txt').map(({ keys }) => keys)).toEqual(colors(text));
});

test('a name comes from the gradient, or else from its file', () => {
  const unnamed = samples['dusk.ggr'].replace(/Name.*\n/, '');
  expect([one(samples['dusk.ggr']), one(unnamed, 'C:\\art\\Закат.GGR'), one(unnamed)].map(({ name }) => name)).toEqual([
    '夕焼け',
    'Закат',
    'Gradient',
  ]);
});

test.each(
  [
    ['a.ggr', samples['dusk.ggr'].replace('0.75', 'x'), 'a.ggr, line 5: "x" isn’t a number'],
    ['a.ggr', samples['dusk.ggr'].replace('2 1\n', '9 1\n'), 'line 4: the blend type is 9'],
    ['a.ggr', samples['dusk.ggr'].replace('\n2\n', '\n3\n'), 'line 3: it promises "3" segments, and 2 follow'],
    ['a.cpt', '0 red 1 blue\n\n2 red 3 blue', 'line 3: this slice runs from 2 to 3'],
    ['a.cpt', '0 red 1 300/0/0', 'line 1: "300/0/0" isn’t a colour'],
    ['', 'a {\n b: linear-gradient(\n bleu,\n red) }', 'Line 3: "bleu" isn’t a colour'],
    ['', 'linear-gradient(red 10px, blue)', '"10px" depends on the size of a box'],
    ['', 'linear-gradient(red, blue', 'never closed'],
    ['', 'repeating-linear-gradient(red, blue 0.0001%)', 'repeats too often'],
    ['', '#ff0000\n#00ff0', 'Line 2: "#00ff0" isn’t a hex colour'],
    ['', '', 'no gradient was found'],
    ['', '#fff '.repeat(500_000), 'over 2 MB'],
    ['', 'linear-gradient(in hsl longer hue, red, 1%, blue);'.repeat(9000), 'too many curved blends'],
    ['', '#fff '.repeat(20_000), 'over 10000 stops'],
  ].map(([name, text, message]) => [message, name, text]),
)('refused: %s', (message, name, text) => {
  expect(() => importGradients(text, name)).toThrow(message);
});

test.each(Object.entries(samples))('%s, damaged at random, loads or is refused with its line', (name, text) => {
  const scraps = [
    ...'\n ,()#%-.;{}/@09e',
    '',
    '1e999',
    '-1',
    'NaN',
    '__proto__',
    'constructor',
    'rgb(',
    'var(--sea)',
    '/*',
  ];
  const damage = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...scraps));
  return holds(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 4 }), (damages) => {
      const damaged = damages.reduce((all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut), text);
      let gradients = [];
      try {
        gradients = importGradients(damaged, name);
      } catch ({ message }) {
        const line = Number(message.match(/^\w+\.\w+, line (\d+): ./)?.[1]);
        expect(line, message).toBeLessThanOrEqual(damaged.split('\n').length);
      }
      for (const gradient of gradients) expect(sampleGradient(gradient, 0.3).every(Number.isFinite)).toBe(true);
    }),
    500,
  );
});

const anyGradient = fc
  .record({
    name: fc.constantFrom('Sea', '1 } {\nΩ'),
    space: fc.constantFrom('srgb', 'linear', 'oklab'),
    keys: fc.array(
      fc.record({
        time: fc.nat(10).map((tenths) => tenths / 10),
        color: fc.uint8Array({ minLength: 3, maxLength: 4 }).map((bytes) => `#${Buffer.from(bytes).toString('hex')}`),
        step: fc.constantFrom('constant', 'linear', 'smooth'),
      }),
      { minLength: 1, maxLength: 6 },
    ),
  })
  .map((gradient) => gradientKind.parse(gradient));

test('what is exported has the gradient’s colours', () =>
  holds(
    fc.property(anyGradient, (gradient) => {
      expect(worst(gradient, (time) => ggrAt(toGgr(gradient), time), 20)).toBeLessThan(2);
      // Out and in again, each within 2.
      expect(worst(one(toCss(gradient)), (time) => sampleGradient(gradient, time))).toBeLessThan(4);
    }),
    50,
  ));

test('reversing mirrors the colours, whatever the steps', () =>
  holds(
    fc.property(anyGradient, (gradient) => {
      const mirrored = { ...gradient, keys: reversed(gradient.keys) };
      expect(worst(mirrored, (time) => sampleGradient(gradient, 1 - time))).toBeLessThan(0.01);
    }),
  ));

test('spacing evenly keeps hard edges and the stored order', () => {
  const keys = [0.9, 0.2, 0.2, 0.1].map((time) => ({ time, color: '#000000' }));
  expect(spacedEvenly(keys).map(({ time }) => time)).toEqual([1, 0.5, 0.5, 0]);
});
