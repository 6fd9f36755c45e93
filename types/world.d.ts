import { Path } from './index.js';
import { FeatureContext, Feature, FeatureLink } from './index.js';
import { Object3D, Matrix4, Box3, Light, Ray } from 'three';
import { PlacedBy, Placements, PlacementsOptions, InstanceFilter, WorldInstance, PickOptions, WorldHit } from './shared/kind5.js';
export { HeightBelow, Packed, PlaceOptions, Placed, PlacementsEvents, Planned, Prefabs, Prop, propKind } from './shared/kind5.js';
import { Model, Prefab } from './shared/model.js';
export { ModelMember, measureModel } from './shared/model.js';
export { FaultList, groupKind } from './shared/kind.js';
import { Amounts } from './budget.js';
export { Children, Posed, Poses, PosesOptions, PropPose, Props, allowChildren, propMatrix, propPose, usePoses, useProps } from './shared/props.js';
import { Kind, Vec3, KindOptions, Document } from './index.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/pose-fields.js';
import './shared/shapes.js';

/** A node's transform in its prefab. The prefab's own turn and scale count; where it happens to stand doesn't. */
declare const matrixInPrefab: (node: Object3D, prefab: Object3D) => Matrix4;

/** A model that stands in the world. */
interface Standing {
    readonly prefab: string;
    /** For a missing prefab, it is the placeholder, whose `id` is empty. */
    readonly model: Model;
    /** In the world. */
    readonly matrix: Matrix4;
}
/** A space that things can be in: a unit cube about the origin, or the sphere or the upright cylinder that fits it. */
interface Volume {
    readonly shape: 'box' | 'sphere' | 'cylinder';
    /** In the world. */
    readonly matrix: Matrix4;
    /** What it is the volume of. When that is another object, as after a respawn, whoever is inside enters it afresh. */
    readonly owner?: object;
    /** For a physics engine to call. `other` is its own body or collider. */
    touch(event: 'entered' | 'left', other: unknown): void;
}
/** Triangles to collide with, which are worked out only if a physics engine wants them. */
interface SolidMesh {
    /** What a message calls it, after "The collider of". */
    readonly name: string;
    /** In the world. */
    readonly matrix: Matrix4;
    /** Round its triangles, before `matrix`. */
    readonly bounds: Box3;
    /** At most how many it has. */
    readonly triangles: number;
    /** The record's fields that decide that. It counts as a mod's only while a mod sets one. */
    readonly paths: readonly Path[];
    /** It is one of so many that an engine is given it only with the `near` option. */
    readonly needsNear?: boolean;
    make(): {
        readonly vertices: Float32Array;
        readonly indices: Uint32Array;
    };
}
/** What one source has in the world, and draws by itself if at all. */
interface OwnContents {
    readonly instances?: readonly Standing[];
    readonly volumes?: readonly Volume[];
    readonly meshes?: readonly SolidMesh[];
}
/** All that stands in the world, for a feature that builds on it as a whole, as physics does. */
interface Contents {
    /** Runs now with every source, and then inside `midplay.update` with those that changed, but never the feature's own. */
    watch(listener: (sources: readonly PlacedBy[]) => void): void;
    /** Of exactly this source: without a `part`, it leaves out the record's parts. */
    instancesOf(source: PlacedBy): readonly Standing[];
    volumesOf(source: PlacedBy): readonly Volume[];
    meshesOf(source: PlacedBy): readonly SolidMesh[];
    /** Tells of what the feature doesn't place through `usePlacements`. Without `contents`, that has gone. */
    set(source: PlacedBy, contents?: OwnContents): void;
    /** Hears now of what the features that place things would otherwise tell later in this update. */
    catchUp(): void;
    /** Tells the other features now, for one that has made its changes late in an update. */
    flush(): void;
}
/** Lets a feature follow all that stands in the world, whichever feature put it there and whenever that started. */
declare function useContents(context: FeatureContext): Contents;

