import { type Box, overlaps, type Spot, shifted, sizeOf } from './geometry';
import { type Curve, heightOfWire } from './wires';

/** A wire between two blocks, with how far below the top of each it meets that. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly outlet: number;
  readonly inlet: number;
}

export const gap: Spot = [56, 20];
/** Between a block and a wire that passes it. */
const clearance = 12;
/** A thicket has no gaps to find. */
const mostPassing = 16;

/**
 * Slides blocks up or down off the wires that pass their column, which would seem to end at them. Dagre leaves room for
 * wires that bend round blocks, and ours are single curves.
 */
export function uncoverWires(boxes: Map<string, Box>, links: readonly Link[]): void {
  const columns = new Map<number, [string, Box][]>();
  for (const [id, box] of boxes) {
    const middle = Math.round((box.left + box.right) / 8);
    columns.set(middle, [...(columns.get(middle) ?? []), [id, box]]);
  }
  const curves = links.flatMap(({ from, to, outlet, inlet }): Curve[] => {
    const source = boxes.get(from);
    const target = boxes.get(to);
    return source && target
      ? [{ start: [source.right, source.top + outlet], end: [target.left, target.top + inlet] }]
      : [];
  });

  for (const [middle, column] of columns) {
    const passing = curves.filter(({ start, end }) => start[0] < 4 * middle && 4 * middle < end[0]);
    if (passing.length === 0 || passing.length > mostPassing) continue;
    let floor = Number.NEGATIVE_INFINITY;
    for (const [id, box] of column.sort(([, a], [, b]) => a.top - b.top)) {
      const [, height] = sizeOf(box);
      const barred = passing.map((curve) => {
        const heights = [heightOfWire(curve, box.left), heightOfWire(curve, box.right)];
        return { from: Math.min(...heights) - height - clearance, to: Math.max(...heights) + clearance };
      });
      const wanted = Math.max(box.top, floor);
      const isClear = (top: number) => top >= floor && barred.every(({ from, to }) => top <= from || top >= to);
      const [top = wanted] = [wanted, ...barred.flatMap(({ from, to }) => [from, to])]
        .filter((each) => Math.abs(each - wanted) < height + gap[1] && isClear(each))
        .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
      boxes.set(id, shifted(box, [0, Math.round(top - box.top)]));
      floor = top + height + gap[1];
    }
  }
}

/** A box, moved as little as it can be along one axis for it to lie over none of the others. */
export function slideClear(box: Box, others: readonly Box[]): Box {
  const shifts = others.flatMap(({ left, top, right, bottom }): Spot[] => [
    [0, bottom + gap[1] - box.top],
    [0, top - gap[1] - box.bottom],
    [right + gap[0] - box.left, 0],
    [left - gap[0] - box.right, 0],
  ]);
  const places = shifts.sort((a, b) => Math.hypot(...a) - Math.hypot(...b)).map((by) => shifted(box, by));
  return [box, ...places].find((place) => others.every((other) => !overlaps(other, place))) ?? box;
}
