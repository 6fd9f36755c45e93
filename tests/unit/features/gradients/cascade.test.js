import { hsl, lch, oklch } from 'culori';
import { importGradients, sampleGradient } from 'midplay/gradients';
import { describe, expect, test } from 'vitest';

const read = (text) => importGradients(text).map(({ name, keys }) => `${name}: ${keys.map(({ color }) => color)}`);
const paint = 'background: linear-gradient(var(--from), var(--to));';
const fire = '--from: red; --to: yellow;';
const ice = '--from: blue; --to: white;';

test.each([
  `.fire { ${fire} ${paint} } .ice { ${ice} ${paint} }`,
  `.fire, .ice { ${paint} } .fire { ${fire} } .ice { ${ice} }`,
  `.card { ${paint} } .fire { ${fire} } .ice { ${ice} }`,
  `:root { ${ice} } .fire { ${paint} ${fire} } .ice { ${paint} }`,
])('each rule has its own variables in %s', (sheet) =>
  expect(read(sheet)).toEqual(['fire: #ff0000,#ffff00', 'ice: #0000ff,#ffffff']),
);

test('a gradient on a line of its own needs no semicolon before a declaration', () =>
  expect(
    importGradients('linear-gradient(red, blue)\nbackground: linear-gradient(lime, black)').map(
      ({ keys }) => keys[0].color,
    ),
  ).toEqual(['#ff0000', '#00ff00']));

test('a class that is added to another gives a gradient of its own', () =>
  expect(read(`.bar { ${ice} ${paint} &.low { ${fire} } }`)).toEqual([
    'bar: #0000ff,#ffffff',
    'bar.low: #ff0000,#ffff00',
  ]));

test.each([
  'html { --c: red } .other { --c: blue }',
  '* { --c: red } :root { --c: blue }',
  '.page { --c: red } :root { --c: blue }',
  '.page .a { --c: red } .a { --c: blue }',
  '.a { --c: red !important } .page .a { --c: blue }',
  '.a { --c: red } @layer late { .page .a { --c: blue } }',
  '.a { --c: red } .a:hover .b { --c: blue } @supports not (top: 0) { .a { --c: blue } }',
  ':root { --c: red } @media print { :root { --c: blue } }',
  ':root { --c: blue } .a { --stops: initial; --c: var(--stops, red) }',
  ':root { --c: var(--d); --d: red } .a { --d: blue }',
  '@property --c { inherits: false; initial-value: red } :root { --c: blue }',
  '@property --c { inherits: true; initial-value: red } :root { --c: blue } .a { --c: initial }',
])('the cascade gives red in %s', (sheet) =>
  expect(read(`${sheet} .page .a { top: linear-gradient(var(--c), lime) }`)).toEqual(['page .a: #ff0000,#00ff00']),
);

describe.each([
  [
    'as Tailwind 3 does',
    `*, ::before { --from-at: ; --to-at: ; } ::backdrop { --from-at: ; }
    .ramp { background-image: linear-gradient(to right, var(--stops)) }`,
    (name) =>
      `.from-${name} { --from: ${name} var(--from-at); --to: #0000 var(--to-at); --stops: var(--from), var(--to) }`,
    (name) => `.to-${name} { --to: ${name} var(--to-at) }`,
  ],
  [
    'as Tailwind 4 does',
    `@property --from { syntax: "<color>"; inherits: false; initial-value: #0000 } * { --via: initial; --stops: initial }
    .ramp { --way: 0; @supports (top: linear-gradient(in lab, red, red)) { --way: to right in srgb } top: linear-gradient(var(--stops)) }`,
    (name) => `.from-${name} { --from: ${name}; --stops: var(--via, var(--way), var(--from), var(--to)) }`,
    (name) => `.to-${name} { --to: ${name}; --stops: var(--via, var(--way), var(--from), var(--to)) }`,
  ],
])('classes that share out a gradient %s', (_, base, from, to) => {
  const several = [base, from('red'), from('lime'), to('blue'), to('white')].join('\n');

  test('go together when there is one way, whatever a hover does', () =>
    expect(read(base + from('red') + to('blue') + to('white').replace(' {', ':hover {'))).toEqual([
      'ramp: #ff0000,#0000ff',
    ]));

  test('go together when a minifier has split their rules', () =>
    expect(
      read(`.ramp { --way: 0 } ${base} ${from('lime').replace('lime {', 'red {')} ${from('red')} ${to('blue')}`),
    ).toEqual(['ramp: #ff0000,#0000ff']));

  test('go together as the HTML has them', () =>
    expect(read(`${several}\n<p class="ramp from-lime to-blue"></p><p class="to-white ramp from-red"></p>`)).toEqual([
      'ramp from-lime to-blue: #00ff00,#0000ff',
      'to-white ramp from-red: #ff0000,#ffffff',
    ]));

  test('are not guessed at when there are many ways', () =>
    expect(() => read(several)).toThrow('could go together in many ways. Add the HTML'));
});

describe.each([
  ['oklch', oklch],
  ['lch', lch],
  ['hsl', hsl],
  ['hwb', hsl],
])('in %s', (space, convert) => {
  const greys = ['gray', 'hsl(120 0% 50%)', 'hwb(120 50% 50%)', 'lab(50 0 0)', 'lch(50 0 120)', 'oklab(0.6 0 0)'];
  greys.push('oklch(0.6 0 120)', 'color(display-p3 0.5 0.5 0.5)', 'color(xyz-d50 0.19286 0.2 0.16502)', 'oklab(1 0 0)');
  const hueHalfway = (grey) => {
    const [r, g, b] = sampleGradient(importGradients(`linear-gradient(in ${space}, ${grey}, #66a)`)[0], 0.5);
    return Math.abs(convert({ mode: 'rgb', r, g, b }).h - convert('#66a').h);
  };

  test('a grey in any other notation takes its neighbour’s hue, as one with `none` does', () => {
    const others = greys.filter((grey) => !grey.startsWith(space));
    expect([...others, 'oklch(0.6 0.02 none)'].filter((grey) => !(hueHalfway(grey) < 4))).toEqual([]);
  });

  test('a hue that is written in the blend’s own notation counts', () =>
    expect(hueHalfway(greys.find((grey) => grey.startsWith(space)))).toBeGreaterThan(30));
});
