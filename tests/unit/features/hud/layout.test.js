import '../../../support/node-navigator.js';
import { layoutHud } from 'midplay/hud';
import { expect, test } from 'vitest';
import { onScene, px } from '../../../support/hud.js';

function boxes(elements, [width, height], { scene = {}, ...screen } = {}) {
  const rects = layoutHud({ scenes: { main: scene }, elements: onScene(elements) }, { width, height, ...screen });
  const rounded = (rect) => Object.values(rect).map((number) => Number(number.toFixed(6)) + 0);
  return Object.fromEntries(Object.entries(rects).map(([id, rect]) => [id, rounded(rect)]));
}
const box = (element, ...rest) => boxes({ element }, ...rest).element;
const square = { size: px(60, 60), offset: px(20, 20) };

test.each([
  ['top-left', 20, 20],
  ['top', 950, 20],
  ['top-right', 1840, 20],
  ['left', 20, 530],
  ['center', 950, 530],
  ['right', 1840, 530],
  ['bottom-left', 20, 1000],
  ['bottom', 950, 1000],
  ['bottom-right', 1840, 1000],
])('the anchor %s', (anchor, x, y) => {
  expect(box({ ...square, anchor }, [1920, 1080])).toEqual([x, y, 60, 60]);
});

test('a margin of 20 px is still 20 px on a screen twice as wide', () => {
  expect(box({ ...square, anchor: 'bottom-right' }, [3840, 1080])).toEqual([3760, 1000, 60, 60]);
});

test('a square stays square on an ultrawide, unless it stretches with the screen', () => {
  expect(box(square, [3440, 1440]).slice(2)).toEqual([80, 80]);
  expect(box({ ...square, keepShape: false }, [3440, 1440]).slice(2)).toEqual([107.5, 80]);
});

test('a floor keeps it readable on a phone, and the player can scale it', () => {
  expect(box(square, [390, 844])).toEqual([10, 10, 30, 30]);
  expect(box(square, [390, 844], { scale: 1.5 })).toEqual([15, 15, 45, 45]);
  expect(box(square, [480, 844], { scene: { minScale: 0 } })).toEqual([5, 5, 15, 15]);
});

test('another reference resolution', () => {
  expect(box({ size: [0.1, 0.1] }, [1600, 1600], { scene: { reference: [800, 600] } })).toEqual([0, 0, 160, 120]);
});

test('a widest aspect keeps the HUD to the middle', () => {
  const scene = { widestAspect: 3440 / 1440 };
  expect(box({}, [5120, 1440], { scene })[0]).toBe(840);
  expect(box({ stretch: 'screen' }, [5120, 1440], { scene })).toEqual([0, 0, 5120, 1440]);
});

test('an inset moves elements in, even those on a backdrop that goes under it', () => {
  const elements = { square, backdrop: { stretch: 'screen' }, child: { ...square, parent: 'backdrop' } };
  expect(boxes(elements, [1920, 1080], { insets: { left: 47 } })).toEqual({
    square: [67, 20, 60, 60],
    backdrop: [0, 0, 1920, 1080],
    child: [67, 20, 60, 60],
  });
});

test('stretching keeps both margins', () => {
  const strip = { ...square, anchor: 'bottom', farOffset: px(100, 40) };
  expect(box({ ...strip, stretch: 'x' }, [3840, 1080])).toEqual([20, 1000, 3720, 60]);
  expect(box({ ...strip, stretch: 'both' }, [3840, 1080])).toEqual([20, 20, 3720, 1020]);
});

test('a row shares its spare room, and a hidden child takes none', () => {
  const child = { parent: 'row', size: px(100, 40) };
  const elements = {
    row: { type: 'group', flow: 'row', size: px(500, 100), padding: 10, gap: 20 },
    first: child,
    hidden: { ...child, visible: false },
    wide: { ...child, stretch: 'x', anchor: 'center' },
    last: { ...child, anchor: 'bottom' },
  };
  expect(boxes(elements, [1920, 1080])).toMatchObject({
    first: [10, 10, 100, 40],
    hidden: [130, 10, 100, 40],
    wide: [130, 30, 240, 40],
    last: [390, 50, 100, 40],
  });
});

test('a column can be centred', () => {
  const column = { flow: 'column', justify: 'center', size: px(100, 300), gap: 20 };
  const child = { parent: 'column', size: px(100, 40) };
  const { a, b } = boxes({ column, a: child, b: child }, [1920, 1080]);
  expect([a[1], b[1]]).toEqual([100, 160]);
});

test('an orphan stands on the screen, and a cycle or a bad size is named', () => {
  expect(box({ ...square, parent: 'gone' }, [1920, 1080])).toEqual([20, 20, 60, 60]);
  expect(() => boxes({ a: { parent: 'b' }, b: { parent: 'a' } }, [1, 1])).toThrow('hudElements.a: it would be inside');
  expect(() => box({ size: [-1, 1] }, [1, 1])).toThrow('hudElements.element.size[0] is -1');
});

test('a line that hugs is as long as the children that show, and grows away from its anchor', () => {
  const line = { type: 'group', hugs: true, gap: 10, size: px(300, 999) };
  const rects = boxes(
    {
      card: { ...line, flow: 'column', padding: 20, anchor: 'bottom-left' },
      hidden: { parent: 'card', size: px(100, 500), visible: false },
      inner: { ...line, parent: 'card', flow: 'column' },
      a: { parent: 'inner', size: px(100, 50) },
      stretchy: { parent: 'card', size: px(100, 70), stretch: 'y' },
    },
    [1920, 1080],
  );
  expect([rects.card, rects.inner, rects.stretchy]).toEqual([
    [0, 910, 300, 170],
    [20, 930, 300, 50],
    [20, 990, 100, 70],
  ]);
});
