import type { Ground } from '../ground';
import { type Curve, type CurveInput, curveKind, type Rule } from '../kind';
import { offsetTrack } from '../shape/offset';
import { norm } from '../shape/span';
import { stepsPerSpan } from '../shape/trace';
import { Track } from '../shape/track';
import type { Bounds, BoundsOf } from './axes';
import { estimateRule } from './estimate';
import { fillInside } from './fill';
import { fitPieces, type Lane } from './fit';
import { Meter, refuseBeyondLimit } from './limit';
import { Border } from './masks/border';
import { refusals, whyUnthinned } from './masks/masks';
import { nothing, type Placement, Placer, spotOf } from './placer';
import { SpotFilter } from './spot-filter';
import type { IsNearEdge, Surroundings } from './surroundings';

/** What placing one rule takes. */
export interface RuleJob {
  readonly curve: Curve;
  readonly rule: Rule;
  readonly boundsOf: BoundsOf;
  readonly around: Surroundings;
  readonly meter: Meter;
  /** Makes it a preview, which is quicker and rougher. */
  readonly isPreview?: boolean;
}

/** About the most that a preview places. */
export const previewSize = 4000;

const tracks = new WeakMap<Curve, Track | undefined>();

/** A curve's track, which is traced once. A meter is charged every time, so that what it allows never depends on that. */
export function trackOf(curve: Curve, meter?: Meter): Track | undefined {
  if (tracks.has(curve)) meter?.spend((tracks.get(curve)?.spans.length ?? 0) * stepsPerSpan);
  else tracks.set(curve, Track.of(curve, meter && (() => meter.spend(stepsPerSpan))));
  return tracks.get(curve);
}

function spaceEvenly(placer: Placer, { track, side, from, to, loop, copies, thinning = 1 }: Lane): string | undefined {
  const { rule, frame } = placer;
  const length = to - from;
  const byCount = rule.mode === 'count';
  // The allowance keeps the last prop on a curve that is a whole number of spacings long.
  const count = byCount ? rule.count : Math.max(1, Math.floor((length / rule.spacing) * (1 + 1e-7)) + (loop ? 0 : 1));
  const step = byCount ? length / Math.max(1, loop ? count : count - 1) : rule.spacing;
  refuseBeyondLimit(count * copies);
  placer.reserve(Math.ceil(count / thinning));
  for (let index = 0; index < count; index += thinning) {
    const spot = spotOf(index, side);
    track.frame(Math.min(from + index * step, track.length), frame);
    placer.put(placer.choose(index, spot), spot);
  }
  return count ? undefined : 'The count is 0.';
}

function placeSides(placer: Placer, centre: Track, boundsOf: BoundsOf, thinning?: number): string | undefined {
  const { offset, sides, marginStart, marginEnd, mode } = placer.rule;
  const offsets = sides === 'one' || !offset ? [offset] : [offset, -offset];
  const reasons = offsets.map((shift, side) => {
    const track = offsetTrack(centre, shift);
    if (!track) return 'The sideways offset is wider than the curve.';
    const to = track.length - marginEnd;
    if (marginStart > to) return 'The margins are longer than the curve.';
    const loop = track.closed && !marginStart && !marginEnd;
    const lane = { track, side, from: marginStart, to, loop, copies: offsets.length, thinning };
    placer.facing = side && sides === 'facing' ? -1 : 1;
    return mode === 'fit' ? fitPieces(placer, lane, boundsOf) : spaceEvenly(placer, lane);
  });
  return reasons.find(Boolean);
}

/** A fill fades towards its outline, and a row of props towards the ends of its curve. */
function edgeOf({ mode }: Rule, track: Track, meter: Meter): IsNearEdge {
  if (mode === 'fill') return (x, z, within) => Border.of(track).isWithin(x, z, within, meter);
  const ends = track.closed ? [] : [track.spans[0]?.from, track.spans.at(-1)?.to];
  return (x, z, within) => ends.some((end) => end && norm(end.x - x, 0, end.z - z) < within);
}

/** Why a rule has nothing to place, if it hasn't. */
export function whyNoPrefab({ prefabs, pick }: Rule): string | undefined {
  if (!prefabs.length) return 'Pick a prefab for it to place.';
  return pick === 'random' && !prefabs.some(({ weight }) => weight) ? 'Every weight is 0.' : undefined;
}

/** Places one rule. Throws a RangeError past the limits. */
export function placeRule({ curve, rule, boundsOf, around, meter, isPreview }: RuleJob): Placement {
  if (rule.mode === 'bend') return nothing('A bent rule makes a mesh, and places no instances.');
  const lack = whyNoPrefab(rule);
  if (lack) return nothing(lack);
  const track = trackOf(curve, meter);
  if (!track) return nothing('The curve has no length.');
  meter.spend(track.spans.length * (rule.offset ? 200 : 10));

  const { count } = estimateRule(curve, rule, boundsOf);
  const thinning = isPreview ? Math.ceil(count / previewSize) || 1 : undefined;
  const filter = new SpotFilter(rule, around, meter, count / (thinning ?? 1), edgeOf(rule, track, meter));
  const placer = new Placer(rule, filter, meter, boundsOf);
  let reason =
    rule.mode === 'fill' ? fillInside(placer, track, thinning) : placeSides(placer, track, boundsOf, thinning);
  if (rule.ground !== 'none' && !filter.drops) reason ??= 'The game gives no ground to drop onto.';
  const placement = placer.finish(reason ?? whyUnthinned(rule, around));
  refuseBeyondLimit(placement.count);
  if (placement.count || reason) return placement;
  return {
    ...placement,
    reason: `Nothing is left: its spots are ${filter.refusal ? refusals[filter.refusal] : 'all struck out'}.`,
  };
}

/**
 * Works out what one of a curve's rules places, without a scene. `bounds` holds each prefab's box around its pivot,
 * which only `fit` and `origin: 'foot'` need. `curves` holds those that the rule keeps clear of.
 * Throws for an invalid curve or an unknown rule, and a RangeError for a rule that is past the limits.
 */
export function placeAlongCurve(
  curve: CurveInput,
  ruleId: string,
  bounds: Readonly<Record<string, Bounds>> = {},
  { ground, curves = {} }: { ground?: Ground; curves?: Readonly<Record<string, CurveInput>> } = {},
): Placement {
  const parsed = curveKind.parse(curve);
  const rule = own(parsed.rules, ruleId);
  if (!rule) throw new Error(`The curve has no rule "${ruleId}".`);
  const unknown = (rule.mode === 'fit' || rule.origin === 'foot') && rule.prefabs.find(({ id }) => !own(bounds, id));
  const purpose = rule.mode === 'fit' ? 'be fitted' : 'stand on its foot';
  if (unknown) return nothing(`The bounds of "${unknown.id}" aren’t known, so it can’t ${purpose}.`);
  // A post with no bounds stands on its pivot.
  const boundsOf: BoundsOf = (id) => own(bounds, id) ?? { min: [0, 0, 0], max: [0, 0, 0] };
  const meter = new Meter();
  const around: Surroundings = {
    ground,
    trackOf(id) {
      const other = own(curves, id);
      return other && trackOf(curveKind.parse(other, id), meter);
    },
  };
  return placeRule({ curve: parsed, rule, boundsOf, around, meter });
}

const own = <Value>(table: Readonly<Record<string, Value>>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;
