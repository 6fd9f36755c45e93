import { noiseKind } from 'midplay/noise';
import { expect, test } from 'vitest';
import { holds, overlaps } from '../../../../src/features/noise/tool/board/geometry';
import { layoutOf } from '../../../../src/features/noise/tool/board/layout';
import { tidy } from '../../../../src/features/noise/tool/board/tidy';

const tidied = (graph) => tidy(layoutOf(noiseKind.parse(graph), () => undefined));
const clashes = (boxes) => boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)));

test('a thicket of 1,000 nodes is laid out with no overlap, and with every wire running to the right', () => {
  const inputsOf = (at) =>
    [Math.floor(at * ((at * 0.618) % 1)), Math.max(at - 1 - (at % 7), 0)].map((from) => `n${from}`);
  const nodes = Array.from({ length: 1000 }, (_, at) => [
    `n${at}`,
    { position: [0, 0], ...(at > 0 ? { type: 'add', inputs: inputsOf(at) } : { type: 'perlin' }) },
  ]);
  const boxes = tidied({ nodes: Object.fromEntries(nodes) });
  const backwards = nodes.filter(([id, { inputs = [] }]) =>
    inputs.some((from) => boxes.get(from).right >= boxes.get(id).left),
  );
  expect([boxes.size, clashes([...boxes.values()]), backwards]).toEqual([1000, [], []]);
});

test('frames keep what they hold, within one another and when they feed one another in a ring', () => {
  const node = (x, input) => ({ type: 'abs', inputs: [input], position: [x, 100] });
  const frame = (x, width, top = 0) => ({ title: '', position: [x, top], size: [width, 300 - 2 * top] });
  const boxes = tidied({
    nodes: { a: node(50, null), b: node(1050, 'a'), c: node(350, 'b'), free: node(2000, 'c') },
    frames: { outer: frame(0, 600), inner: frame(300, 250, 20), other: frame(1000, 300), empty: frame(3000, 200) },
  });
  const heldBy = (id) =>
    [...boxes]
      .filter(([, box]) => holds(boxes.get(`frame:${id}`), box))
      .map(([part]) => part)
      .sort();
  expect(['outer', 'inner', 'other', 'empty'].map(heldBy)).toEqual([
    ['a', 'c', 'frame:inner', 'frame:outer'],
    ['c', 'frame:inner'],
    ['b', 'frame:other'],
    ['frame:empty'],
  ]);
  expect(clashes(['frame:outer', 'frame:other', 'frame:empty', 'free'].map((part) => boxes.get(part)))).toEqual([]);
});
