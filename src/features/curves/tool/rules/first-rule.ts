import { type Box3, Vector3 } from 'three';
import type { Curve, RuleInput } from '../../kind';
import type { CurvesRuntime } from '../../link';
import type { CurvesToolState } from '../state';

const roughly = (value: number) => Number(Math.max(value, 0.1).toPrecision(2));
const sizeOf = (bounds: Box3) => bounds.getSize(new Vector3());
const isFlat = ({ x, y, z }: Vector3) => y < Math.min(x, z) / 3;

const isLong = ({ x, y, z }: Vector3) => x > 0 && Math.max(x, z) >= Math.max(2.5 * Math.min(x, z), 0.6 * y);

/** What a prefab most likely is, by its proportions. */
export function roleOf(prefab: string, { placements }: CurvesRuntime): 'fence' | 'road' | 'prop' | undefined {
  const bounds = placements.prefabs.get(prefab)?.bounds;
  const size = bounds && sizeOf(bounds);
  return size && (isFlat(size) ? 'road' : isLong(size) ? 'fence' : 'prop');
}

/** Each prefab that is fitted along a curve, with how far to the side it reaches. */
const fittedTo = ({ rules }: Curve, { placements: { prefabs } }: CurvesRuntime) =>
  Object.values(rules).flatMap(({ mode, prefabs: pieces, align, offset, scale }) =>
    (mode === 'fit' ? pieces : []).flatMap(({ id }) => {
      const bounds = prefabs.get(id)?.bounds;
      if (!bounds) return [];
      const size = sizeOf(bounds);
      return { isRoad: isFlat(size), reach: Math.abs(offset) + (scale * (align.endsWith('z') ? size.x : size.z)) / 2 };
    }),
  );

/** How far from a curve's line a prop must stand to be off what is fitted along it, if anything is. */
export function clearanceOf(curve: Curve, runtime: CurvesRuntime): number | undefined {
  const reaches = fittedTo(curve, runtime).map(({ reach }) => reach);
  return reaches.length ? roughly(Math.max(...reaches) * 1.25) : undefined;
}

/**
 * The settings that a prefab most likely wants, by its proportions: something long or flat is fitted end to end, and
 * anything else lines the curve. A fence goes on both sides of a road, and trees beyond both.
 */
export function firstRule(prefab: string, curve: Curve, state: CurvesToolState): RuleInput {
  const { runtime } = state;
  const bounds = runtime.placements.prefabs.get(prefab)?.bounds;
  if (!bounds) return {};
  const size = sizeOf(bounds);
  const { x, y, z } = size;
  const fitted = fittedTo(curve, runtime);
  const beside = (gap: number): RuleInput => ({
    offset: roughly(Math.max(...fitted.map(({ reach }) => reach)) + gap),
    sides: 'both',
  });
  const dropped = (ground: 'upright' | 'normal'): RuleInput =>
    state.standsOnPlaced(curve) ? { ground, onto: 'anything' } : runtime.ground ? { ground } : {};
  const standing: RuleInput = { upright: true, ...dropped('upright') };

  if (isLong(size)) {
    const isOnRoad = fitted.some(({ isRoad }) => isRoad);
    return { mode: 'fit', ...standing, ...(z > x && { align: '+z' }), ...(isOnRoad && beside(2 * Math.min(x, z))) };
  }
  if (x && isFlat(size)) return { mode: 'fit', ...dropped('normal') };

  const width = Math.max(x, z, y / 3) || 1;
  const isRound = Math.min(x, z) > 0.6 * width && y > 1.05 * width;
  return {
    mode: 'spacing',
    spacing: roughly(width * 1.6),
    density: Number((0.6 / width ** 2).toPrecision(2)),
    minDistance: roughly(width * 0.7),
    ...standing,
    ...(fitted.length > 0 && beside(width)),
    ...(isRound && { random: { rotation: [0, 180, 0], scale: 0.2 } }),
  };
}
