import { Object3D, Box3 } from 'three';
import { CopiedObject } from './copy.js';

/** A prefab with its options. The object stays the game's, and is never changed or disposed. */
interface Prefab {
    readonly object: Object3D;
    /** It isn't drawn further than this from a camera, in world units. */
    readonly drawDistance?: number;
}
/** A prefab, or some of its nodes, measured around its pivot. */
interface Model {
    readonly id: string;
    readonly object: Object3D;
    /** Round all that it draws. Don't change it. */
    readonly bounds: Box3;
    /** What is wrong with it as something to stand on its pivot, if anything is. */
    readonly fault: string | undefined;
    /** A copy of what it shows, at its pivot, as for a thumbnail. */
    copy(): CopiedObject;
}
/** Measures a prefab as the game made it, without changing it. `nodesOf` may choose some of its nodes. */
declare function measureModel(id: string, prefab: Prefab, nodesOf?: (object: Object3D) => Object3D[]): Model;

export { measureModel };
export type { Model, Prefab };
