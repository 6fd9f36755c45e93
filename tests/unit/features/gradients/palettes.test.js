import fc from 'fast-check';
import { importGradients, sampleGradient } from 'midplay/gradients';
import { describe, expect, test } from 'vitest';
import { apart, aseOf } from '../../../support/gradients.js';
import { holds } from '../../../support/property.js';

const spell = ({ name, keys }) => `${name}: ${keys.map(({ time, color }) => `${color} ${time}`).join()}`;
const read = (...given) => importGradients(...given).map(spell);
const offAt = (text, time, color) => apart(sampleGradient(importGradients(text)[0], time), color);

const samples = {
  'trio.gpl': 'GIMP Palette\nName: Été\nColumns: 3\n# Warm\n255   0   0\tRed 1\n  0 255   0\n  0   0 255\tBlue\n',
  'art.svg': `<?xml version="1.0"?>\n<svg xmlns:xlink="x">\n<style>.a{stop-color:red} #dusk stop.b{stop-color:blue} .b{stop-color:lime}</style>
    <linearGradient id="linearGradient12" xlink:href="#night" x1="3"/>
    <radialGradient id="night" href="#dusk"/>
    <linearGradient id="dusk" inkscape:label="Dusk &amp; dawn">
    <stop offset="20%" class="a" stop-color="white"/>\n<stop offset=".5" class="b"/>
    <stop offset="0.4" class="b" style="stop-color:#fff icc-color(x, 1);stop-opacity:0.5"/></linearGradient></svg>`,
  'ramp.tres': `[gd_resource type="GradientTexture1D" load_steps=2 format=3]\n\n[sub_resource type="Gradient" id="Gradient_a"]
offsets = PackedFloat32Array(1, 0.25)\ncolors = PackedColorArray(0, 0, 1, 1, 1, 0, 0, 1)\n\n[resource]\ngradient = SubResource("Gradient_a")\n`,
  'link.txt': 'https://coolors.co/palette/ff0000-00ff00-0000ff?ref=x\n',
};

describe('palettes', () => {
  test('a .gpl file is blended, or comes in as steps', () => {
    expect(read(samples['trio.gpl'])).toEqual(['Été: #ff0000 0,#00ff00 0.5,#0000ff 1']);
    const [steps] = importGradients(samples['trio.gpl'], '', { palette: 'steps' });
    expect([0.3, 0.4, 0.7].map((time) => sampleGradient(steps, time).indexOf(1))).toEqual([0, 1, 2]);
    expect(() => importGradients('#fff', '', { palette: 'step' })).toThrow('use "blended" or "steps"');
  });

  test.each([
    [
      'GIMP Palette\n#Palette Name: Duo\n#Colors: 2\n0\t0\t0\t000000\n255\t255\t255\tffffff',
      'Duo: #000000 0,#ffffff 1',
    ],
    ['GIMP Palette\nChannels: RGBA\n#\n255 0 0 128 Untitled\n255 0 0 255 Untitled', 'Gradient: #ff000080 0,#ff0000 1'],
    [samples['link.txt'], 'Coolors: #ff0000 0,#00ff00 0.5,#0000ff 1'],
    [
      '<svg><linearGradient id="jsx"><stop stopColor="red" stopOpacity=".2"/><stop offset="1" stopColor="blue" stopOpacity=".2"/></linearGradient></svg>',
      'jsx: #ff000033 0,#0000ff33 1',
    ],
    ['coolors.co/FF0000-0000FF', 'Coolors: #ff0000 0,#0000ff 1'],
    ['#Palette\n#Sunset\n#ff0000\n#0000ff', 'Gradient: #ff0000 0,#0000ff 1'],
  ])('%j', (text, expected) => expect(read(text)).toEqual([expected]));

  test('an .ase file gives its loose swatches and each group, in every model', () => {
    const inks = [
      ['Sky', 'CMYK', 1, 0, 0, 0.5],
      ['Solarized red', 'LAB', 0.5, 65, 45],
    ];
    const bytes = aseOf([['Red', 'RGB', 1, 0, 0], '印刷', ...inks, null, 'Empty', null, ['Grey', 'Gray', 0.2]]);
    const expected = ['set: #ff0000 0,#333333 1', '印刷: #008080 0,#dc322f 1'];
    expect(read(bytes, 'set.ase')).toEqual(expected);
    expect(read(new Uint8Array(bytes).buffer, 'set.ase')).toEqual(expected);
    for (let length = 4; length < bytes.length; length++)
      expect(() => read(bytes.subarray(0, length), 'set.ase')).toThrow('set.ase: the file is cut short');
  });
});

