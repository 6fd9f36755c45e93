import { isStacked, maxInstances, type Rule, type Shape } from '../kind';
import { type Point, separation } from '../shape/span';
import { bezier, segmentsOf, stepsPerSpan } from '../shape/trace';
import { type BoundsOf, footOf } from './axes';
import { cellSizeOf } from './fill';

/** What a rule will take, judged without placing it. */
export interface Estimate {
  /** Its spots, some of which may turn out to be unusable. */
  readonly count: number;
  readonly steps: number;
}

/** A shape, measured roughly and quickly. */
interface Outline {
  readonly length: number;
  /** What it encloses, seen from above. The lobes of a figure of eight cancel in `area`, but not in `sweep`. */
  readonly area: number;
  readonly sweep: number;
  /** About how many a trace would cut it into. */
  readonly spans: number;
}

const outlines = new WeakMap<Shape, Outline>();

function outlineOf(shape: Shape): Outline {
  const known = outlines.get(shape);
  if (known) return known;
  const outline = { length: 0, area: 0, sweep: 0, spans: 0 };
  let first: Point | undefined;
  for (const { from, to } of segmentsOf(shape)) {
    const at = bezier(from, to);
    const isStraight = !from.out.some(Boolean) && !to.in.some(Boolean);
    const samples = isStraight ? 1 : 8;
    outline.spans += isStraight ? 8 : 80;
    let last = at(0);
    first ??= last;
    for (let sample = 1; sample <= samples; sample++) {
      const next = at(sample / samples);
      const triangle = ((last.x - first.x) * (next.z - first.z) - (next.x - first.x) * (last.z - first.z)) / 2;
      outline.length += separation(last, next);
      outline.area += triangle;
      outline.sweep += Math.abs(triangle);
      last = next;
    }
  }
  outlines.set(shape, outline);
  return outline;
}

export const stepsToTrace = (shape: Shape): number => outlineOf(shape).spans * stepsPerSpan;

/** The mean length that a fitted piece takes up. */
function pitchOf({ prefabs, pick, align, scale, gap }: Rule, boundsOf: BoundsOf): number {
  let length = 0;
  let shares = 0;
  for (const { id, weight } of prefabs) {
    const share = pick === 'turn' ? 1 : weight;
    length += (footOf(boundsOf(id), align).length * scale + gap) * share;
    shares += share;
  }
  return length / shares;
}

function countSpots(shape: Shape, rule: Rule, boundsOf: BoundsOf): number {
  const { length, area } = outlineOf(shape);
  if (rule.mode === 'fill') return shape.closed ? Math.abs(area) / cellSizeOf(rule) ** 2 : 0;
  const lanes = rule.sides === 'one' || !rule.offset ? 1 : 2;
  if (rule.mode === 'count') return rule.count * lanes;
  const run = Math.max(length - rule.marginStart - rule.marginEnd, 0);
  if (rule.mode === 'spacing') return (run / rule.spacing + 1) * lanes;
  return (run / pitchOf(rule, boundsOf) + 1) * lanes * (rule.post === undefined ? 1 : 2);
}

/** Whether a rule's work depends on what it finds around it, which no estimate knows. */
export const looksAround = (rule: Rule): boolean =>
  rule.keepClear.length > 0 || isStacked(rule) || !!rule.fade || hasObstacles(rule);

type Masks = Pick<Rule, 'keepClear' | 'clearOfRoads' | 'clearOfRooms' | 'clearOfProps' | 'fade' | 'byLayer'>;

const hasObstacles = ({ clearOfRoads, clearOfRooms, clearOfProps }: Masks) =>
  clearOfRoads !== undefined || clearOfRooms !== undefined || !!clearOfProps?.length;

/** What a rule's masks take for each spot. `octaves` is what its noise graph takes. */
export function stepsToMask(rule: Masks, octaves: number): number {
  const { keepClear, fade, byLayer } = rule;
  const edges = keepClear.length * (fade ? 2 : 1) + (fade ? 1 : 0);
  return 40 * edges + (hasObstacles(rule) ? 10 : 0) + (byLayer ? 5 : 0) + octaves;
}

export function estimateRule(shape: Shape, rule: Rule, boundsOf: BoundsOf, octaves = 0): Estimate {
  if (rule.prefabs.length === 0) return { count: 0, steps: 0 };
  const { length, sweep, spans } = outlineOf(shape);
  const preparing = stepsToTrace(shape) + spans * (rule.offset ? 200 : 10);
  const count = Math.ceil(countSpots(shape, rule, boundsOf));
  // A rule that is past its own limit, or whose pieces have no length, stops as soon as its curve is traced.
  if (!(count >= 0 && count <= maxInstances * 1.1)) return { count: 0, steps: preparing };

  const dropping = rule.ground === 'none' ? 1 : isStacked(rule) ? 40 : 10;
  const perSpot = (rule.mode === 'fit' ? 100 * dropping : 10 + dropping) + stepsToMask(rule, octaves);
  const cell = rule.mode === 'fill' && shape.closed ? cellSizeOf(rule) : Infinity;
  const spots = Math.max(count, Math.min(sweep / cell ** 2, maxInstances * 3));
  return { count, steps: preparing + spots * perSpot + (length / cell) * 60 };
}
