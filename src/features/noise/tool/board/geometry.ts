export type Spot = readonly [x: number, y: number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const boxAt = ([x, y]: Spot, [width, height]: Spot): Box => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});
export const cornerOf = ({ left, top }: Box): Spot => [left, top];
export const sizeOf = ({ left, top, right, bottom }: Box): Spot => [right - left, bottom - top];
export const middleOf = ({ left, top, right, bottom }: Box): Spot => [(left + right) / 2, (top + bottom) / 2];
export const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const around = ([x, y]: Spot, reach = 0): Box => boxAt([x - reach, y - reach], [2 * reach, 2 * reach]);
export const shifted = (box: Box, [x, y]: Spot): Box => boxAt([box.left + x, box.top + y], sizeOf(box));

export const overlaps = (a: Box, b: Box) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
export const holds = (outer: Box, inner: Box) =>
  outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom;

/** The least box that holds these. Of none, it is a point at the origin. */
export function boundsOf(boxes: Iterable<Box>): Box {
  const [first = around([0, 0]), ...others] = boxes;
  return others.reduce(
    (a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    first,
  );
}

export const boxBetween = (a: Spot, b: Spot): Box => boundsOf([around(a), around(b)]);
