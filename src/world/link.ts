import { createLink } from 'midplay';
import type { Matrix4, Object3D } from 'three';
import type { Batch, PlacedBy } from './instances/batch';
import type { Placements } from './types';

/** A batch, and the world matrix of the space that it is in. Don't change either. */
export interface PlacedBatch {
  readonly batch: Batch;
  readonly toWorld: Matrix4;
}

interface PlacedSurfaces extends Pick<Placements, 'pick'> {
  /** Whether this is an object under which the world draws. `pick` answers for all that is in it. */
  draws(object: Object3D): boolean;
  /** What a record has placed, or one part of it. */
  batchesOf(source: PlacedBy): PlacedBatch[];
}

/** How the editor finds what is placed, to stand things on it. It is in use while any feature places things. */
export const worldLink = /* @__PURE__ */ createLink<PlacedSurfaces>();
