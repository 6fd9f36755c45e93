import { defineFeature } from 'midplay';
import type { Noise } from './api';
import { needNoise } from './library';
import { gameGraphsLink } from './link';

export type { Noise, NoiseSampler, SampleOptions, SamplerOptions } from './api';
export type { BindOptions, BoundField, ShowNoise } from './bindings';
export { compileNoise } from './evaluation/compile';
export type { NoiseField } from './evaluation/field';
export type {
  NodeTypeName,
  NoiseFrame,
  NoiseGraph,
  NoiseGraphInput,
  NoiseNode,
  NoiseNodeInput,
  NoiseSetting,
} from './graph/nodes';
export type { ParamValue } from './graph/params';
export type { NoiseGraphFile } from './graph/planning';
export { type NoisePresetName, noisePresets } from './graph/presets';
export { noiseKind } from './kind';
export {
  type CubeArea,
  type MapArea,
  type NoiseArea,
  type NoiseSamples,
  noisePoints,
  type PointsArea,
  type SphereArea,
  type SphereBounds,
} from './sampling/area';
export { sampleField } from './sampling/slice';
export { needNoise };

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
