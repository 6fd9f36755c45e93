import { Feature, FeatureLink } from './index.js';
import { Object3D } from 'three';
import { Kind, KindOptions } from './index.js';
import { Vec3 } from './index.js';
import 'valibot';

/**
 * How one of the game's own objects differs from the way that the game made it. The id is `#` and the game's id for
 * it, or its path of names such as `/street/lamp`. The scene itself is `/`.
 */
declare const objectKind: Kind<{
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
}
interface Objects {
    /**
     * Hears that an edit has changed an object, or has been taken back. Its world matrix is up to date. Edits to
     * objects that are in the scene at the start are already applied when `use` returns. Returns what stops listening.
     */
    on(event: 'change', listener: (change: {
        object: Object3D;
        id: string;
    }) => void): () => void;
    /** Reads the scene afresh, after the game has renamed objects or swapped their materials. */
    refresh(): void;
}
/** Applies the level's edits to the game's own objects, whenever they arrive in the scene. */
declare const objects: ((options: ObjectsOptions) => Feature<Objects>) & FeatureLink<Objects>;

export { objectKind, objects };
export type { Objects, ObjectsOptions };
