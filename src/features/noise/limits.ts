export const maxNodes = 1000;

/** Work is counted in octaves: what one octave of Perlin noise costs at one point. */
export const maxWorkPerPoint = 5000;

/** The points of one request: a map of 4096 × 4096. */
export const maxPoints = 2 ** 24;
