export { type Colliders, type CollidersOptions, colliders } from './colliders';
export type { BoxShape, Collider, ColliderShape, NearOptions, TriangleShape, VolumeEvent } from './types';
