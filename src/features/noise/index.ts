import { defineFeature } from '../../feature';
import { createNoise } from './library';

export { type NoiseArea, noisePoints } from './area';
export { compileNoise } from './compile';
export type { NoiseField } from './field';
export type { NoiseGraph, NoiseGraphInput, NoiseNode } from './graph';
export { noiseKind } from './kind';
export type { Noise, NoiseSampler } from './library';
export type { NoiseSamples } from './pool';
export { noisePresets } from './presets';

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
export const noise = /* @__PURE__ */ defineFeature('noise', createNoise);
