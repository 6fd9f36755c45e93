export { Curve, CurveInput, curveKind } from './shared/kind3.js';
import { Feature, FeatureLink } from './index.js';
import { SpritePrefab, SpritesOptions } from './world-pixi.js';
import { Matrix, Rectangle, Point, PointData } from 'pixi.js';
import 'valibot';
import './shared/schema.js';
import './shared/json.js';
import './shared/pose-fields.js';
import './shared/midplay-events.js';

/** A sprite that a rule has placed. */
interface PlacedSprite {
    readonly source: {
        readonly kind: 'curves';
        readonly id: string;
        readonly rule: string;
    };
    readonly prefab: string;
    /** From the prefab's pixels to the stage's. */
    readonly matrix: Matrix;
    /** The prefab's rectangle around its pivot. With `matrix` it makes a turned one. */
    readonly bounds: Rectangle;
}

/** A place on a curve, in the stage's pixels. */
interface CurvePoint {
    readonly position: Point;
    /** The unit direction of travel. */
    readonly tangent: Point;
    /** The same in radians, for a container's `rotation`. */
    readonly rotation: number;
    /** How far along the curve it is. */
    readonly distance: number;
}
/** What a PixiJS game can ask, in the stage's pixels. A curve that is missing or has no length gives 0 or undefined. */
interface Curves {
    length(curveId: string): number;
    /** The distance wraps round a closed curve, and stops at the ends of an open one. */
    pointAt(curveId: string, distance: number): CurvePoint | undefined;
    nearestPoint(curveId: string, point: PointData): CurvePoint | undefined;
    /** What curves have placed as of the last update: everything, or what the given ones did. */
    instances(of?: {
        readonly curves: readonly string[];
    }): PlacedSprite[];
    /** Runs inside `midplay.update`, with the ids of the curves whose shape or sprites changed. Returns what stops it. */
    on(event: 'change', listener: (change: {
        readonly curves: readonly string[];
    }) => void): () => void;
    /** Adds or replaces a prefab. What uses it is placed again in the next update. */
    registerPrefab(id: string, prefab: SpritePrefab): void;
}
/** Lays the level's curves on a PixiJS stage, as seen from above: as paths to follow, and their rules as rows of sprites. */
declare const curves: ((options: SpritesOptions) => Feature<Curves>) & FeatureLink<Curves>;

export { curves };
export type { CurvePoint, Curves, PlacedSprite };
