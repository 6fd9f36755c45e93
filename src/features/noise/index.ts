import { defineFeature } from '../../runtime/feature';
import { createNoise, type Noise } from './library';
import { gameGraphsLink } from './link';

export { type NoiseArea, noisePoints } from './area';
export { compileNoise } from './compile';
export type { NoiseField } from './field';
export type { NoiseGraph, NoiseGraphInput, NoiseNode } from './graph';
export { noiseKind } from './kind';
export type { Noise, NoiseSampler } from './library';
export type { NoiseSamples } from './pool';
export { noisePresets } from './presets';

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
export const noise = /* @__PURE__ */ defineFeature('noise', (context): Noise => {
  const library = createNoise(context);
  const bindings = new Set<{ id: string }>();
  gameGraphsLink.share(context, () => [...bindings].map(({ id }) => id));
  return {
    ...library,
    bind(id, show, options) {
      const unbind = library.bind(id, show, options);
      const binding = { id };
      bindings.add(binding);
      return () => {
        bindings.delete(binding);
        unbind();
      };
    },
  };
});
