export const maxNodes = 1000;

/** Work is counted in octaves: what one octave of Perlin noise costs at one point. */
export const maxWorkPerPoint = 5000;

/** The points of one request: a map of 4096 × 4096. */
export const maxPoints = 2 ** 24;

/** The different graphs inside one, at any depth. It keeps the check of a mod's thousands of graphs short. */
export const maxInnerGraphs = 50;

/** The ports of a node that stands for a graph. */
export const maxPorts = 8;

/** The exposed settings of a graph. */
export const maxSettings = 100;

export const maxFrames = 200;
