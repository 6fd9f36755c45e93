import { createLink } from 'midplay';
import type { Object3D } from 'three';
import type { Placements } from './types';

interface PlacedSurfaces extends Pick<Placements, 'pick'> {
  /** Whether this is an object under which the world draws. `pick` answers for all that is in it. */
  draws(object: Object3D): boolean;
}

/** How the editor finds what is placed, to stand things on it. It is in use while any feature places things. */
export const worldLink = /* @__PURE__ */ createLink<PlacedSurfaces>();
