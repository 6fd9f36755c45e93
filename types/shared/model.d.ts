import { Object3D, Matrix4, Box3 } from 'three';
import { Shape, CopiedObject } from './shapes.js';

/** A prefab with its options. The object stays the game's, and is never changed or disposed. */
interface Prefab {
    readonly object: Object3D;
    /** It isn't drawn further than this from a camera, in world units. */
    readonly drawDistance?: number;
    /** The shape that `midplay/physics` gives it. A choice made in the editor comes first. */
    readonly collider?: 'box' | 'hull' | 'mesh' | 'none';
}
/** One of the props in a prefab that was made in the editor. */
interface ModelMember {
    readonly id: string;
    readonly model: Model;
    /** About the prefab's pivot. */
    readonly matrix: Matrix4;
}
/** A prefab, or some of its nodes, measured around its pivot. */
interface Model {
    readonly id: string;
    readonly object: Object3D;
    /** What it was measured from. */
    readonly prefab: Prefab;
    /** For a prefab that was made in the editor, the models that it is made of. */
    readonly members: readonly ModelMember[];
    /** Whether it leaves out some of its prefab's nodes, as a room's body does its doors. */
    readonly isPartial: boolean;
    /** Round all that it draws, and the meshes of its `solid:` markers. Don't change it. */
    readonly bounds: Box3;
    /** The triangles that it shows from close by, about its pivot. */
    readonly shapes: readonly Shape[];
    /** What it collides by unless its prefab chooses. For `solid:` markers, what takes a unit cube about the origin to each. */
    readonly solids: readonly Matrix4[] | 'box' | 'mesh';
    /** What is wrong with it as something to stand on its pivot, if anything is. */
    readonly fault: string | undefined;
    /** A copy of what it shows, at its pivot, as for a thumbnail. */
    copy(): CopiedObject;
}
/**
 * Measures a prefab as the game made it, without changing it. `nodesOf` may choose some of its nodes, and `solids` stands
 * in for its markers.
 */
declare function measureModel(id: string, prefab: Prefab, nodesOf?: (object: Object3D) => Object3D[], solids?: Model['solids']): Model;

export { measureModel };
export type { Model, ModelMember, Prefab };