describe('SVG', () => {
  test('stops come by links, styles and classes, and a numbered copy is left out', () => {
    const keys = '#ff0000 0,#ff0000 0.2,#0000ff 0.5,#ffffff80 0.5,#ffffff80 1';
    expect(read(samples['art.svg'])).toEqual([`night: ${keys}`, `Dusk & dawn: ${keys}`]);
  });

  const svg = (attributes, first) =>
    `<svg color="red"><linearGradient ${attributes}><stop ${first}/><stop offset="1"/></linearGradient></svg>`;
  test('colours blend without premultiplying, and in linear light if it says so', () => {
    expect(offAt(svg('', 'stop-color="currentColor" stop-opacity="0"'), 0.5, [0.5, 0, 0, 0.5])).toBeLessThan(2);
    expect(offAt(svg('color-interpolation="linearRGB"', 'stop-color="red"'), 0.5, [0.735, 0, 0, 1])).toBeLessThan(2);
  });
});

describe('Godot', () => {
  const resource = (lines) => `[gd_resource type="Gradient" format=2]\n\n[resource]\n${lines}`;
  test.each([
    [samples['ramp.tres'], 'Gradient: #ff0000 0,#ff0000 0.25,#0000ff 1'],
    [resource(''), 'Gradient: #000000 0,#ffffff 1'],
    [
      resource('resource_name = "A \\"hot\\" one"\ncolors = PoolColorArray( 1, 0, 0, 1, 0, 0, 1, 1 )'),
      'A "hot" one: #ff0000 0,#0000ff 1',
    ],
    [
      resource('interpolation_mode = 1\noffsets = PoolRealArray( 0, 0.5 )'),
      'Gradient: #000000 0,#ffffff 0.5,#ffffff 1',
    ],
    [resource('note = "\ncolors = PoolColorArray( 1 )\n"'), 'Gradient: #000000 0,#ffffff 1'],
  ])('%j', (text, expected) => expect(read(text)).toEqual([expected]));

  test.each([
    ['interpolation_mode = 2', 0.25, 0.203],
    ['interpolation_color_space = 1', 0.5, 0.735],
    ['interpolation_color_space = 2', 0.5, 0.389],
    ['colors = PackedColorArray(0, 0, 0, 1, 2, 2, 2, 1)', 0.25, 0.5],
  ])('%s', (line, time, grey) => expect(offAt(resource(line), time, [grey, grey, grey, 1])).toBeLessThan(2));
});

describe('GMT', () => {
  test.each([
    ['HSV', '0 0 1 1 1 240 1 1', [0.5, 0, 0.5, 1]],
    ['HSV', '0 0-1-1 1 240-1-1', [0.5, 0, 0.5, 1]],
    ['+HSV', '0 255/0/0 1 0/0/255', [0, 1, 0, 1]],
    ['hsv', '0 red 1 blue', [0, 1, 0, 1]],
    ['CMYK', '0 50/0/20/30 1 50/0/20/30', [0.35, 0.7, 0.56, 1]],
    ['RGB', '0 darkorange3 1 DarkOrange3', [205 / 255, 102 / 255, 0, 1]],
    ['RGB', '0 - 1 -', [0, 0, 0, 0]],
  ])('under %s, the middle of %s', (model, slice, color) =>
    expect(offAt(`# COLOR_MODEL = ${model}\n${slice}`, 0.5, color)).toBeLessThan(2),
  );

  test('a hard hinge lies where the table’s range has its zero', () => {
    const hingeOf = (head) => importGradients(`${head}\n-1 black 0 blue\n0 green 1 white`)[0].keys[1].time;
    const heads = [
      '# HARD_HINGE\n# RANGE = -6000/2000',
      '# RANGE = 0/10\n# HINGE = 2',
      '# HARD_HINGE',
      '# RANGE = -3/1',
    ];
    expect(heads.map(hingeOf)).toEqual([0.75, 0.2, 0.5, 0.5]);
  });
});

