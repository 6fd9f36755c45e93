import '../../../support/node-navigator.js';
import fc from 'fast-check';
import { importHud, layoutHud } from 'midplay/hud';
import { expect, test } from 'vitest';
import { holds } from '../../../support/property.js';

const part = (fields) => ({
  name: 'Part',
  texturePath: 'UI\\part.dds',
  alignType: 0,
  offsetResolutionFactor: { x: 0, y: 0 },
  sizeResolutionFactor: { x: 0.1, y: 0.1 },
  ...fields,
});
const file = (...parts) => JSON.stringify({ name: 'Scene', elements: parts.map(part) }, null, 1);
const read = (...parts) => {
  const { elements, warnings } = importHud(file(...parts));
  // From the front, as the file lists them.
  return { elements: Object.values(elements).sort((a, b) => b.order - a.order), warnings };
};

test('every element lands where the format puts it, at any resolution', () => {
  const factor = (min) => fc.double({ min, max: 1, noNaN: true });
  const side = fc.integer({ min: 200, max: 8000 });
  const inputs = fc.tuple(fc.nat(9), factor(-1), factor(-1), factor(-1), factor(-1), side, side);
  holds(
    fc.property(inputs, ([alignType, fx, fy, fw, fh, W, H]) => {
      const text = file({
        alignType,
        offsetResolutionFactor: { x: fx, y: fy },
        sizeResolutionFactor: { x: fw, y: fh },
      });
      const [rect] = Object.values(layoutHud(importHud(text), { width: W, height: H }));
      const [ox, oy, w, h] = [fx * W, fy * H, fw * W, fh * H];
      const left = { l: ox, c: W / 2 + ox, r: W - ox }['lcrclrlcr'[alignType]];
      const bottom = { b: H - oy, c: H / 2 - oy, t: oy }['bbbcccttt'[alignType]];
      const expected =
        alignType === 9
          ? [0, -oy, W, H]
          : [Math.min(left, left + w), Math.min(bottom - h, bottom), Math.abs(w), Math.abs(h)];
      for (const [index, number] of Object.values(rect).entries()) expect(number).toBeCloseTo(expected[index], 6);
    }),
  );
});

test('the first element of a file is drawn on top', () => {
  const { elements } = importHud(file({ name: 'Play' }, { name: 'Logo' }, { name: 'Backdrop', alignType: 9 }));
  const backToFront = Object.values(elements).sort((a, b) => a.order - b.order);
  expect(backToFront.map(({ name }) => name)).toEqual(['Backdrop', 'Logo', 'Play']);
});

test('a caption is its text alone, on a line that is counted upwards and centred on its left', () => {
  const factor = (min) => fc.double({ min, max: 1, noNaN: true });
  const side = fc.integer({ min: 200, max: 8000 });
  const inputs = fc.tuple(fc.nat(8), factor(-1), factor(-1), factor(0), factor(0), side, side);
  holds(
    fc.property(inputs, ([alignType, fx, fy, fw, fh, W, H]) => {
      const factors = { offsetResolutionFactor: { x: fx, y: fy }, sizeResolutionFactor: { x: fw, y: fh } };
      const imported = importHud(file({ alignType, hasText: true, text: 'Gold', ...factors }));
      const [{ x, y, width, height }] = Object.values(layoutHud(imported, { width: W, height: H }));
      const left = { l: fx * W, c: W / 2 + fx * W, r: W - fx * W }['lcrclrlcr'[alignType]];
      const bottom = { b: H - fy * H, c: H / 2 - fy * H, t: fy * H }['bbbcccttt'[alignType]];
      expect([x + width / 2, y, height]).toEqual([left, H - bottom, fh * H].map((each) => expect.closeTo(each, 6)));
      const [{ type, text, texture, font }] = Object.values(imported.elements);
      expect([type, text, texture, font.align]).toEqual(['text', 'Gold', undefined, 'center']);
    }),
  );
});

test('a caption that is a button stays one, with its text', () => {
  const { elements } = read({ button: true, hasText: true, text: 'Play' });
  expect(elements).toMatchObject([{ type: 'button', text: 'Play', texture: 'UI\\part.dds', anchor: 'bottom-left' }]);
});

test('buttons, bars, text and the minimap keep their meaning', () => {
  const { elements } = read(
    {
      button: true,
      eventName: 'Go',
      secondaryTexturePath: 'UI/hover.dds',
      text: '{Go}',
      textColour: { r: 1, g: 0.5, b: 0, a: 1 },
    },
    { type: 5, progressionDirection: 4 },
    { progressionDirection: 10, hideAtStart: true, text: 'Unused', hasText: false },
    { type: 1 },
    { type: 3, texturePath: 'me.dds' },
  );
  expect(elements).toMatchObject([
    {
      type: 'button',
      actions: [{ do: 'emit', event: 'Go' }],
      hoverLook: { texture: 'UI/hover.dds' },
      text: '{{Go}',
      font: { color: '#ff8000ff' },
    },
    { type: 'bar', value: 'health', direction: 'up' },
    { type: 'bar', direction: 'counterclockwise', visible: false, text: '' },
    { type: 'minimap', map: { markers: { player: { icon: 'me.dds' } } } },
    { visible: false },
  ]);
});

test('repeated names lose nothing', () => {
  expect(read({}, {}, { name: 'Part 2' }).elements.map(({ name }) => name)).toEqual(['Part', 'Part 2', 'Part 3']);
  const { scenes, elements } = importHud(`[${file({})},${file({})}]`);
  expect(
    Object.values(elements)
      .map(({ scene }) => scenes[scene].name)
      .sort(),
  ).toEqual(['Scene', 'Scene 2']);
});

test('what has no equivalent is imported and listed', () => {
  const { elements, warnings } = read({ progressionDirection: 6 }, { type: 11 }, { wobble: 1 }, {});
  expect(elements).toHaveLength(4);
  expect(warnings).toEqual([
    expect.stringMatching(/^Scene\/Part: progressionDirection 6/),
    expect.stringMatching(/^Scene\/Part 2: type 11/),
    expect.stringMatching(/^Scene\/Part 3: .*wobble/),
  ]);
});

test('an empty scene saved as null and a mirrored element don’t refuse the file', () => {
  const mirrored = file({ sizeResolutionFactor: { x: -0.1, y: 0.1 } });
  const { scenes, warnings } = importHud(`[{"name":"Empty","elements":null},${mirrored}]`);
  expect([Object.keys(scenes).length, warnings]).toEqual([2, [expect.stringContaining('isn’t mirrored')]]);
});

test('a byte-order mark and CRLF make no difference, and faults are named', () => {
  expect(Object.keys(importHud(`\uFEFF${file({}).replaceAll('\n', '\r\n')}`).elements)).toHaveLength(1);
  expect(() => importHud('[\n{"name": }]')).toThrow('line 2');
  expect(() => importHud('{"name":"A"}')).toThrow('elements is missing');
  expect(() => read({}, { alignType: 12 })).toThrow('elements[1].alignType is 12');
  expect(() => read(...Array(2001).fill({}))).toThrow('more than 2000');
});
