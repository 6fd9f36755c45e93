export { type RapierColliders, type RapierOptions, rapierColliders } from './adapter/rapier-colliders';
export type { RapierBody, RapierCollider, RapierDescription, RapierModule, RapierWorld } from './adapter/types';
