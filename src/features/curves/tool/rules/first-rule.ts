import { Vector3 } from 'three';
import type { Curve, Rule, RuleInput } from '../../kind';
import type { CurvesRuntime } from '../../link';
import { widestOf } from '../../surroundings/patch';
import type { CurvesToolState } from '../state';
import { isTileAlongZ } from './likely-axis';
import { likelyOrigin } from './likely-origin';

type Role = 'fence' | 'road' | 'prop';

const roughly = (value: number) => Number(Math.max(value, 0.1).toPrecision(2));
const isFlat = ({ x, y, z }: Vector3) => y < Math.min(x, z) / 3;
const isLong = ({ x, y, z }: Vector3) => x > 0 && Math.max(x, z) >= Math.max(2.5 * Math.min(x, z), 0.6 * y);
const widthOf = ({ x, y, z }: Vector3) => Math.max(x, z, y / 3) || 1;

/** A missing prefab has none. */
export const sizeOf = (prefab: string, { placements }: CurvesRuntime): Vector3 =>
  placements.prefabs.get(prefab)?.bounds.getSize(new Vector3()) ?? new Vector3();

/** What a prefab most likely is, by its proportions. */
export function roleOf(prefab: string, runtime: CurvesRuntime): Role | undefined {
  if (!runtime.placements.prefabs.get(prefab)) return undefined;
  const size = sizeOf(prefab, runtime);
  return isFlat(size) ? 'road' : isLong(size) ? 'fence' : 'prop';
}

/** Of each thing that a rule places. A bent rule with no prefabs places its profile. */
export function rolesOf({ mode, prefabs, profile }: Rule, runtime: CurvesRuntime): (Role | undefined)[] {
  if (mode !== 'bend' || prefabs.length > 0) return prefabs.map(({ id }) => roleOf(id, runtime));
  return [profile === 'road' || profile === 'river' ? 'road' : 'fence'];
}

/** Each thing that is fitted or bent along a curve, with how far to the side it reaches where the curve's width is 1. */
const fittedTo = (curve: Curve, runtime: CurvesRuntime) =>
  Object.values(curve.rules).flatMap((rule) => {
    const { mode, prefabs, align, offset, scale } = rule;
    if (mode === 'bend') {
      const reach = runtime.roads.reachOf(curve, rule) / widestOf(curve);
      return { isRoad: rolesOf(rule, runtime).includes('road'), offset: reach, beyond: 0 };
    }
    return (mode === 'fit' ? prefabs : []).flatMap(({ id }) => {
      if (!roleOf(id, runtime)) return [];
      const size = sizeOf(id, runtime);
      const beyond = (scale * (align.endsWith('z') ? size.x : size.z)) / 2;
      return { isRoad: isFlat(size), offset: Math.abs(offset), beyond };
    });
  });

export const hasRoad = (curve: Curve, runtime: CurvesRuntime): boolean =>
  fittedTo(curve, runtime).some(({ isRoad }) => isRoad);

/** How far from a curve's line a prop must stand to be off what is fitted or bent along it, if anything is. */
export function clearanceOf(curve: Curve, runtime: CurvesRuntime): number | undefined {
  const reaches = fittedTo(curve, runtime).map(({ offset, beyond }) => offset * widestOf(curve) + beyond);
  return reaches.length ? roughly(Math.max(...reaches) * 1.25) : undefined;
}

/** How thickly things of a size are scattered. */
export function crowdingOf(size: Vector3): { density: number; minDistance: number } {
  const width = widthOf(size);
  return { density: Number((0.6 / width ** 2).toPrecision(2)), minDistance: roughly(width * 0.7) };
}

/** For a new scatter on the ground: it keeps off every road that is or will be, and out of the terrain's water. */
export const groundMasks = (
  { minDistance }: Pick<RuleInput, 'minDistance'>,
  { surroundings }: CurvesRuntime,
): Pick<RuleInput, 'clearOfRoads' | 'aboveWater'> => ({
  clearOfRoads: minDistance || 1,
  ...(surroundings.grounds.terrain?.waterLevel !== undefined && { aboveWater: 0 }),
});

/**
 * The settings that a prefab most likely wants, by its proportions: something long or flat is fitted end to end, and
 * anything else lines the curve. A fence goes on both sides of a road, and trees beyond both.
 */
export function firstRule(prefab: string, curve: Curve, state: CurvesToolState): RuleInput {
  const { runtime } = state;
  if (!roleOf(prefab, runtime)) return {};
  const size = sizeOf(prefab, runtime);
  const { x, y, z } = size;
  const fitted = fittedTo(curve, runtime);
  const beside = (gap: number): RuleInput => ({
    offset: roughly(Math.max(...fitted.map(({ offset, beyond }) => offset + beyond)) + gap),
    sides: 'both',
  });
  const dropped = (ground: 'upright' | 'normal'): RuleInput =>
    state.standsOnPlaced(curve) ? { ground, onto: 'anything' } : runtime.ground ? { ground } : {};
  const standing: RuleInput = { upright: true, ...dropped('upright') };
  const placedBy = (mode: Rule['mode']): RuleInput => ({ mode, origin: likelyOrigin([{ id: prefab }], mode, runtime) });

  if (isLong(size)) {
    const isOnRoad = fitted.some(({ isRoad }) => isRoad);
    return {
      ...placedBy('fit'),
      ...standing,
      ...(z > x && { align: '+z' }),
      ...(isOnRoad && beside(2 * Math.min(x, z))),
    };
  }
  const model = runtime.placements.prefabs.get(prefab);
  if (x && isFlat(size))
    return { ...placedBy('fit'), ...dropped('normal'), ...(model && isTileAlongZ(model) && { align: '+z' }) };

  const width = widthOf(size);
  const isRound = Math.min(x, z) > 0.6 * width && y > 1.05 * width;
  return {
    ...placedBy('spacing'),
    spacing: roughly(width * 1.6),
    ...crowdingOf(size),
    ...standing,
    ...(fitted.length > 0 && beside(width)),
    ...(isRound && { random: { rotation: [0, 180, 0], scale: 0.2 } }),
  };
}
