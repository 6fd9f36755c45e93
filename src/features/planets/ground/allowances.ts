import { cubeTree } from '../chunks/place';
import type { Ground } from './ground';

/** Each is a mesh, so all the planets together have no more, however small those are. */
const mostChunks = 1500;

export interface Claimant {
  readonly id: string;
  readonly ground: Ground;
  readonly isModded: boolean;
  /** The vertices that the budget has granted it. */
  readonly claimed: number;
}

/**
 * Shares out the budget's vertices. The game's own planets come before mods', and among each the nearest to a camera
 * comes first. Those of the game's that come later are still left their claims, and mods' a whole coarse globe.
 */
export function shareOut(claimants: readonly Claimant[], limit: number): void {
  const { length: roots } = cubeTree.roots;
  const inOrder = claimants
    .map((each) => ({
      ...each,
      clearance: each.ground.clearance,
      kept: each.isModded ? roots * each.ground.chunkVertices : each.claimed,
    }))
    .sort((a, b) => Number(a.isModded) - Number(b.isModded) || a.clearance - b.clearance || (a.id < b.id ? -1 : 1));
  let vertices = inOrder.reduce((left, { kept }) => left - kept, limit);
  let chunks = mostChunks - roots * inOrder.length;
  for (const { ground, kept } of inOrder) {
    vertices += kept;
    chunks += roots;
    ground.allow(Math.floor(Math.min(vertices / ground.chunkVertices, chunks)));
    vertices -= ground.chunks * ground.chunkVertices;
    chunks -= ground.chunks;
  }
}
