import type { DotDrag, Pen, Pointer } from 'midplay/editor/viewport';
import { MathUtils, Vector3 } from 'three';
import type { Curve, Knot } from '../../kind';
import { widthLimits } from '../../roads/fields';
import { bezier, segmentsOf } from '../../shape/trace';
import { vector } from '../../shape/vectors';
import { colorOf } from '../editing';
import { changeKnot } from '../shaping/knots';
import type { CurvesToolState } from '../state';
import { hasSides, whyFixed } from './knot-panel';

/** How far beyond the edges the handles for banking are, in CSS pixels. */
const leverPixels = 26;
/** A handle that is nearer its knot than this would take the knot's clicks. */
const leastPixels = 16;
const bankIcon = 'M5 5l3-3 3 3M8 2v12M5 11l3 3 3-3';

/** The line across a curve at a knot. */
class CrossBar {
  readonly bank: number;
  readonly width: number;
  readonly #centre: Vector3;
  readonly #side: Vector3;

  /** `halfWidth` is at a width of 1. */
  constructor(
    knot: Knot,
    private readonly ahead: Vector3,
    readonly halfWidth: number,
  ) {
    this.bank = knot.bank ?? 0;
    this.width = knot.width ?? 1;
    this.#centre = vector(knot.position);
    this.#side = ahead.x || ahead.z ? new Vector3(-ahead.z, 0, ahead.x).normalize() : new Vector3(0, 0, 1);
  }

  /** The point so far to the right. */
  at(across: number, bank = this.bank): Vector3 {
    return this.#side
      .clone()
      .applyAxisAngle(this.ahead, bank * MathUtils.DEG2RAD)
      .multiplyScalar(across)
      .add(this.#centre);
  }
}

/** At a corner, halfway between the two ways. */
function aheadAt(curve: Curve, knot: Knot): Vector3 {
  const ways = segmentsOf(curve).flatMap(({ from, to }) =>
    from === knot ? bezier(from, to)(0) : to === knot ? bezier(from, to)(1) : [],
  );
  return ways.reduce((sum, { dx, dy, dz }) => sum.add(new Vector3(dx, dy, dz)), new Vector3()).normalize();
}

function halfWidthOf({ runtime }: CurvesToolState, curve: Curve): number {
  const offsets = Object.values(curve.rules).map(({ mode, offset }) => (mode === 'fill' ? 0 : Math.abs(offset)));
  const isBare = !Object.values(curve.rules).some(({ mode }) => mode === 'bend');
  return (isBare && Math.max(0, ...offsets)) || runtime.roads.stripOf(curve) / 2;
}

/** Of some values, the one whose point is nearest to the pointer on the screen. This works from any side. */
function nearestOnScreen(
  { viewport, space }: CurvesToolState,
  { x, y }: Pointer,
  values: number[],
  pointOf: (value: number) => Vector3,
): number | undefined {
  let least = Infinity;
  let found: number | undefined;
  for (const value of values) {
    const at = viewport.project(space.toWorld(pointOf(value)));
    const gap = at ? Math.hypot(at[0] - x, at[1] - y) : Infinity;
    if (gap < least) found = value;
    least = Math.min(least, gap);
  }
  return found;
}

const steps = (from: number, to: number, step: number) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

function dragField(
  state: CurvesToolState,
  field: 'bank' | 'width',
  read: (pointer: Pointer) => number | undefined,
): DotDrag {
  const { tool, id, curve, point } = state;
  const gesture = tool.begin(field === 'bank' ? 'Bank knot' : 'Widen knot');
  return {
    move(pointer) {
      const value = read(pointer);
      if (id === undefined || !curve || !point || value === undefined) return;
      gesture.preview((tx) =>
        state.writeKnots(
          tx,
          id,
          changeKnot(curve, point.index, () => ({ [field]: value })),
        ),
      );
    },
    release: () => gesture.commit(),
    abort: () => gesture.cancel(),
  };
}

function dragWidth(state: CurvesToolState, bar: CrossBar, way: number): DotDrag {
  return dragField(state, 'width', (pointer) => {
    const step = state.viewport.isSnapping ? 0.25 : 0.01;
    const widths = steps(Math.max(step, 0.05), Math.min(bar.width * 4 + 2, widthLimits.max), step);
    return nearestOnScreen(state, pointer, widths, (width) => bar.at(way * bar.halfWidth * width));
  });
}

function dragBank(state: CurvesToolState, bar: CrossBar, lever: number): DotDrag {
  return dragField(state, 'bank', (pointer) => {
    const { isSnapping, snap } = state.viewport;
    const step = isSnapping ? Math.max(snap.angle, 0.5) : 0.5;
    // No further than a quarter turn in one drag: from above, a dip and a rise look alike.
    const banks = steps(Math.ceil((bar.bank - 90) / step) * step, bar.bank + 90, step).filter(
      (bank) => Math.abs(bank) <= 360,
    );
    return nearestOnScreen(state, pointer, banks, (bank) => bar.at(lever, bank));
  });
}

/** Draws a bar across the selected knot, with a handle at each edge for its width and one beyond that for its bank. */
export function paintCrossBar(state: CurvesToolState, pen: Pen): void {
  const { viewport, space, curve, point } = state;
  const knot = point && curve?.knots[point.index];
  if (!curve || !point || !knot || viewport.mode || state.cannotShape() || !hasSides(curve)) return;
  const bar = new CrossBar(knot, aheadAt(curve, knot), halfWidthOf(state, curve));
  const edge = bar.halfWidth * bar.width;
  const [middle, right] = [0, edge].map((across) => viewport.project(space.toWorld(bar.at(across))));
  const pixels = middle && right ? Math.hypot(right[0] - middle[0], right[1] - middle[1]) : 0;
  // Seen end on, the bar can't be dragged along or turned.
  if (pixels < 3) return;
  const lever = (edge * (Math.max(pixels, leastPixels) + leverPixels)) / pixels;
  const color = colorOf(point.index);
  pen.line([bar.at(-lever), bar.at(lever)], { color, width: 1.5 });
  for (const way of [-1, 1]) {
    if (pixels >= leastPixels && !whyFixed(state, 'width')) {
      const hint = `Width ×${Number(bar.width.toFixed(2))}`;
      pen.dot(bar.at(way * edge), { color, hint, size: 5, shape: 'square', drag: () => dragWidth(state, bar, way) });
    }
    if (!whyFixed(state, 'bank')) {
      const hint = `Bank ${Number(bar.bank.toFixed(1))}°`;
      pen.dot(bar.at(way * lever), {
        color,
        hint,
        size: 8,
        icon: bankIcon,
        drag: () => dragBank(state, bar, way * lever),
      });
    }
  }
}
