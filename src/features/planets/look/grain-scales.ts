/** The ground's grain is laid at three scales, each this many times finer than the last. */
export const grainScale = 16;

/** How far the broadest grain frays a border between biomes, as a share of its wandering, and the next beside that. */
export const fraying = { all: 0.06, close: 0.25 };

/** The distances over which the grain fades out, in radii. */
export const grainFade = { from: 0.1, to: 0.7 };
