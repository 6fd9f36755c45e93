import { Ray, Object3D, Box3, Matrix4, Vector3Like, Quaternion, Vector3, Camera } from 'three';
import { Kind, Vec3, Transaction } from './schema.js';
import { Item, Action } from './tool.js';
import { DotLook, Stroke } from './types2.js';

/** A point in the world. */
type Point = Vec3 | Vector3Like;
/** Where something stands in the world. The gizmo turns only what has a `quaternion`, and scales only what has a `scale`. */
interface Pose {
    readonly position: Vec3;
    readonly quaternion?: Quaternion;
    readonly scale?: Vec3;
}
interface Move {
    readonly item: Item;
    /** Its pose when the drag began. */
    readonly from: Pose;
    readonly to: Required<Pose>;
}
/** Which way is up near a thing. The camera comes level with it, and what is placed there stands upright. */
interface Gravity {
    /** A unit vector in the world. */
    readonly up: Vector3;
    /** From 0, where it has no hold, to 1 near the ground. */
    readonly strength: number;
    /** Above its ground, in world units. */
    readonly height: number;
}
/** How a kind's records take part in the viewport. Every part is optional. */
interface Body {
    /**
     * The nearest one on a world ray. Leave out what `selection.isLocked` or `isHidden`. Dots need no picking.
     * A hit's `kind` is for what it draws on behalf of a record of another kind.
     */
    pick?(ray: Ray): {
        kind?: Kind;
        id: string;
        part?: string;
        distance: number;
    } | undefined;
    /**
     * As `pick`, to outline what the pointer is on, so it must change nothing. A hit with no `id` only hides what is behind
     * it. What a kind has placed in the world needs none.
     */
    hover?(ray: Ray): {
        kind?: Kind;
        id?: string;
        part?: string;
        distance: number;
    } | undefined;
    /**
     * The object that shows one, if the world doesn't. Its meshes give the outline and the vertices to snap by, and aren't
     * taken for ground while it is moved.
     */
    object?(item: Item): Object3D | undefined;
    /** Whether a click on anything under this one selects it first. Each further click goes a step in. */
    isGroup?(id: string): boolean;
    /** While one is selected, a click on the gizmo that moves nothing picks what is behind it. */
    readonly picksThroughGizmo?: boolean;
    /** For the outline, framing and box selection: a box in the world, or one with a matrix that takes it there. */
    bounds?(item: Item): {
        box: Box3;
        matrix?: Matrix4;
    } | undefined;
    /** For a thing that is a line, such as a curve: its points in the world, for other tools to draw and point at. */
    line?(item: Item): readonly Point[] | undefined;
    /** Draws no box round it. Its meshes, if it has any, are still outlined. */
    readonly outline?: false;
    /** What a box may select, every record by default. Of these it takes those that `isInBox`. */
    items?(isInBox: (item: Item) => boolean): Iterable<Item>;
    /** Gives it the gizmo, together with `move` or `drag`. */
    pose?(item: Item): Pose | undefined;
    /** Once it is selected, a drag that starts on it slides the selection level, as one on a dot does. */
    readonly slides?: boolean;
    /** For a thing with an up of its own, as a planet has: the one whose pull is strongest at a point of the world. */
    gravityAt?(point: Vector3): (Gravity & {
        readonly id: string;
    }) | undefined;
    /** Limits turning to the vertical axis. */
    readonly staysUpright?: boolean;
    move?(tx: Transaction, item: Item, to: Required<Pose>): void;
    /**
     * In place of `move`, for things that move together or from a starting state. It is called as a drag begins, and
     * what it returns at each step. `transform` takes any point of the world from where it was then to where it is now.
     */
    drag?(items: readonly Item[]): (tx: Transaction, moves: readonly Move[], transform: Matrix4) => void;
}
/** What to do as a dot is dragged. Escape cancels a gesture of the tool's by itself. */
interface DotDrag {
    move(pointer: Pointer): void;
    release(pointer: Pointer): void;
    /** The press ended without a move, or the browser took the pointer away. */
    abort(): void;
}
interface Dot extends DotLook {
    /** Makes it a handle, in place of selecting. It is called as the press begins. */
    drag?(from: Pointer): DotDrag;
}
/** Draws over the game, at a constant size on screen. */
interface Pen {
    line(points: readonly Point[], stroke?: Stroke): void;
    /** A level circle. */
    ring(centre: Point, radius: number, stroke?: Stroke): void;
    box(box: Box3, matrix?: Matrix4, stroke?: Stroke): void;
    dot(at: Point, dot?: Dot): void;
    /** A tag beside a point. */
    text(at: Point, text: string, color?: string): void;
}
interface Pointer {
    /** From the camera through the pointer, in the world. */
    readonly ray: Ray;
    /** CSS pixels from the canvas's top left. */
    readonly x: number;
    readonly y: number;
    readonly shiftKey: boolean;
    /** From 0 to 1, for a pen. */
    readonly pressure?: number;
    /** In a mode's drag: where it has been since the last move, if the browser saw more than it told in that frame. */
    readonly passed?: readonly Pointer[];
}
/** Takes over the left button, as for drawing or placing. Escape, "Done" and a change of tool or level end it. */
interface Mode {
    /** What to do now, shown at the foot of the screen. */
    hint(): string;
    click(pointer: Pointer): void;
    doubleClick?(pointer: Pointer): void;
    /** Takes each press in place of `click`. One that doesn't move is released too. Ending the mode aborts it. */
    drag?(from: Pointer): DotDrag | undefined;
    /** Called however it ends. */
    end?(): void;
}
/** One press of a brush. */
interface BrushStroke {
    /** In place of the brush's own, for a stroke that changes the surface: give it as the stroke found it. */
    pointOn?(ray: Ray): Vector3 | undefined;
    /** At a point in the world. Dabs lie a quarter of the radius apart. `pressure` is 1 for a mouse. */
    dab(at: Vector3, pressure: number): void;
    /** Previews the dabs so far. */
    show(): void;
    finish(): void;
    cancel(): void;
}
/** What paints as the pointer is dragged. Its fields are read afresh, so they may be getters. */
interface Brush {
    /** In world units. */
    readonly radius: number;
    /** The share of the radius over which it fades, from 0 to 1. */
    readonly falloff: number;
    /** Of its ring. */
    readonly color?: string;
    hint(): string;
    /** Where a world ray meets what it paints. */
    pointOn(ray: Ray): Vector3 | undefined;
    /** The height of that surface at a point of the ring, given the height of its centre. */
    heightNear(x: number, y: number, z: number): number | undefined;
    begin(pointer: Pointer): BrushStroke | undefined;
    end?(): void;
}
/** The 3D view, shared by every tool. */
interface Viewport {
    /** The game's scene, which may be swapped. */
    readonly scene: Object3D;
    /** The camera being looked through: the editor's or the game's. */
    readonly camera: Camera;
    /** The one that the player looks through. */
    readonly gameCamera: Camera;
    /** The world's up, as a unit vector. Don't change it. */
    readonly up: Vector3;
    /** For 3D helpers such as a ghost. They are lit, drawn over the game while the tool is active, and yours to dispose. */
    readonly helpers: Object3D;
    /** Where the pointer is, while it is over the game. */
    readonly pointer: Pointer | undefined;
    /** The snap toggle, and its amounts in world units and degrees. Pass it to `panel.state` to show them. */
    readonly snap: {
        isOn: boolean;
        grid: number;
        angle: number;
    };
    /** Whether to snap now: the toggle, inverted while X is held. */
    readonly isSnapping: boolean;
    /** A point straight ahead of the camera. Pass it to `panel.state` to show its distance. */
    readonly aim: {
        distance: number;
        readonly point: Vector3;
    };
    mode: Mode | undefined;
    add(kind: Kind, body: Body): void;
    /** Makes the mode that paints with a brush. While it is the `mode`, the brush's ring lies under the pointer. */
    brush(brush: Brush): Mode;
    /** Runs in every `renderOverlay` while the tool is active, or `inEveryTool`. During Play, only with `inPlay`. */
    draw(paint: (pen: Pen) => void, options?: {
        readonly inEveryTool?: boolean;
        readonly inPlay?: boolean;
    }): void;
    /** Puts an action's icon in the strip at the edge of the game, whichever tool is chosen. */
    button(action: Action): void;
    /** What stands under the pointer, whichever tool it belongs to: the thing itself, and not its group. */
    pick(pointer: Pointer): Item | undefined;
    /** In the world. It is empty for what has no place there. */
    boundsOf(item: Item): Box3;
    /** In the world, for a thing whose body has a `line`. */
    lineOf(item: Item): readonly Point[] | undefined;
    /** The pointer at an event's position, as for a drop from a palette. */
    pointerAt(event: MouseEvent): Pointer;
    /** Where a world point is, in the units of `Pointer`, unless it is behind the camera. */
    project(point: Point): [x: number, y: number] | undefined;
    /**
     * Where a ray meets something solid that is drawn, or else the level plane through the origin. `accepts` chooses among
     * the records that have placed things in the world.
     */
    groundAt(ray: Ray, accepts?: (item: Item) => boolean): Vector3 | undefined;
    /** If the ground on a ray is that of a thing with a `gravityAt`, or stands on one: that thing, and which way is up there. */
    footingOn(ray: Ray, accepts?: (item: Item) => boolean): {
        readonly item: Item;
        readonly up: Vector3;
    } | undefined;
    /** The nearest of the game's own visible objects on a ray. What Midplay placed is left out. */
    raycast(ray: Ray, accepts?: (object: Object3D) => boolean): {
        object: Object3D;
        point: Vector3;
        distance: number;
    } | undefined;
    /** Moves the camera to see a box, looking the way that it does unless it is given another. */
    frame(box: Box3, direction?: Vector3): void;
    /** A picture of an object, painted with the game's renderer once the canvas is in view. */
    thumbnail(object: Object3D): HTMLCanvasElement;
}

export type { Body, Brush, BrushStroke, Dot, DotDrag, Gravity, Mode, Move, Pen, Point, Pointer, Pose, Viewport };
