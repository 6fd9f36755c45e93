import { Vector3 } from 'three';
import { curveKind } from '../../kind';
import type { Placement } from '../../placement/placer';
import { outlineOf } from '../shaping/outline';
import type { CurvesToolState } from '../state';

const mostSamples = 200;

/** The curve that a rule most likely wants to keep clear of: of those that it doesn't yet, the nearest to its props. */
export function likelyRoad(
  { tool: { document }, runtime, id: own, rule }: CurvesToolState,
  placement?: Placement,
): string | undefined {
  const count = Math.min(placement?.count ?? 0, mostSamples);
  const props = Array.from({ length: count }, (_, sample) => {
    const index = Math.floor((sample * (placement?.count ?? 0)) / count);
    return new Vector3().fromArray(placement?.matrices ?? [], index * 16 + 12);
  });
  function distanceTo(id: string): number {
    const curve = runtime.framed.get(id);
    const nearest = (least: number, { x, z }: Vector3) =>
      Math.min(least, ...props.map((prop) => Math.hypot(prop.x - x, prop.z - z)));
    return (curve ? outlineOf(curve) : []).reduce(nearest, Number.MAX_VALUE);
  }
  return document
    .ids(curveKind)
    .filter((id) => id !== own && !rule?.keepClear.some(({ curve }) => curve === id))
    .map((id) => ({ id, distance: distanceTo(id) }))
    .sort((a, b) => a.distance - b.distance)[0]?.id;
}
