import { Frozen, Vec3, Kind, KindOptions } from './index.js';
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
    /** Flips its own x, before it is turned. */
    readonly mirrored: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    /** Distances are counted from it. With several, they are from the nearest. */
    readonly start: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    /** It stays when the other rooms are generated again. */
    readonly pinned: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
}, undefined>;
/** Placed room prefabs. Their joins are worked out from where they stand. */
declare const roomKind: Kind<{
    name: string;
    prefab: string;
    position: Vec3;
    yaw: number;
    mirrored?: boolean | undefined;
    start?: boolean | undefined;
    pinned?: boolean | undefined;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    yaw?: number | undefined;
    mirrored?: boolean | undefined;
    start?: boolean | undefined;
    pinned?: boolean | undefined;
}> & Pick<KindOptions<{
    name: string;
    prefab: string;
    position: Vec3;
    yaw: number;
    mirrored?: boolean | undefined;
    start?: boolean | undefined;
    pinned?: boolean | undefined;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    yaw?: number | undefined;
    mirrored?: boolean | undefined;
    start?: boolean | undefined;
    pinned?: boolean | undefined;
}>, "schema">;
type Room = Frozen<v.InferOutput<ReturnType<typeof roomSchema>>>;
/** A room as it may be written, with any defaults left out. */
type RoomInput = Frozen<v.InferInput<ReturnType<typeof roomSchema>>>;

