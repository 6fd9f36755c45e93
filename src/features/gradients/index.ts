import { defineFeature } from '../../runtime/feature';
import { createGradients, type Gradients } from './library';
import { gameBindingsLink } from './link';

export type { Rgba } from './color-spaces';
export { importGradients } from './formats/import';
export { type Gradient, type GradientInput, type GradientKey, gradientKind } from './kind';
export type { Gradients } from './library';
export { sampleGradient } from './sample';

/** Lets a game bind the level's gradients by id. */
export const gradients = /* @__PURE__ */ defineFeature('gradients', (context): Gradients => {
  const { bound, ...library } = createGradients(context);
  gameBindingsLink.share(context, bound);
  return library;
});
