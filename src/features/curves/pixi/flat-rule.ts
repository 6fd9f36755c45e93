import type { Curve, Rule } from '../kind';

/** Why a rule can place nothing in 2D, if it can't. */
export function whyUnplaced({ mode, align }: Rule): string | undefined {
  if (mode === 'bend')
    return 'It bends a mesh, which needs 3D, so it is kept and shows nothing. Place it by “fit” instead.';
  const isOnEdge = mode !== 'fill' && align.endsWith('y');
  return isOnEdge
    ? 'It lays its prefabs’ height along the curve, which needs 3D, so it is kept and shows nothing.'
    : undefined;
}

/** A rule without what would tilt its sprites, or look for a ground or a terrain. No spot moves for that. */
export function flatRule(rule: Rule): Rule {
  const random = { ...rule.random, rotation: [0, rule.random.rotation[1], 0] as const };
  return { ...rule, random, ground: 'none', byLayer: undefined };
}

/** The settings that only 3D has, by what a message calls each. */
const solidSettings: Record<string, (rule: Rule) => unknown> = {
  'dropping to the ground': ({ ground }) => ground !== 'none',
  'a slope limit': ({ maxSlope }) => maxSlope < 90,
  'a random tilt': ({ random: { rotation } }) => rotation[0] || rotation[2],
  'a random height': ({ random }) => random.vertical,
  'keeping above water': ({ aboveWater }) => aboveWater !== undefined,
  'thinning by a painted layer': ({ byLayer }) => byLayer,
  'keeping clear of roads': ({ clearOfRoads }) => clearOfRoads !== undefined,
  'keeping clear of rooms': ({ clearOfRooms }) => clearOfRooms !== undefined,
  'keeping clear of props': ({ clearOfProps }) => clearOfProps?.length,
};

/** What of a rule has no effect in 2D, if anything. */
export function whatIsIdle(rule: Rule): string | undefined {
  const idle = Object.keys(solidSettings).filter((name) => solidSettings[name]?.(rule));
  return idle.length > 0 ? `Kept, with no effect in 2D: ${idle.join(', ')}.` : undefined;
}

export const whyNoTerrain = ({ terrain: { follow, level, paint } }: Curve): string | undefined =>
  follow || level || paint > 0
    ? 'Kept, with no effect in 2D: following, levelling or painting the terrain.'
    : undefined;
