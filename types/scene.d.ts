import { WebGLRenderer, Quaternion, EulerOrder, Object3D, Camera, LOD, Matrix4, Box3, Ray, BufferGeometry, Mesh, Vector3, WebGLRenderTarget } from 'three';
import { CopiedObject, Drawable } from './shared/shapes.js';
export { CopyOptions, Shape, copyObject, cornerCount, forEachCorner, hasPaint, isDrawable, isDrawn, isInstanced, isLight, isLod, isMesh, isSkinned, localMatrix, matrixIn, perGeometry, shapesOf, shownNodes } from './shared/shapes.js';
import { JsonObject } from './index.js';
import { Kind } from './index.js';
import { WritableLink, FeatureContext } from './index.js';
import 'valibot';
import './shared/midplay-events.js';

/** Runs `draw`, which may change the settings of the game's renderer, and then puts them back. */
declare function borrowRenderer<Result>(renderer: WebGLRenderer, draw: () => Result): Result;

/**
 * A turn in degrees. Of the many sets of angles for it, this is the nearest to `near`, and so the one that a person
 * would write: (0, 120, 0) rather than (180, 60, 180).
 */
declare function degreesOf(turn: Quaternion, order: EulerOrder, near?: readonly number[]): number[];

/** Runs `look` while an object and all inside it are as the game made them, whatever has been tuned or edited. */
declare function asMade<Result>(object: Object3D, look: () => Result): Result;

/** An object that hears of each camera that draws it. Both renderers call an LOD's `update` just before they read its children. */
declare function createCameraHook(update: (camera: Camera) => void): LOD;
/** Older node renderers call a hook for shadow cameras too. */
declare function isInShadowPass(object: Object3D): boolean;

/** What an export needs of one of the world's models. */
interface ExportedModel {
    /** Empty for the placeholder. */
    readonly id: string;
    readonly members: readonly {
        readonly id: string;
        readonly model: ExportedModel;
    }[];
    copy(): CopiedObject;
}
/** One node of an exported file, for something that a feature draws by itself. Nothing in it is changed. */
interface Exported {
    /** The record, or the part of one, that it stands for. It replaces whatever that has told the world's contents. */
    readonly source: {
        readonly kind: Kind;
        readonly id: string;
        readonly part?: string;
    };
    /** By default, the record's. */
    readonly name?: string;
    /** What it shows, with all that is visible under that. Nodes that share one share their meshes. */
    readonly object?: Object3D;
    /** A prefab that it shows, as `prefabs.get` gives it. */
    readonly model?: ExportedModel;
    /** In the world. It takes the place of the transform of `object`, and is by default where that stands. */
    readonly matrix?: Matrix4;
    /** The record that it goes under, if that isn't its `parent`. */
    readonly owner?: {
        readonly kind: Kind;
        readonly id: string;
    };
    readonly extras?: JsonObject;
    /** A sentence on what of it a file can't hold. */
    readonly leftOut?: string;
}
/** Gives what a feature shows now. `isWanted` tells whether a record will be used, for one that is costly to list. */
type ExportLister = (isWanted: (record: Exported['source']) => boolean) => Iterable<Exported>;
/** How an export finds the features that have joined it. */
declare const exportListersLink: WritableLink<ReadonlySet<ExportLister>>;
/** Puts what a feature draws by itself in every export. What it places through the world is there already. */
declare function joinExport(context: FeatureContext, list: ExportLister): void;

/** The game's own objects, by the ids of their records. */
interface SceneObjects {
    readonly kind: Kind;
    /** Differs whenever `find` may give something new. */
    readonly version: unknown;
    find(id: string): Object3D | undefined;
}
/** How the world finds an object that a prefab was made from. It is in use while the game uses `objects`. */
declare const sceneObjectsLink: WritableLink<SceneObjects>;

/** What a node's name or extras say of it, after the word that makes it a marker. */
interface Marker {
    readonly name: string;
    readonly type?: string;
}
/** GLTFLoader strips the colons from `name`, and keeps the original in `userData`. */
declare const writtenName: ({ name, userData }: Object3D) => string;
/** Reads a node that is named as "word:name:type", or that has an extra which means the same. */
declare function readMarker(node: Object3D, word: string, extra: string): Marker | undefined;
declare const isSolidMarker: (node: Object3D) => boolean;
/**
 * What takes a unit cube about the origin to a marker's box, in the marker's own axes: the bounds of its meshes, or the
 * cube from -1 to 1 that Blender draws for an empty. One with several materials is a group of meshes.
 */
declare function markerBox(marker: Object3D): Matrix4;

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

/** What has been drawn into a target, as RGBA bytes by rows from the top, under either renderer. It stalls no frame. */
declare function readPixels(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<Uint8Array<ArrayBuffer>>;
/** The same at once, which only WebGLRenderer can do. */
declare function readPixelsNow(renderer: WebGLRenderer, target: WebGLRenderTarget): Uint8Array<ArrayBuffer>;

export { CopiedObject, Drawable, asMade, borrowRenderer, castAt, createCameraHook, degreesOf, drawnBounds, exactBounds, exportListersLink, isInShadowPass, isSolidMarker, joinExport, markerBox, readMarker, readPixels, readPixelsNow, sceneObjectsLink, writtenName };
export type { ExportLister, Exported, ExportedModel, Marker, SceneObjects };
