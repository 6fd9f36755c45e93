export const maxNodes = 1000;

/** Work is counted in octaves: what one octave of Perlin noise costs at one point. */
export const maxWorkPerPoint = 5000;

/** The work per point of all the graphs that a game has bound. */
export const maxBoundWork = 20_000;

/** Work times points, over everything that a level keeps sampled. */
export const maxSampledWork = 4e9;

/** The points of one request: a map of 4096 × 4096. */
export const maxPoints = 2 ** 24;