test.each(
  [
    ['', '#ff0000\n#OOFFOO\n#0000ff', 'Line 2: "#OOFFOO" isn’t a hex colour'],
    ['', '#ff0000\n#ggffgg', 'Line 2: "#ggffgg" isn’t a hex colour'],
    ['a.gpl', 'GIMP Palette\n0 0 0\n0 256 0 Lime', 'a.gpl, line 3: "0 256 0 Lime" isn’t a colour'],
    ['a.gpl', 'GIMP Palette\nName: None', 'has no colours'],
    ['a.gpl', `GIMP Palette\n${'1 2 3\n'.repeat(20_000)}`, 'over 10000 stops'],
    ['a.svg', '<svg>\n<linearGradient id="a" href="#b"/></svg>', 'line 2: this takes its stops from "#b"'],
    ['a.svg', '<svg><linearGradient id="a" href="#a"/></svg>', 'from each other'],
    ['a.svg', '<g>'.repeat(600_000), 'nested over 100 deep'],
    ['a.tres', samples['ramp.tres'].replace('0.25', '0.25, 0'), 'line 5: 3 offsets need 12 numbers'],
    ['a.tres', '[gd_resource type="Theme"]\n[ext_resource type="Gradient" path="res://b.tres"]', 'is in res://b.tres'],
    ['', 'https://coolors.co/palettes/trending', 'lists no colours'],
    ['', 'coolors.co/gradient-maker/ff0000-0000ff?position=20,100', 'places its colours'],
    ['', 'https://lospec.com/palette-list/abcdef', 'download the palette as .gpl'],
    ['a.ase', aseOf([['Odd', 'HSB', 0, 0, 0]]), 'a.ase: the swatch "Odd" is in "HSB"'],
    ['a.ase', 'ASEF\0', 'Pass its bytes'],
    ['a.ase', new Uint8Array([9, 0, 0, 0, 0xe0, 0xa5]), 'an Aseprite sprite'],
    ['misnamed', '8BGR\0\x05', 'a Photoshop gradient (.grd), which can’t be read here. Export a picture'],
    ['a.ACO', new Uint8Array([0, 1, 0, 0]), 'a Photoshop swatch file (.aco)'],
    ['a.pal', 'JASC-PAL\n0100\n1\n0 0 0', 'a Paint Shop Pro or RIFF palette'],
    [
      'a.ase',
      new Uint8Array(3e6)
        .fill(32)
        .with(0, 0)
        .map((byte, at) => 'ASEF'.charCodeAt(at) || byte),
      'over 2 MB',
    ],
  ].map(([name, content, message]) => [message, name, content]),
)('refused: %s', (message, name, content) => expect(() => importGradients(content, name)).toThrow(message));

test.each(Object.entries(samples))('%s reads the same as bytes, and however it was saved', (name, text) => {
  for (const saved of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), `\n${text}\n\n`])
    expect(read(new TextEncoder().encode(saved), name)).toEqual(read(text, name));
});

test.each(Object.entries(samples))('%s, damaged at random, loads or is refused with its name', (name, text) => {
  const damage = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...'\n ,()#"<>/=[{-9', '', '1e999'));
  return holds(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) => {
      const damaged = damages.reduce((all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut), text);
      try {
        importGradients(damaged, name);
      } catch ({ message }) {
        expect(message).toMatch(/^\w+\.\w+, line \d+: ./);
      }
    }),
    300,
  );
});
