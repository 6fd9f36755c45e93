import { Object3D } from 'three';

interface CopiedObject {
    readonly object: Object3D;
    /** From each original node to its copy. */
    readonly copies: Map<Object3D, Object3D>;
    /** Frees what the copy doesn't share with its source, such as shadow maps. It stays where it is in the scene. */
    dispose(): void;
}
interface CopyOptions {
    /** Branches that it refuses are left out. */
    keep?(node: Object3D): boolean;
    /** Makes each node of the game's own class, as three's `clone` would, wherever that works with no arguments. */
    readonly keepsClasses?: boolean;
}
/**
 * A copy that draws as its source does, and shares its geometry and materials. Each node is of the three.js class
 * that its original extends, so no constructor of the game's runs, and one that draws nothing, such as a sound or a
 * camera, is a plain Object3D. `userData` is copied shallowly.
 */
declare function copyObject(source: Object3D, { keep, keepsClasses }?: CopyOptions): CopiedObject;

export { copyObject };
export type { CopiedObject, CopyOptions };
