import type { Graph, Surface } from 'midplay/land';
import type { HeightBelow } from 'midplay/world';
import type { Ground } from '../ground';
import type { Track } from '../shape/track';
import type { Footprint } from './masks/obstacle';

/** What a rule may look at besides its own curve. */
export interface Surroundings {
  readonly ground: Ground | undefined;
  /** For a rule that drops onto anything. */
  readonly heightBelow?: HeightBelow;
  readonly terrain?: Pick<Surface, 'waterLevel' | 'layerAt'>;
  /** The graph that it is thinned by, or why there is none. */
  readonly graph?: Graph | string;
  /** Those that it keeps clear of, each with its distance. */
  readonly roads?: readonly Footprint[];
  readonly rooms?: readonly Footprint[];
  readonly props?: readonly Footprint[];
  trackOf(curveId: string): Track | undefined;
}

/** Whether the edge of what a rule covers comes within some distance of a spot. */
export type IsNearEdge = (x: number, z: number, within: number) => boolean;
