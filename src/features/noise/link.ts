import { createLink } from 'midplay';
import type { Noise } from './api';
import type { Pool } from './sampling/pool';

export interface RunningNoise {
  readonly noise: Noise;
  readonly pool: Pool;
  /** The ids that the game has bound, whether or not a graph has them. */
  bound(): readonly string[];
}

export const noiseLink = /* @__PURE__ */ createLink<RunningNoise>();

/** Tells the tools which graphs the game's own code has bound, as against a planet. */
export const gameGraphsLink = /* @__PURE__ */ createLink<() => string[]>();
