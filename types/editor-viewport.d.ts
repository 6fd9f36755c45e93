import { ToolContext } from './editor-shell.js';
import { Point, Viewport, Pen } from './shared/types4.js';
export { Body, Brush, BrushStroke, Dot, DotDrag, Gravity, Mode, Move, Pointer, Pose } from './shared/types4.js';
export { DotLook, Stroke } from './shared/types2.js';
import { Vector3, Object3D, Matrix4, Ray } from 'three';
import { Vec3 } from './index.js';
import './shared/json.js';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import 'valibot';

/** How strongly a dab acts at a distance from its centre: fully up to `1 - falloff` of the radius, and not at all beyond it. */
declare function dabWeight(distance: number, radius: number, falloff: number): number;

/** Moves a point to the nearest line of a grid, and keeps its height. */
declare function snapLevel(point: Vector3, grid: number, up: Vector3): Vector3;

/** The space that a feature's records are in: that of the object which the game gave it, wherever that stands. */
declare class Space {
    #private;
    constructor(root: Object3D);
    /** From this space to the world. */
    get matrix(): Matrix4;
    toWorld(point: Point): Vec3;
    fromWorld(point: Point): Vec3;
    /** A ray of the world, in this space. */
    ray(ray: Ray): Ray;
    /** A change of place in the world, as the same change in this space. */
    transform(transform: Matrix4): Matrix4;
    /** For a tool that works with y up: keeps a problem listed while this space's y isn't the world's up. */
    expectUpright(tool: ToolContext, viewport: Viewport, feature: string): void;
    /** A pen that takes points of this space. */
    pen(pen: Pen): Pen;
}

/** The editor's 3D view, as one tool sees it. Throws unless `editor` was given a `renderer`, `scene` and `camera`. */
declare function useViewport(tool: ToolContext): Viewport;

export { Pen, Point, Space, Viewport, dabWeight, snapLevel, useViewport };
