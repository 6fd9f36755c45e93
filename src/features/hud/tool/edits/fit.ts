import type { HudElement } from '../../kind';
import { anchorPoint, type Pair, type Rect, rectOf, type Span, spanOf, stretches } from '../../layout/placement';

export const axes = [0, 1] as const;
export const pairOf = (each: (axis: 0 | 1) => number): Pair => [each(0), each(1)];

/** Pixels as a factor, with no more digits than a file needs. */
export const toFactor = (pixels: number, unit: number) => Number((pixels / unit).toFixed(7)) + 0;

/** The numbers that put an element at `rect` inside `outer`: the inverse of the layout. Unchanged ones are left out. */
export function fit(element: HudElement, rect: Rect, outer: Rect, unit: Pair) {
  if (element.stretch === 'screen') return {};
  const near = (axis: 0 | 1) => spanOf(rect, axis).start - spanOf(outer, axis).start;
  const spare = (axis: 0 | 1) => spanOf(outer, axis).length - spanOf(rect, axis).length;
  function offset(axis: 0 | 1) {
    const anchor = stretches(element, axis) ? 0 : anchorPoint(element.anchor)[axis];
    return (near(axis) - anchor * spare(axis)) * (anchor === 1 ? -1 : 1);
  }

  const fields: { offset?: Pair; farOffset?: Pair; size?: Pair } = {};
  function write(field: keyof typeof fields, pixels: (axis: 0 | 1) => number | false) {
    const next = pairOf((axis) => {
      const wanted = pixels(axis);
      const own = element[field][axis];
      return wanted === false || Math.abs(wanted - own * unit[axis]) < 1e-4 ? own : toFactor(wanted, unit[axis]);
    });
    if (axes.some((axis) => next[axis] !== element[field][axis])) fields[field] = next;
  }
  write('offset', offset);
  write('farOffset', (axis) => stretches(element, axis) && spare(axis) - near(axis));
  write('size', (axis) => !stretches(element, axis) && spanOf(rect, axis).length);
  return fields;
}

export const shifted = ({ x, y, width, height }: Rect, by: Pair): Rect => ({
  x: x + by[0],
  y: y + by[1],
  width,
  height,
});

export function enclosing(rects: readonly Rect[]): Rect {
  const span = (axis: 0 | 1): Span => {
    const spans = rects.map((rect) => spanOf(rect, axis));
    const start = Math.min(...spans.map(({ start }) => start));
    return { start, length: Math.max(...spans.map((each) => each.start + each.length)) - start };
  };
  return rectOf(span(0), span(1));
}

/** To within half a pixel. */
export const encloses = (outer: Rect, inner: Rect) =>
  inner.x > outer.x - 0.5 &&
  inner.y > outer.y - 0.5 &&
  inner.x + inner.width < outer.x + outer.width + 0.5 &&
  inner.y + inner.height < outer.y + outer.height + 0.5;
