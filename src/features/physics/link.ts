import { createLink } from 'midplay';
import type { Collider } from './types';

/** What the engine holds now, and what tells of each that comes or goes. */
export interface PhysicsRuntime {
  list(): Collider[];
  on(event: 'add' | 'remove', listener: (collider: Collider) => void): () => void;
}

export const physicsLink = /* @__PURE__ */ createLink<PhysicsRuntime>();