/**
 * For a light that a feature keeps in the scene itself. It is taken off every layer, and one of the world's pool stands
 * for it while it is visible and among the nearest, so no shader is compiled again. Returns what gives it back.
 */
declare const lendLight: (placements: Placements, light: Light) => (() => void);
/** What one `model.copy()` in the scene takes from the budget. */
declare function costOfCopy(model: Model): Amounts;

/**
 * Lets a feature put prefabs in the world, which then draws, culls, lights and picks them, within the budget. Throws
 * without a `scene`, unless the game already uses `world`.
 */
declare function usePlacements(context: FeatureContext, options?: PlacementsOptions): Placements;

/** Prefabs that were made in the editor. A record with the id of one of the game's own gives that one its `collider` and `room`. */
declare const prefabKind: Kind<{
    name: string;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    room?: {
        tile?: {
            size: number;
            shape?: "flatHex" | "hex" | "square" | undefined;
            height?: number | undefined;
        } | undefined;
        isWall?: boolean | undefined;
        sides?: boolean | undefined;
        doors?: Record<string, {
            position?: Vec3 | undefined;
            direction?: Vec3 | undefined;
            type?: string | undefined;
            open?: string[] | undefined;
            closed?: string[] | undefined;
            fixed?: "bare" | "closed" | "open" | undefined;
        }> | undefined;
        boxes?: {
            min: Vec3;
            max: Vec3;
            yaw?: number | undefined;
        }[] | undefined;
        weight?: number | undefined;
        least?: number | undefined;
        most?: number | undefined;
        role?: "end" | "start" | undefined;
    } | undefined;
    props: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
        prefab: string;
    }>;
    groups: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    }>;
    entities: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    } & {
        [key: string]: unknown;
    }>;
}, {
    name?: string | undefined;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    room?: {
        tile?: {
            size: number;
            shape?: "flatHex" | "hex" | "square" | undefined;
            height?: number | undefined;
        } | undefined;
        isWall?: boolean | undefined;
        sides?: boolean | undefined;
        doors?: Record<string, {
            position?: Vec3 | undefined;
            direction?: Vec3 | undefined;
            type?: string | undefined;
            open?: string[] | undefined;
            closed?: string[] | undefined;
            fixed?: "bare" | "closed" | "open" | undefined;
        }> | undefined;
        boxes?: {
            min: Vec3;
            max: Vec3;
            yaw?: number | undefined;
        }[] | undefined;
        weight?: number | undefined;
        least?: number | undefined;
        most?: number | undefined;
        role?: "end" | "start" | undefined;
    } | undefined;
    props?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
        prefab: string;
    }> | undefined;
    groups?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    }> | undefined;
    entities?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    } & {
        [key: string]: unknown;
    }> | undefined;
}> & Pick<KindOptions<{
    name: string;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    room?: {
        tile?: {
            size: number;
            shape?: "flatHex" | "hex" | "square" | undefined;
            height?: number | undefined;
        } | undefined;
        isWall?: boolean | undefined;
        sides?: boolean | undefined;
        doors?: Record<string, {
            position?: Vec3 | undefined;
            direction?: Vec3 | undefined;
            type?: string | undefined;
            open?: string[] | undefined;
            closed?: string[] | undefined;
            fixed?: "bare" | "closed" | "open" | undefined;
        }> | undefined;
        boxes?: {
            min: Vec3;
            max: Vec3;
            yaw?: number | undefined;
        }[] | undefined;
        weight?: number | undefined;
        least?: number | undefined;
        most?: number | undefined;
        role?: "end" | "start" | undefined;
    } | undefined;
    props: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
        prefab: string;
    }>;
    groups: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    }>;
    entities: Record<string, {
        position: Vec3;
        rotation: Vec3;
        scale: Vec3;
        shear: Vec3;
        name: string;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    } & {
        [key: string]: unknown;
    }>;
}, {
    name?: string | undefined;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    room?: {
        tile?: {
            size: number;
            shape?: "flatHex" | "hex" | "square" | undefined;
            height?: number | undefined;
        } | undefined;
        isWall?: boolean | undefined;
        sides?: boolean | undefined;
        doors?: Record<string, {
            position?: Vec3 | undefined;
            direction?: Vec3 | undefined;
            type?: string | undefined;
            open?: string[] | undefined;
            closed?: string[] | undefined;
            fixed?: "bare" | "closed" | "open" | undefined;
        }> | undefined;
        boxes?: {
            min: Vec3;
            max: Vec3;
            yaw?: number | undefined;
        }[] | undefined;
        weight?: number | undefined;
        least?: number | undefined;
        most?: number | undefined;
        role?: "end" | "start" | undefined;
    } | undefined;
    props?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
        prefab: string;
    }> | undefined;
    groups?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    }> | undefined;
    entities?: Record<string, {
        position?: Vec3 | undefined;
        rotation?: Vec3 | undefined;
        scale?: Vec3 | undefined;
        shear?: Vec3 | undefined;
        name?: string | undefined;
        parent?: {
            kind: "entities" | "groups" | "props";
            id: string;
        } | undefined;
    } & {
        [key: string]: unknown;
    }> | undefined;
}>, "schema">;

