import { Quaternion, EulerOrder, Object3D, WebGLRenderer, Mesh, Line, Points, Sprite, InstancedMesh, Light, LightShadow, LOD, SkinnedMesh, Matrix4, BufferGeometry, Vector3, Box3, Ray } from 'three';
export { CopiedObject, CopyOptions, copyObject } from './shared/copy.js';

/**
 * A turn in degrees. Of the many sets of angles for it, this is the nearest to `near`, and so the one that a person
 * would write: (0, 120, 0) rather than (180, 60, 180).
 */
declare function degreesOf(turn: Quaternion, order: EulerOrder, near?: readonly number[]): number[];

/** Runs `look` while an object and all inside it are as the game made them, whatever has been tuned or edited. */
declare function asMade<Result>(object: Object3D, look: () => Result): Result;

/** Runs `draw`, which may change the settings of the game's renderer, and then puts them back. */
declare function borrowRenderer<Result>(renderer: WebGLRenderer, draw: () => Result): Result;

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
/** How many vertices are drawn, counting a shared one for each triangle that has it. */
declare function cornerCount({ attributes: { position }, index, drawRange }: BufferGeometry): number;
/** Visits the vertex of each corner that is drawn, in order. */
declare function forEachCorner(geometry: BufferGeometry, visit: (vertex: Vector3) => void): void;
/**
 * What one node draws, with its instances, bones and morph targets applied. Bounds, ground and picking all start from
 * this. The same objects come back until the node changes, and the node is left as it is.
 */
declare function shapesOf(node: Drawable): readonly Shape[];

/**
 * What an object and its visible descendants draw, in its own axes, or an empty box. It is quick enough for every
 * frame, since it joins remembered boxes, and so it is a little loose round a part that is turned.
 */
declare function drawnBounds(object: Object3D): Box3;
/** One node's bounds under a matrix, from every vertex: the box of a turned box would leave gaps in a fence. */
declare function exactBounds(node: Drawable, matrix: Matrix4): Box3;

/**
 * Where a ray first meets a face that is drawn towards it, of a geometry placed by a matrix. Trees are built on first
 * need and kept aside, so the game's geometry is untouched.
 */
declare function castAt(ray: Ray, geometry: BufferGeometry, paint: Mesh['material'], matrix: Matrix4): Vector3 | undefined;

export { asMade, borrowRenderer, castAt, cornerCount, degreesOf, drawnBounds, exactBounds, forEachCorner, hasPaint, isDrawable, isDrawn, isInstanced, isLight, isLod, isMesh, isSkinned, localMatrix, matrixIn, shapesOf, shownNodes };
export type { Drawable, Shape };
