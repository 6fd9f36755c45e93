import type { Bounds } from './axes';
import { fillInside } from './fill';
import { fitPieces, type Lane } from './fit';
import type { Ground } from './ground';
import { type CurveInput, curveKind, type Rule } from './kind';
import { type Meter, maxSteps, refuseBeyondLimit } from './limit';
import { offsetTrack } from './offset';
import { nothing, type Placement, Placer } from './placer';
import { Site, type Surroundings } from './site';
import { Track } from './track';

type BoundsOf = (prefabId: string) => Bounds;

function spaceEvenly(placer: Placer, { track, side, from, to, loop, copies }: Lane): string | undefined {
  const { rule } = placer;
  const length = to - from;
  const byCount = rule.mode === 'count';
  // The allowance keeps the last prop on a curve that is a whole number of spacings long.
  const count = byCount ? rule.count : Math.max(1, Math.floor((length / rule.spacing) * (1 + 1e-7)) + (loop ? 0 : 1));
  const step = byCount ? length / Math.max(1, loop ? count : count - 1) : rule.spacing;
  refuseBeyondLimit(count * copies);
  placer.putRow({ track, from, step, count }, side);
  return count ? undefined : 'The count is 0.';
}

function placeSides(placer: Placer, centre: Track, boundsOf: BoundsOf): string | undefined {
  const { offset, sides, marginStart, marginEnd, mode } = placer.rule;
  const offsets = sides === 'one' || !offset ? [offset] : [offset, -offset];
  const reasons = offsets.map((shift, side) => {
    const track = offsetTrack(centre, shift);
    if (!track) return 'The sideways offset is wider than the curve.';
    const [from, to] = [marginStart, track.length - marginEnd];
    if (from > to) return 'The margins are longer than the curve.';
    const lane = { track, side, from, to, loop: track.closed && !marginStart && !marginEnd, copies: offsets.length };
    placer.facing = side && sides === 'facing' ? -1 : 1;
    return mode === 'fit' ? fitPieces(placer, lane, boundsOf) : spaceEvenly(placer, lane);
  });
  return reasons.find(Boolean);
}

/** Places one rule on the curve that `trace` measures. Throws a RangeError past the limits. */
export function placeRule(
  trace: (meter: Meter) => Track | undefined,
  rule: Rule,
  boundsOf: BoundsOf,
  around: Surroundings,
): Placement {
  const placer = new Placer(rule, new Site(rule, around));
  if (!rule.prefabs.length) return placer.finish('Pick a prefab for it to place.');
  if (rule.pick === 'random' && !rule.prefabs.some(({ weight }) => weight)) return placer.finish('Every weight is 0.');
  const track = trace(placer.site);
  if (!track) return placer.finish('The curve has no length.');
  placer.site.spend(track.spans.length * (rule.offset ? 200 : 10));

  let reason = rule.mode === 'fill' ? fillInside(placer, track) : placeSides(placer, track, boundsOf);
  if (rule.ground !== 'none' && !around.ground) reason ??= 'The game gives no ground to drop onto.';
  const placement = placer.finish(reason);
  refuseBeyondLimit(placement.count);
  if (placement.count || reason) return placement;
  return { ...placement, reason: `Nothing is left: its spots are ${placer.site.refusal ?? 'all struck out'}.` };
}

/**
 * Works out what one of a curve's rules places, without a scene. `bounds` holds each prefab's box around its pivot,
 * which only `fit` needs. `curves` holds those that the rule keeps clear of.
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
  const unknown = rule.mode === 'fit' && rule.prefabs.find(({ id }) => !own(bounds, id));
  if (unknown) return nothing(`The bounds of "${unknown.id}" aren’t known, so it can’t be fitted.`);
  // A post with no bounds stands on its pivot.
  const boundsOf: BoundsOf = (id) => own(bounds, id) ?? { min: [0, 0, 0], max: [0, 0, 0] };
  const trackOf = (id: string) => {
    const other = own(curves, id);
    return other && Track.of(curveKind.parse(other, id));
  };
  return placeRule(() => Track.of(parsed), rule, boundsOf, { ground, trackOf, spareSteps: maxSteps });
}

const own = <Value>(table: Readonly<Record<string, Value>>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;
