import { interpolateWithPremultipliedAlpha, rgb } from 'culori';
import fc from 'fast-check';
import { gradientKind, sampleGradient } from 'midplay/gradients';
import { expect, test } from 'vitest';
import { holds } from '../../../support/property.js';

const key = (time, color, step) => ({ time, color, step });
const bytes = (gradient, time) => sampleGradient(gradient, time).map((channel) => Math.round(channel * 255));
const hex = (channels) => `#${Buffer.from(channels).toString('hex')}`;

test.each([
  ['srgb', 128],
  ['linear', 188],
  ['oklab', 99],
])('the middle of black to white in %s is %i', (space, grey) => {
  expect(bytes({ space, keys: [key(0, '#000000'), key(1, '#ffffff')] }, 0.5)).toEqual([grey, grey, grey, 255]);
});

test('blending agrees with culori in every space', () => {
  const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.integer({ min: 1, max: 255 })).map(hex);
  const spaces = fc.constantFrom(['srgb', 'rgb'], ['linear', 'lrgb'], ['oklab', 'oklab']);
  return holds(
    // At exactly 0 and 1, culori divides a key by its alpha without having multiplied it.
    fc.property(color, color, fc.integer({ min: 1, max: 99 }), spaces, (from, to, percent, [space, mode]) => {
      const { r, g, b, alpha = 1 } = rgb(interpolateWithPremultipliedAlpha([from, to], mode)(percent / 100));
      const sampled = sampleGradient({ space, keys: [key(0, from), key(1, to)] }, percent / 100);
      [r, g, b, alpha].forEach((channel, index) => {
        expect(sampled[index]).toBeCloseTo(Math.min(Math.max(channel, 0), 1), 3);
      });
    }),
  );
});

test('a transparent key lends no colour', () => {
  expect(bytes({ keys: [key(0, '#ff8000'), key(1, '#00000000')] }, 0.75)).toEqual([255, 128, 0, 64]);
});

test('a key sets the step to the next one', () => {
  const red = (step) => bytes({ keys: [key(0, '#000000', step), key(1, '#ff0000', 'constant')] }, 0.25)[0];
  expect(['constant', 'linear', 'smooth'].map(red)).toEqual([0, 64, 40]);
});

test('keys may be stored in any order, and two at one time make a hard edge', () => {
  const keys = [key(0.9, '#0000ff'), key(0.5, '#ff0000'), key(0.1, '#ff0000'), key(0.5, '#0000ff')];
  const at = (time) => hex(bytes({ keys }, time).slice(0, 3));
  expect([-1, 0.499, 0.5, 2].map(at)).toEqual(['#ff0000', '#ff0000', '#0000ff', '#0000ff']);
});

test('a gradient gets its defaults, and a bad one is refused by path', () => {
  expect(gradientKind.parse({ keys: [key(0, '#001133')] })).toEqual({
    name: 'Gradient',
    space: 'srgb',
    keys: [key(0, '#001133', 'linear')],
  });
  expect(() => gradientKind.parse({ keys: [] })).toThrow('gradients.keys');
  expect(() => gradientKind.parse({ keys: [key(2, '#001133')] })).toThrow('keys[0].time');
  expect(() => gradientKind.parse({ keys: [key(0, 'red')] })).toThrow('keys[0].color');
});
