import { defineFeature } from 'midplay';
import { type Noise, needNoise } from './library';
import { gameGraphsLink } from './link';

export { compileNoise } from './evaluation/compile';
export type { NoiseField } from './evaluation/field';
export type { NoiseGraph, NoiseGraphInput, NoiseNode } from './graph/nodes';
export { noisePresets } from './graph/presets';
export { noiseKind } from './kind';
export { type Noise, type NoiseSampler, needNoise } from './library';
export { type NoiseArea, noisePoints } from './sampling/area';
export type { NoiseSamples } from './sampling/pool';

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
export const noise = /* @__PURE__ */ defineFeature('noise', (context): Noise => {
  const library = needNoise(context);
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
