import { Object3D, Mesh, Line, Points, Sprite, InstancedMesh, Light, LightShadow, LOD, SkinnedMesh, Matrix4, BufferGeometry, Vector3 } from 'three';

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

/** A node with a geometry and a material. */
type Drawable = Mesh | Line | Points | Sprite;
/** This and the other tests go by three's flags and not by class, since a game may hold two copies of three.js. */
declare const isMesh: (node: Object3D) => node is Mesh;
declare const isSkinned: (node: Object3D) => node is SkinnedMesh;
declare const isInstanced: (node: Object3D) => node is InstancedMesh;
declare const isLight: (node: Object3D) => node is Light & {
    target?: Object3D;
    shadow?: LightShadow;
};
declare const isLod: (node: Object3D) => node is LOD;
/** Whether it is a mesh, a line, points or a sprite. */
declare const isDrawable: (node: Object3D) => node is Drawable;
/** Whether any of its materials is visible. */
declare const hasPaint: ({ material }: Drawable) => boolean;
/** Whether some camera would draw the node itself, were it visible. */
declare const isDrawn: (node: Object3D) => node is Drawable;
/** A node, even a hidden one, and what is visible under it from any distance, apart from the branches to `skip`. */
declare function shownNodes(root: Object3D, skip?: (node: Object3D) => boolean): Object3D[];
/** A node's transform in its parent, as the next frame will have it. The node's own matrices are left as they are. */
declare function localMatrix(node: Object3D): Matrix4;
/** A node's transform in the axes of another, which needn't be above it, or in the world. */
declare function matrixIn(node: Object3D, space?: Object3D): Matrix4;

/** Vertices that need no shader to be where they are drawn, and each place in a node's own axes where they are. */
interface Shape {
    readonly geometry: BufferGeometry;
    readonly matrices: readonly Matrix4[];
}
/** Remembers what `make` gives for each geometry, until that one's triangles change. */
declare function perGeometry<Value>(make: (geometry: BufferGeometry) => Value): (geometry: BufferGeometry) => Value;
/** How many vertices are drawn, counting a shared one for each triangle that has it. */
declare function cornerCount({ attributes: { position }, index, drawRange }: BufferGeometry): number;
/** Visits the vertex of each corner that is drawn, in order. */
declare function forEachCorner(geometry: BufferGeometry, visit: (vertex: Vector3) => void): void;
/**
 * What one node draws, with its instances, bones and morph targets applied. Bounds, ground and picking all start from
 * this. The same objects come back until the node changes, and the node is left as it is.
 */
declare function shapesOf(node: Drawable): readonly Shape[];

export { copyObject, cornerCount, forEachCorner, hasPaint, isDrawable, isDrawn, isInstanced, isLight, isLod, isMesh, isSkinned, localMatrix, matrixIn, perGeometry, shapesOf, shownNodes };
export type { CopiedObject, CopyOptions, Drawable, Shape };
