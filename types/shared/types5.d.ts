import { Vec3 } from './schema.js';
import { Vector3Like } from 'three';

/** A box about the collider's position. */
interface BoxShape {
    readonly type: 'box';
    readonly halfExtents: Vec3;
}
/** Triangles about the collider's position. Equal shapes share their arrays, so don't change or transfer them. */
interface TriangleShape {
    /** A hull is convex and closed, and has no vertices but its corners. */
    readonly type: 'hull' | 'mesh';
    /** x, y and z of each. */
    readonly vertices: Float32Array;
    /** Three for each triangle, counter-clockwise from outside. */
    readonly indices: Uint32Array;
}
type ColliderShape = BoxShape | TriangleShape;
/** Something for a physics engine to hold, in the world. Scale, mirroring and shear are in its shape. */
interface Collider {
    /** The record that it comes from. `kind` is the kind's name, such as "props". */
    readonly source: {
        readonly kind: string;
        readonly id: string;
    };
    readonly position: Vec3;
    readonly quaternion: readonly [x: number, y: number, z: number, w: number];
    /** Whether it is an entity's volume, which stops nothing. */
    readonly isSensor: boolean;
    readonly shape: ColliderShape;
}
/** Keeps only the colliders around some points. */
interface NearOptions {
    /** Where the players are, in the world. It is asked in every `midplay.update`. */
    points(): Iterable<Vector3Like>;
    /** A thing gets its colliders by the time that it is this near to a point, and loses them by 1.5 times as far. */
    readonly distance: number;
}
type VolumeEvent = 'entered' | 'left';

export type { BoxShape, Collider, ColliderShape, NearOptions, TriangleShape, VolumeEvent };
