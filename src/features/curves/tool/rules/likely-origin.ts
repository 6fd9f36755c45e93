import type { Rule } from '../../kind';
import type { CurvesRuntime } from '../../link';

type Origin = NonNullable<Rule['origin']>;

/** How far a pivot may be above a model's lowest point, as a share of its height, and still be where its roots end. */
const deepestRoots = 0.25;

/** Whether a model's maker put its pivot where it stands: at its base, and under it. */
function standsOnPivot(prefab: string, isPiece: boolean, { placements }: CurvesRuntime): boolean {
  const bounds = placements.prefabs.get(prefab)?.bounds;
  if (!bounds || bounds.isEmpty()) return true;
  const { min, max } = bounds;
  const height = max.y - min.y;
  const slack = 0.01 * min.distanceTo(max);
  const isAtBase = min.y <= slack && -min.y <= deepestRoots * height;
  const isUnder = min.x <= slack && max.x >= -slack && min.z <= slack && max.z >= -slack;
  // A tile's pivot is often at its corner, and its road belongs in the middle of the curve.
  const isTile = isPiece && height < Math.min(max.x - min.x, max.z - min.z) / 3;
  return isAtBase && isUnder && !isTile;
}

/** The pivot keeps a kit's pieces in line and a leaning tree on its trunk. The foot serves where a pivot is elsewhere. */
export function likelyOrigin(prefabs: readonly { id: string }[], mode: Rule['mode'], runtime: CurvesRuntime): Origin {
  const isPiece = mode === 'fit' || mode === 'bend';
  return prefabs.every(({ id }) => standsOnPivot(id, isPiece, runtime)) ? 'pivot' : 'foot';
}

/** The origin for a rule that gets other prefabs. One that a designer chose, or that was never chosen, stays. */
export function originAfter(
  rule: Rule,
  prefabs: readonly { id: string }[],
  runtime: CurvesRuntime,
): Origin | undefined {
  const isEditors = rule.prefabs.length === 0 || rule.origin === likelyOrigin(rule.prefabs, rule.mode, runtime);
  return isEditors ? likelyOrigin(prefabs, rule.mode, runtime) : rule.origin;
}
