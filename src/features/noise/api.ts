import type { Kind } from 'midplay';
import type { BindOptions, ShowNoise } from './bindings';
import type { NoiseGraphFile } from './graph/planning';
import type { NoiseArea, NoiseSamples } from './sampling/area';

export interface SampleOptions {
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(fraction: number): void;
}

export interface SamplerOptions extends Pick<SampleOptions, 'onProgress'> {
  /** The record that it samples for. If that is a mod's, it gives way when the budget is short. */
  readonly record?: { readonly kind: Kind; readonly id: string };
}

/** Keeps one mesh or texture in step with a changing graph. */
export interface NoiseSampler {
  /**
   * Samples in workers, and drops what is left of the last request. One grid gets a coarse pass first; a list of areas
   * is taken as the passes, in order. A request that passes the level's budget waits, and is listed as a problem.
   */
  request(graph: NoiseGraphFile, area: NoiseArea | readonly NoiseArea[]): void;
  /** Drops the request and frees its share of the budget. The sampler can be used again. */
  cancel(): void;
}

/** The level's noise graphs. A graph that is sampled may have nodes that stand for any of them. */
export interface Noise {
  /**
   * Calls `show` now, and inside `midplay.update` whenever the graph's values have changed. A missing graph is listed
   * among the problems while it is bound. Returns what ends the binding.
   */
  bind(id: string, show: ShowNoise, options?: BindOptions): () => void;
  /** Samples an area once, in workers. It rejects for an invalid graph or area, and when Midplay is disposed. */
  sample(graph: NoiseGraphFile, area: NoiseArea, options?: SampleOptions): Promise<NoiseSamples>;
  /** `show` gets each pass as it arrives. `isFinal` marks the last pass of the latest request. */
  sampler(show: (samples: NoiseSamples, isFinal: boolean) => void, options?: SamplerOptions): NoiseSampler;
}
