import type { Vector3 } from 'three';
import { curveKind, type RuleInput } from '../../kind';
import { Meter } from '../../placement/limit';
import { Border } from '../../placement/masks/border';
import { outlineOf } from '../shaping/outline';
import type { EditedRule } from './edited-rule';
import { clearanceOf, hasRoad } from './first-rule';
import { sampleOf } from './sample';

type Cleared = NonNullable<RuleInput['keepClear']>[number];

const mostSamples = 200;

/** Of the other curves that a rule doesn't yet keep clear of, the nearest to its props. */
function nearestCurve(
  { tool, runtime, rule }: EditedRule,
  props: readonly Vector3[],
  own?: string,
): string | undefined {
  function distanceTo(id: string): number {
    const curve = runtime.framed.get(id);
    const nearest = (least: number, { x, z }: Vector3) =>
      Math.min(least, ...props.map((prop) => Math.hypot(prop.x - x, prop.z - z)));
    return (curve ? outlineOf(curve) : []).reduce(nearest, Number.MAX_VALUE);
  }
  return tool.document
    .ids(curveKind)
    .filter((id) => id !== own && !rule?.keepClear.some(({ curve }) => curve === id))
    .map((id) => ({ id, distance: distanceTo(id) }))
    .sort((a, b) => a.distance - b.distance)[0]?.id;
}

/** What a rule most likely wants to keep clear of next: a curve, by enough to be off its road, or out of it if it is a lake. */
export function likelyClearance(edited: EditedRule): Cleared | undefined {
  const { runtime, place } = edited;
  const own = place?.kind === curveKind ? place.id : undefined;
  const props = sampleOf(edited.placements, mostSamples);
  const id = nearestCurve(edited, props, own) ?? own;
  const curve = id === undefined ? undefined : runtime.framed.get(id);
  if (id === undefined || !curve) return undefined;

  const track = runtime.trackOf(id);
  const mayBeLake = track?.closed && id !== own && !hasRoad(curve, runtime);
  // A curve round all of the props is their own fence.
  const isLake = mayBeLake && props.some(({ x, z }) => !Border.of(track).encloses(x, z, new Meter()));
  return { curve: id, distance: Math.max(clearanceOf(curve, runtime) ?? 0, 3), ...(isLake && { inside: true }) };
}