/** An entity inside a prefab that was made in the editor. */
interface HeldEntity {
    /** Tells it from all others in the prefab: its `scope`, and its own id. */
    readonly id: string;
    /** Names the inner prefab that holds it, and is empty in the outermost. An id in its record is one of that scope. */
    readonly scope: string;
    /** Only its name and its pose have been checked, and its `parent` is already in `matrix`. */
    readonly record: unknown;
    /** About the pivot of the outermost prefab. */
    readonly matrix: Matrix4;
}
/** The entities that a model holds, with those of the prefabs inside it. */
declare function entitiesIn(model: Model): HeldEntity[];

/** One look at the whole world, from outside any feature. Take a new one once anything may have moved. */
interface Survey {
    /** Catches up with the features, and lists all that stands, hidden or not. A source may come more than once. */
    contents(): Iterable<{
        readonly source: PlacedBy;
        readonly instances: readonly Standing[];
    }>;
    parentOf(record: PlacedBy): PlacedBy | undefined;
    /** A record's pose in the world, if its kind has poses. */
    matrixOf(record: PlacedBy): Matrix4 | undefined;
    /** What a designer calls a prefab. */
    nameOfPrefab(id: string): string;
}
/** For an export, which has only the document to go by. Undefined while no feature places things. */
declare function surveyWorld(document: Document): Survey | undefined;

interface WorldOptions {
    /** Where the props go. Records are in this object's space. */
    readonly scene: Object3D;
    /** By id, for every feature that places things. They stay the game's, and are never changed or disposed. */
    readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
    /** How many of the prefabs' lights shine at once, of each type: 8. Each lengthens every lit shader. */
    readonly lights?: number;
}
/** What a game can ask of all that is placed, by whichever feature. The answers are as of the last update. */
interface World {
    /** Everything, or what a kind, a record or one part of that placed. */
    instances(of?: InstanceFilter): WorldInstance[];
    /** The nearest thing that is drawn on a world ray. */
    pick(ray: Ray, options?: PickOptions): WorldHit | undefined;
    /** Runs inside `midplay.update`, with the sources whose instances changed. Returns what stops it. */
    on(event: 'change', listener: (sources: readonly PlacedBy[]) => void): () => void;
    /** Adds or replaces a prefab. What uses it is placed again in the next update. */
    registerPrefab(id: string, prefab: Object3D | Prefab): void;
}
/** Draws the level's props, and holds the prefabs that every feature can place. */
declare const world: ((options: WorldOptions) => Feature<World>) & FeatureLink<World>;

export { InstanceFilter, Model, PickOptions, PlacedBy, Placements, PlacementsOptions, Prefab, WorldHit, WorldInstance, costOfCopy, entitiesIn, lendLight, matrixInPrefab, prefabKind, surveyWorld, useContents, usePlacements, world };
export type { Contents, HeldEntity, OwnContents, SolidMesh, Standing, Survey, Volume, World, WorldOptions };
