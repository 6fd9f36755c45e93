import { Frozen, Kind, KindOptions } from './index.js';
import { Vec3 } from './index.js';
import * as v from 'valibot';
import { Prefab } from './world.js';
import { Feature, FeatureLink } from './index.js';
import { Matrix4, Box3, Vector3Like, Object3D } from 'three';
import './shared/json.js';
import './shared/shapes.js';
import './shared/midplay-events.js';

declare const roomSchema: () => v.ObjectSchema<{
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    readonly prefab: v.GenericSchema<string>;
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [0, 0, 0]>;
    /** three.js's `rotation.y`, in degrees. */
    readonly yaw: v.OptionalSchema<v.GenericSchema<number>, 0>;
}, undefined>;
/** Placed room prefabs. Their joins are worked out from where they stand. */
declare const roomKind: Kind<{
    name: string;
    prefab: string;
    position: Vec3;
    yaw: number;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    yaw?: number | undefined;
}> & Pick<KindOptions<{
    name: string;
    prefab: string;
    position: Vec3;
    yaw: number;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    yaw?: number | undefined;
}>, "schema">;
type Room = Frozen<v.InferOutput<ReturnType<typeof roomSchema>>>;
/** A room as it may be written, with any defaults left out. */
type RoomInput = Frozen<v.InferInput<ReturnType<typeof roomSchema>>>;

/** Where something stands, and its yaw in degrees. */
interface Pose {
    readonly position: Vec3;
    readonly yaw: number;
}

/** A place for a door, around its prefab's pivot. */
interface Socket {
    readonly position: Vec3;
    /** Out of the room. Its length doesn't matter. */
    readonly direction: Vec3;
    readonly type?: string;
}
interface Box {
    readonly min: Vec3;
    readonly max: Vec3;
    /** Turns the box about its prefab's pivot, in degrees. */
    readonly yaw?: number;
}
/** What snapping and overlap need to know of a prefab. */
interface RoomShape {
    readonly sockets: Readonly<Record<string, Socket>>;
    /** The space that the room takes. */
    readonly boxes: readonly Box[];
    /** With no boxes, the room takes these bounds, cut back to its sockets' planes. */
    readonly bounds?: Box;
}
interface JoinOptions {
    /** Socket types that may meet although they differ, either way round: `{ wide: ['gate'] }`. No type is `''`. */
    readonly compatible?: Readonly<Record<string, readonly string[]>>;
    readonly tolerance?: {
        /** How far apart two doors may be and still join, in world units: 0.01. */
        readonly distance?: number;
        /** How far from facing each other they may be, in degrees: 1. */
        readonly angle?: number;
        /** How deep two rooms may be in each other and only touch, in world units: 0.01. */
        readonly overlap?: number;
    };
}

/** One socket of one room, by their ids. */
interface DoorId {
    readonly room: string;
    readonly socket: string;
}
/** A room's socket in the world. Its direction has length 1. */
interface Door extends DoorId, Socket {
}
/** Each pair of doors that meet, once. A room whose prefab has no shape joins nothing. Throws for an invalid room. */
declare function findJoins(rooms: Readonly<Record<string, RoomInput>>, shapes: Readonly<Record<string, RoomShape>>, options?: JoinOptions): [DoorId, DoorId][];
/** Each pair of rooms that are in each other, once. Touching is not overlapping. Throws for an invalid room. */
declare function findOverlaps(rooms: Readonly<Record<string, RoomInput>>, shapes: Readonly<Record<string, RoomShape>>, options?: JoinOptions): [string, string][];

/** A prefab, with whatever its nodes don't say. Sockets join those of its nodes, and boxes and solids replace theirs. */
interface RoomPrefab extends Prefab {
    /** `open` and `closed` name the nodes of `object` to show while the door is joined, and while it is free. */
    readonly sockets?: Readonly<Record<string, Socket & {
        readonly open?: string;
        readonly closed?: string;
    }>>;
    readonly boxes?: readonly Box[];
    readonly solids?: readonly Box[];
}

/** A rule of the game's own. It is given a room and the joins that it would make, and returns why it can't stand there. */
type Refusal = (room: Room, joins: readonly (readonly [own: Door, other: Door])[]) => string | undefined;

interface Route {
    /** From the first room to the last. */
    readonly rooms: string[];
    /** The door by which to leave each room but the last. */
    readonly doors: Door[];
}

/** The ids of the rooms that came, went or moved, and of their neighbours whose doors changed. */
interface RoomsChange {
    readonly rooms: readonly string[];
}

interface RoomsOptions extends JoinOptions {
    /** Where the rooms go. Records are in this object's space. */
    readonly scene: Object3D;
    /** By id. They come before those of `world`. They stay the game's, and are never changed or disposed. */
    readonly prefabs?: Readonly<Record<string, Object3D | RoomPrefab>>;
    readonly refuse?: Refusal;
}
/** A turned box in the world: `bounds`, moved by `matrix`. */
interface RoomBox {
    readonly room: string;
    readonly matrix: Matrix4;
    readonly bounds: Box3;
}
/** What a game can ask. The answers are as of the last update. */
interface Rooms {
    list(): (Room & {
        readonly id: string;
    })[];
    joins(): [Door, Door][];
    freeDoors(): Door[];
    /** The id of the room that holds a point. */
    roomAt(point: Vector3Like): string | undefined;
    /** The way through the fewest doors, if there is one. */
    route(from: string, to: string): Route | undefined;
    /** The space that every room takes, or that the given ones do. */
    boxes(ids?: readonly string[]): RoomBox[];
    /** The solids of what is shown, so a free door's wall is among them. A prefab with no solids gives its boxes. */
    colliders(ids?: readonly string[]): RoomBox[];
    /** A prefab's shape, for `snapRoom`. */
    shapeOf(prefabId: string): RoomShape | undefined;
    /** Why the tool would refuse a new room, if it would. */
    whyNot(room: RoomInput): string | undefined;
    /** Runs inside `midplay.update`, after rooms or joins change. Returns what stops it. */
    on(event: 'change', listener: (change: RoomsChange) => void): () => void;
    /** Adds or replaces a prefab. Its rooms are laid out again in the next update. */
    registerPrefab(id: string, prefab: Object3D | RoomPrefab): void;
}
/** Places the level's rooms in a three.js scene, with a doorway wherever two doors meet. */
declare const rooms: ((options: RoomsOptions) => Feature<Rooms>) & FeatureLink<Rooms>;

/** Where a new room must stand for its socket to meet that of a placed one. Throws, with the reason, if they can't. */
declare function snapRoom(placed: {
    room: Omit<RoomInput, 'prefab'> & {
        prefab?: string;
    };
    shape: RoomShape;
    socket: string;
}, next: {
    shape: RoomShape;
    socket: string;
}, options?: JoinOptions): Pose;

export { findJoins, findOverlaps, roomKind, rooms, snapRoom };
export type { Box, Door, DoorId, JoinOptions, Pose, Refusal, Room, RoomBox, RoomInput, RoomPrefab, RoomShape, Rooms, RoomsChange, RoomsOptions, Route, Socket };
