// The parts of Rapier that are used. They are written out, so that a game needs only the one package that it has.
import type { QuaternionLike, Vector3Like } from 'three';

/** A `ColliderDesc`. */
export interface RapierDescription {
  readonly shape: object;
  setTranslation(x: number, y: number, z: number): unknown;
  setRotation(rotation: QuaternionLike): unknown;
  setSensor(isSensor: boolean): unknown;
}

/** A `RigidBody`. */
export interface RapierBody<Handle> {
  isFixed(): boolean;
  isDynamic(): boolean;
  isEnabled(): boolean;
  numColliders(): number;
  collider(index: number): Handle;
}

/** A `Collider`. */
export interface RapierCollider<Handle> {
  readonly handle: number;
  readonly shape: object;
  parent(): RapierBody<Handle> | null;
  isSensor(): boolean;
  isEnabled(): boolean;
  collisionGroups(): number;
  translation(): Vector3Like;
  rotation(): QuaternionLike;
  setTranslation(position: Vector3Like): void;
  setRotation(rotation: QuaternionLike): void;
  containsPoint(point: Vector3Like): boolean;
  contactCollider(other: Handle, prediction: number): { readonly distance: number } | null;
}

/** What `@dimforge/rapier3d` or `@dimforge/rapier3d-compat` exports. */
export interface RapierModule<Description> {
  readonly ColliderDesc: {
    ball(radius: number): Description;
    cuboid(x: number, y: number, z: number): Description;
    convexHull(points: Float32Array): Description | null;
    trimesh(vertices: Float32Array, indices: Uint32Array): Description;
  };
}

/** A `World`. */
export interface RapierWorld<Description, Handle> {
  /** Undefined once the world has been freed. */
  readonly colliders: { len(): number } | undefined;
  readonly bodies: { len(): number };
  createCollider(description: Description): Handle;
  removeCollider(collider: Handle, wakeUp: boolean): void;
  getCollider(handle: number): Handle | null;
  forEachCollider(visit: (collider: Handle) => void): void;
  forEachActiveRigidBody(visit: (body: RapierBody<Handle>) => void): void;
  intersectionsWithShape(
    position: Vector3Like,
    rotation: QuaternionLike,
    shape: object,
    visit: (collider: Handle) => boolean,
    flags: undefined,
    groups: number,
    exceptCollider: undefined,
    exceptBody: undefined,
    accepts: (collider: Handle) => boolean,
  ): void;
}

/** Whether the world still has a collider. A handle's place is given to another once it is free. */
export const isIn = <Handle extends RapierCollider<Handle>>(
  world: RapierWorld<never, Handle>,
  collider: Handle,
): boolean => world.colliders !== undefined && world.getCollider(collider.handle) === collider;
