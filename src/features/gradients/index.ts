import { defineFeature } from 'midplay';
import { createGradients, type Gradients } from './library';
import { gameBindingsLink } from './link';

export type { Rgba } from './color-spaces';
export { type ImportOptions, importGradients } from './formats/import';
export { type Gradient, type GradientInput, type GradientKey, gradientKind } from './kind';
export { type Gradients, needGradients } from './library';
export { sampleGradient } from './sample';
export { paintStrip } from './strip';

/** Lets a game bind the level's gradients by id. */
export const gradients = /* @__PURE__ */ defineFeature('gradients', (context): Gradients => {
  const { bound, ...library } = createGradients(context);
  gameBindingsLink.share(context, bound);
  return library;
});
