import { Feature } from './index.js';
import { Collider, NearOptions } from './physics.js';
import { Vector3Like, QuaternionLike } from 'three';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

/** A `ColliderDesc`. */
interface RapierDescription {
    readonly shape: object;
    setTranslation(x: number, y: number, z: number): unknown;
    setRotation(rotation: QuaternionLike): unknown;
    setSensor(isSensor: boolean): unknown;
}
/** A `RigidBody`. */
interface RapierBody<Handle> {
    isFixed(): boolean;
    isDynamic(): boolean;
    isEnabled(): boolean;
    numColliders(): number;
    collider(index: number): Handle;
}
/** A `Collider`. */
interface RapierCollider<Handle> {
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
    contactCollider(other: Handle, prediction: number): {
        readonly distance: number;
    } | null;
}
/** What `@dimforge/rapier3d` or `@dimforge/rapier3d-compat` exports. */
interface RapierModule<Description> {
    readonly ColliderDesc: {
        ball(radius: number): Description;
        cuboid(x: number, y: number, z: number): Description;
        convexHull(points: Float32Array): Description | null;
        trimesh(vertices: Float32Array, indices: Uint32Array): Description;
    };
}
/** A `World`. */
interface RapierWorld<Description, Handle> {
    /** Undefined once the world has been freed. */
    readonly colliders: {
        len(): number;
    } | undefined;
    readonly bodies: {
        len(): number;
    };
    createCollider(description: Description): Handle;
    removeCollider(collider: Handle, wakeUp: boolean): void;
    getCollider(handle: number): Handle | null;
    forEachCollider(visit: (collider: Handle) => void): void;
    forEachActiveRigidBody(visit: (body: RapierBody<Handle>) => void): void;
    intersectionsWithShape(position: Vector3Like, rotation: QuaternionLike, shape: object, visit: (collider: Handle) => boolean, flags: undefined, groups: number, exceptCollider: undefined, exceptBody: undefined, accepts: (collider: Handle) => boolean): void;
}

interface RapierOptions<Description, Handle> {
    readonly near?: NearOptions;
    /** Called before Rapier makes each collider, to set its friction, groups or events. */
    configure?(description: Description, collider: Collider): void;
    /** Chooses among the game's moving colliders those that fire `entered` and `left`. By default all do. */
    isVisitor?(collider: Handle): boolean;
}
/** What a game can ask of the colliders that Rapier has been given. */
interface RapierColliders<Handle> {
    /** The record that one of Rapier's colliders comes from, or undefined for the game's own. */
    sourceOf(collider: Handle): Collider['source'] | undefined;
}
/**
 * Keeps a Rapier world's fixed colliders in step with the level, and fires volumes' `entered` and `left` inside
 * `midplay.update`. The game steps the world, and frees it.
 */
declare function rapierColliders<Description extends RapierDescription, Handle extends RapierCollider<Handle>>(rapier: RapierModule<Description>, world: RapierWorld<NoInfer<Description>, Handle>, options?: NoInfer<RapierOptions<Description, Handle>>): Feature<RapierColliders<Handle>>;

export { rapierColliders };
export type { RapierBody, RapierCollider, RapierColliders, RapierDescription, RapierModule, RapierOptions, RapierWorld };
