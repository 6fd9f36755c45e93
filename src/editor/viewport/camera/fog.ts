import type { Fog, FogExp2 } from 'three';

export type AnyFog = Fog | FogExp2;

/** About how far one can see in it. */
export const depthOf = (fog: AnyFog): number => ('density' in fog ? 2 / fog.density : fog.far);

/**
 * Pushes fog back, out of sight at a clearness of 1, and returns what undoes that. Only its numbers change: taking
 * it off the scene would compile every material again.
 */
export function thinFog(fog: AnyFog, clearness: number): () => void {
  const stretch = 1 / Math.max(1 - clearness, 1e-9);
  const before = 'density' in fog ? { density: fog.density } : { near: fog.near, far: fog.far };
  if ('density' in fog) fog.density /= stretch;
  else {
    fog.near = Math.max(fog.near, fog.near * stretch);
    fog.far *= stretch;
  }
  return () => void Object.assign(fog, before);
}
