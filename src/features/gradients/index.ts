import { defineFeature } from '../../feature';
import { createGradients } from './library';

export type { Rgba } from './color-spaces';
export { type Gradient, type GradientInput, type GradientKey, gradientKind } from './kind';
export type { Gradients } from './library';
export { sampleGradient } from './sample';

/** Lets a game bind the level's gradients by id. */
export const gradients = /* @__PURE__ */ defineFeature('gradients', createGradients);