/** Where something stands, and its yaw in degrees. */
interface Pose {
    readonly position: Vec3;
    readonly yaw: number;
    /** Its own x is flipped, before it is turned. */
    readonly mirrored?: boolean;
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

/** A kit's grid. */
interface Tile {
    /** From one side of a cell to the side across from it. */
    readonly size: number;
    /** A `hex` has a corner to the north, which is −z, and a `flatHex` a side. By default it is a square. */
    readonly shape?: 'square' | 'hex' | 'flatHex';
    /** A storey's. A piece that is taller takes the nearest whole number of them, so that trim doesn't block the floor above. */
    readonly height?: number;
}

/** A prefab, with whatever its nodes don't say. Sockets join those of its nodes, and boxes and solids replace theirs. */
interface RoomPrefab extends Prefab {
    /** `open` and `closed` name the nodes of `object` to show while the door is joined, and while it is free. */
    readonly sockets?: Readonly<Record<string, Socket & {
        readonly open?: string;
        readonly closed?: string;
    }>>;
    readonly boxes?: readonly Box[];
    readonly solids?: readonly Box[];
    /** Its kit's grid, where that isn't the `tile` of `rooms`. */
    readonly tile?: number | Tile;
}

/** A rule of the game's own. It is given a room and the joins that it would make, and returns why it can't stand there. */
type Refusal = (room: Room, joins: readonly (readonly [own: Door, other: Door])[]) => string | undefined;

/** How often a prefab turns up. Rooms that are kept count towards `least` and `most`. */
interface PrefabShare {
    /** Against the others' weights: 1. With 0 it is placed only for `least`, or as the start or the end. */
    readonly weight?: number;
    readonly least?: number;
    readonly most?: number;
}
/** What a dungeon must be like. */
interface DungeonOptions {
    /** How many rooms it has, with those in `keep`: from 1 to 20,000. */
    readonly count: number;
    /** Any number or text. */
    readonly seed: number | string;
    /** Exactly how many loops. Without it, there are those that happen to close. */
    readonly loops?: number;
    /** By id. */
    readonly prefabs?: Readonly<Record<string, PrefabShare>>;
    /** The prefab of the room where it starts. Unless `prefabs` gives it a weight, it is placed only there. */
    readonly start?: string;
    /** The same for the room where it ends. */
    readonly end?: string;
    /** The fewest doors on any way from the start to the end. */
    readonly leastDistance?: number;
    /** Every new room lies inside. A side may be infinite. */
    readonly bounds?: {
        readonly min: Vec3;
        readonly max: Vec3;
    };
    /** Where the first room stands if none is kept. By default it is 0, 0, 0, or inside `bounds`. */
    readonly origin?: Vec3;
    /** By id, rooms that stay as they are, and are joined to the rest. */
    readonly keep?: Readonly<Record<string, RoomInput>>;
    /** The one free door of the kept rooms that it grows from. */
    readonly from?: DoorId;
    /** By id, other rooms, which it neither overlaps nor joins. */
    readonly avoid?: Readonly<Record<string, RoomInput>>;
}
interface GenerateOptions extends DungeonOptions, JoinOptions {
    /** By the id of each prefab that it may place, that is kept or that is avoided. */
    readonly shapes: Readonly<Record<string, RoomShape>>;
    /** Asked of each new room. It must depend only on what it is given. */
    readonly refuse?: Refusal;
    /** What a message calls a prefab. By default, its id. */
    nameOf?(prefab: string): string;
}

/**
 * A dungeon of exactly `count` rooms by id, with those that are kept. None overlaps another, and each can be reached
 * from the start. It depends only on its options, on every machine. Throws for what it can't meet, with the code `unmet` and the reason.
 */
declare function generateRooms(options: GenerateOptions): Record<string, Room>;

interface FollowOptions {
    /** Draws only the rooms that are at most so many doors from the player's, and what is in them. */
    readonly drawWithin?: number;
}

/** One room on a floor plan. Points are x and z in turn. */
interface PlannedRoom {
    readonly id: string;
    /** Convex polygons, which together are its floor. */
    readonly floors: readonly (readonly number[])[];
    /** The lines round them. */
    readonly walls: readonly (readonly number[])[];
    /** A line across each door that is joined. */
    readonly doors: readonly (readonly number[])[];
    /** `glimpsed` is next to one that has been visited. While the editor has the input, none is `unseen`. */
    readonly state: 'current' | 'visited' | 'glimpsed' | 'unseen';
    /** Whether it lies wholly above or below the player's room. */
    readonly isOnOtherStorey: boolean;
}
/** The rooms as seen from above. A HUD's `minimap.plan` takes it, and then follows it. */
interface FloorPlan {
    /** It stays the same array until the plan changes. */
    readonly rooms: readonly PlannedRoom[];
}

interface GameDungeonOptions extends DungeonOptions {
    /** Takes its prefabs from this kit alone, by the name that the editor shows. By default, it is the likeliest. */
    readonly kit?: string;
}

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
    /**
     * The kit's grid, or the size of its squares. A prefab that declares no doors or boxes gets them from this and its
     * pivot, and not from its bounds. A grid that is chosen in the editor comes first.
     */
    readonly tile?: number | Tile;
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
    /** The id of the room that the designer, or the generator, made the start. */
    readonly start: string | undefined;
    /** How many doors lie between a room and the start, if any way leads there. */
    distanceOf(id: string): number | undefined;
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
    /**
     * `generateRooms` with this game's shapes, door types and `refuse`, once imported models have loaded. Without
     * `prefabs`, it uses one kit, with the weights, the start and the end that the designer gave them. Without
     * `avoid`, it avoids the level's rooms.
     */
    generate(options: GameDungeonOptions): Promise<Record<string, Room>>;
    /**
     * Shows rooms beside the level's, in place of those that it last showed, and forgets which were visited. They are in
     * every answer at once, and never in the document. Throws for an invalid room.
     */
    show(rooms: Readonly<Record<string, RoomInput>>): void;
    /** Reads a live point in every update, such as the player's `position`. Without one, it stops. */
    follow(point: Vector3Like | undefined, options?: FollowOptions): void;
    /** The ids of the rooms that the followed point has been in. Set it to load a saved game. */
    visited: readonly string[];
    readonly plan: FloorPlan;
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
    mirrored?: boolean;
}, options?: JoinOptions): Pose;

export { findJoins, findOverlaps, generateRooms, roomKind, rooms, snapRoom };
export type { Box, Door, DoorId, DungeonOptions, FloorPlan, FollowOptions, GameDungeonOptions, GenerateOptions, JoinOptions, PlannedRoom, Pose, PrefabShare, Refusal, Room, RoomBox, RoomInput, RoomPrefab, RoomShape, Rooms, RoomsChange, RoomsOptions, Route, Socket, Tile };
