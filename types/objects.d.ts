import { Feature, FeatureLink } from './index.js';
import { Object3D, Vector3, Quaternion } from 'three';
import { Kind, Vec3, KindOptions } from './index.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

interface ObjectChange {
    readonly object: Object3D;
    readonly id: string;
    /** For a copy: the object that it was made from. */
    readonly source?: Object3D;
}
type ObjectEvent = 'change' | 'add' | 'remove';
/** Asks the game to put an object's body at a pose in the world. Returns true if it has such a body. */
type MoveObject = (object: Object3D, to: {
    position: Vector3;
    quaternion: Quaternion;
}) => boolean | undefined;

/**
 * How one of the game's own objects differs from the way that the game made it. The id is `#` and the game's id for
 * it, or its path of names such as `/street/lamp`, with a signature where others share that. The scene itself is `/`.
 */
declare const objectKind: Kind<{
    copy?: boolean | undefined;
    deleted?: boolean | undefined;
    label?: string | undefined;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    visible?: boolean | undefined;
    castShadow?: boolean | undefined;
    receiveShadow?: boolean | undefined;
    materials?: Record<string, {
        color?: string | undefined;
        emissive?: string | undefined;
        emissiveIntensity?: number | undefined;
        roughness?: number | undefined;
        metalness?: number | undefined;
        opacity?: number | undefined;
        map?: string | undefined;
    }> | undefined;
    light?: {
        color?: string | undefined;
        groundColor?: string | undefined;
        intensity?: number | undefined;
        distance?: number | undefined;
        decay?: number | undefined;
        angle?: number | undefined;
        penumbra?: number | undefined;
    } | undefined;
    background?: string | undefined;
    hasFog?: boolean | undefined;
    fog?: {
        color?: string | undefined;
        near?: number | undefined;
        far?: number | undefined;
        density?: number | undefined;
    } | undefined;
}, {
    copy?: boolean | undefined;
    deleted?: boolean | undefined;
    label?: string | undefined;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    visible?: boolean | undefined;
    castShadow?: boolean | undefined;
    receiveShadow?: boolean | undefined;
    materials?: Record<string, {
        color?: string | undefined;
        emissive?: string | undefined;
        emissiveIntensity?: number | undefined;
        roughness?: number | undefined;
        metalness?: number | undefined;
        opacity?: number | undefined;
        map?: string | undefined;
    }> | undefined;
    light?: {
        color?: string | undefined;
        groundColor?: string | undefined;
        intensity?: number | undefined;
        distance?: number | undefined;
        decay?: number | undefined;
        angle?: number | undefined;
        penumbra?: number | undefined;
    } | undefined;
    background?: string | undefined;
    hasFog?: boolean | undefined;
    fog?: {
        color?: string | undefined;
        near?: number | undefined;
        far?: number | undefined;
        density?: number | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    copy?: boolean | undefined;
    deleted?: boolean | undefined;
    label?: string | undefined;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    visible?: boolean | undefined;
    castShadow?: boolean | undefined;
    receiveShadow?: boolean | undefined;
    materials?: Record<string, {
        color?: string | undefined;
        emissive?: string | undefined;
        emissiveIntensity?: number | undefined;
        roughness?: number | undefined;
        metalness?: number | undefined;
        opacity?: number | undefined;
        map?: string | undefined;
    }> | undefined;
    light?: {
        color?: string | undefined;
        groundColor?: string | undefined;
        intensity?: number | undefined;
        distance?: number | undefined;
        decay?: number | undefined;
        angle?: number | undefined;
        penumbra?: number | undefined;
    } | undefined;
    background?: string | undefined;
    hasFog?: boolean | undefined;
    fog?: {
        color?: string | undefined;
        near?: number | undefined;
        far?: number | undefined;
        density?: number | undefined;
    } | undefined;
}, {
    copy?: boolean | undefined;
    deleted?: boolean | undefined;
    label?: string | undefined;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    visible?: boolean | undefined;
    castShadow?: boolean | undefined;
    receiveShadow?: boolean | undefined;
    materials?: Record<string, {
        color?: string | undefined;
        emissive?: string | undefined;
        emissiveIntensity?: number | undefined;
        roughness?: number | undefined;
        metalness?: number | undefined;
        opacity?: number | undefined;
        map?: string | undefined;
    }> | undefined;
    light?: {
        color?: string | undefined;
        groundColor?: string | undefined;
        intensity?: number | undefined;
        distance?: number | undefined;
        decay?: number | undefined;
        angle?: number | undefined;
        penumbra?: number | undefined;
    } | undefined;
    background?: string | undefined;
    hasFog?: boolean | undefined;
    fog?: {
        color?: string | undefined;
        near?: number | undefined;
        far?: number | undefined;
        density?: number | undefined;
    } | undefined;
}>, "schema">;

interface ObjectsOptions {
    /** `midplay.setView({ scene })` moves the feature to another. */
    readonly scene: Object3D;
    /** The game's own permanent id for an object, text or a number. By default its `userData.id`. */
    idOf?(object: Object3D): unknown;
    /**
     * For objects that the game places every frame, as from physics. It is called when an edit moves or turns any object,
     * or is taken back, and for all that the object holds. If the object has a body, teleport that and return true.
     */
    readonly move?: MoveObject;
}
interface Objects {
    /**
     * Hears what edits do, with the object's world matrix up to date. Returns what stops listening.
     *
     * - `change`: a field was edited, or an edit was taken back. Those at the start are applied when `use` returns.
     * - `add`: a copy was made, or a deleted object is back. A new listener hears of each copy that is already there.
     * - `remove`: an object was deleted, or a copy has gone. A new listener hears of each that is already deleted.
     */
    on(event: ObjectEvent, listener: (change: ObjectChange) => void): () => void;
    /** The id of an object's record in `objectKind`, or undefined if the last update didn't find it in the scene. */
    idOf(object: Object3D): string | undefined;
    /** Reads the scene afresh, after the game has renamed objects or swapped their materials. */
    refresh(): void;
}
/** Applies the level's edits to the game's own objects, whenever they arrive in the scene. */
declare const objects: ((options: ObjectsOptions) => Feature<Objects>) & FeatureLink<Objects>;

export { objectKind, objects };
export type { MoveObject, ObjectChange, ObjectEvent, Objects, ObjectsOptions };
