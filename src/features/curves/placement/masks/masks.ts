import type { Rule } from '../../kind';
import { eased } from '../../shape/blend';
import type { Meter } from '../limit';
import { chance } from '../random';
import * as stream from '../streams';
import type { IsNearEdge, Surroundings } from '../surroundings';
import { Bands } from './bands';
import { Border } from './border';
import { distanceToFootprint } from './obstacle';

/** Why a spot may be left out, in words that follow "its spots are". */
export const refusals = {
  curves: 'too near a curve that it keeps clear of',
  ground: 'off the ground',
  slope: 'steeper than the slope limit',
  inside: 'inside a curve that it keeps clear of',
  roads: 'too near a road',
  rooms: 'too near a room',
  props: 'too near a prop that it keeps clear of',
  low: 'below its lowest height',
  high: 'above its highest height',
  water: 'under the water',
  layer: 'thinned away by the painted layer',
  noise: 'thinned away by the noise',
  fade: 'faded away',
};

export type Refusal = keyof typeof refusals;

/** A spot, at the height where its prop would stand. */
export interface Spot {
  x: number;
  y: number;
  z: number;
  dice: number;
}

/** One test of a spot. It looks at no other spot and draws from its own stream, so it moves no prop that remains. */
export interface Mask {
  readonly refusal: Refusal;
  refuses(spot: Spot): boolean;
}

export interface MaskNeeds {
  readonly around: Surroundings;
  readonly meter: Meter;
  readonly isNearEdge?: IsNearEdge;
}

function heightMasks({ minHeight, maxHeight, aboveWater }: Rule, { terrain }: Surroundings): Mask[] {
  const masks: Mask[] = [];
  const water = terrain?.waterLevel;
  if (minHeight !== undefined) masks.push({ refusal: 'low', refuses: ({ y }) => y < minHeight });
  if (maxHeight !== undefined) masks.push({ refusal: 'high', refuses: ({ y }) => y > maxHeight });
  if (aboveWater !== undefined && water !== undefined)
    masks.push({ refusal: 'water', refuses: ({ y }) => y < water + aboveWater });
  return masks;
}

/** What it keeps clear of, and the fade, which thins it towards all that as it does towards its own edge. */
function edgeMasks({ keepClear, fade }: Rule, { around, meter, isNearEdge }: MaskNeeds): Mask[] {
  const masks: Mask[] = [];
  const edges = isNearEdge ? [isNearEdge] : [];
  for (const { curve, distance, inside } of keepClear) {
    const track = inside || fade ? around.trackOf(curve) : undefined;
    if (!track) continue;
    const border = Border.of(track);
    if (inside && track.closed) masks.push({ refusal: 'inside', refuses: ({ x, z }) => border.encloses(x, z, meter) });
    edges.push((x, z, within) => border.isWithin(x, z, distance + within, meter));
  }
  for (const refusal of ['roads', 'rooms', 'props'] as const) {
    const footprints = around[refusal];
    if (!footprints?.length) continue;
    const bands = new Bands(footprints);
    const isNear: IsNearEdge = (x, z, within) => bands.hasWithin(x, z, within, distanceToFootprint, meter);
    masks.push({ refusal, refuses: ({ x, z }) => isNear(x, z, 0) });
    edges.push(isNear);
  }
  if (!fade) return masks;
  // Each spot draws how far it must be from every edge, so the share that stays grows evenly with the distance.
  const fades = ({ x, z, dice }: Spot) => edges.some((isNear) => isNear(x, z, chance(dice, stream.fade) * fade));
  return [...masks, { refusal: 'fade', refuses: fades }];
}

const smoothstep = (value: number, low: number, high: number) =>
  value <= low ? 0 : value >= high ? 1 : eased((value - low) / (high - low));

function thinningMasks({ byLayer, byNoise }: Rule, { around: { terrain, graph }, meter }: MaskNeeds): Mask[] {
  const masks: Mask[] = [];
  if (byLayer && terrain) {
    const { layer, invert } = byLayer;
    const isUnpainted = ({ x, z, dice }: Spot) => chance(dice, stream.layer) >= terrain.layerAt(layer, x, z);
    masks.push({ refusal: 'layer', refuses: (spot) => isUnpainted(spot) !== invert });
  }
  if (byNoise && typeof graph === 'object') {
    const { featureSize, threshold, softness, invert } = byNoise;
    const isLow = ({ x, z, dice }: Spot) => {
      meter.spend(graph.work);
      const value = graph.at(x / featureSize, 0, z / featureSize);
      return chance(dice, stream.noise) >= smoothstep(value, threshold - softness / 2, threshold + softness / 2);
    };
    masks.push({ refusal: 'noise', refuses: (spot) => isLow(spot) !== invert });
  }
  return masks;
}

/** A rule's masks, the cheapest first. */
export const masksOf = (rule: Rule, needs: MaskNeeds): Mask[] => [
  ...heightMasks(rule, needs.around),
  ...edgeMasks(rule, needs),
  ...thinningMasks(rule, needs),
];

/** Why a rule is less thinned than it asks to be, if it is. */
export function whyUnthinned(
  { byLayer, byNoise }: Rule,
  { terrain, graph }: Pick<Surroundings, 'terrain' | 'graph'>,
): string | undefined {
  if (byNoise && typeof graph !== 'object') return `It isn’t thinned by noise, as ${graph ?? 'it is given no graph'}.`;
  return byLayer && !terrain ? 'It isn’t thinned by a painted layer, as the level has no terrain.' : undefined;
}
