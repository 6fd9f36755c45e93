import { Container } from 'pixi.js';
import { Kind, Transaction } from './schema.js';
import { Item, Action } from './tool.js';
import { DotLook, Stroke } from './types2.js';

type Vec2 = readonly [x: number, y: number];
/** A point in the tool's container. */
type Point = Vec2 | {
    readonly x: number;
    readonly y: number;
};
/** A PixiJS `Rectangle` is one. */
interface Box {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
}
/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). A PixiJS `Matrix` is one. */
interface Transform {
    readonly a: number;
    readonly b: number;
    readonly c: number;
    readonly d: number;
    readonly tx: number;
    readonly ty: number;
}
/** Where something stands in the tool's container. Handles turn only what has an `angle`, and scale only what has a `scale`. */
interface Pose {
    readonly position: Vec2;
    /** In degrees, clockwise on screen, as PixiJS's `angle`. */
    readonly angle?: number;
    readonly scale?: Vec2;
}
interface Move {
    readonly item: Item;
    /** Its pose when the drag began. */
    readonly from: Pose;
    readonly to: Required<Pose>;
}
/** What a body found under the pointer. */
interface Hit {
    /** For what it draws on behalf of a record of another kind. */
    readonly kind?: Kind;
    readonly id: string;
    readonly part?: string;
    /** What is drawn there. Of two hits, the one drawn later wins, and one with no object, such as a line, wins over both. */
    readonly object?: Container;
    /** Makes it lose to every other hit, as the inside of a zone should. */
    readonly isBehind?: boolean;
}
/** How a kind's records take part in the 2D viewport. Every part is optional. */
interface Body {
    /**
     * The topmost one under the pointer. It also serves hovering, so it must change nothing. Leave out what
     * `selection.isLocked` or `isHidden`. Dots need no picking.
     */
    pick?(pointer: Pointer): Hit | undefined;
    /** What a click on a hit selects, if not the hit itself: a group that holds it, say. It may read the selection. */
    choose?(hit: Item, how: 'click' | 'add' | 'drag'): Item;
    /** For the outline, the handles, framing and box selection: a box in the container, or one with what takes it there. */
    bounds?(item: Item): {
        box: Box;
        transform?: Transform;
    } | undefined;
    /** For a thing that is a line, such as a curve: its points, to outline it and for other tools to draw and point at. */
    line?(item: Item): readonly Point[] | undefined;
    /** Draws no box round it. */
    readonly outline?: false;
    /** What a box may select, every record by default. Of these it takes those that `isInBox`. */
    items?(isInBox: (item: Item) => boolean): Iterable<Item>;
    /** Lets it be dragged and nudged, and gives it handles, together with `move` or `drag`. */
    pose?(item: Item): Pose | undefined;
    move?(tx: Transaction, item: Item, to: Required<Pose>): void;
    /**
     * In place of `move`, for things that move together or from a starting state. It is called as a drag begins, and
     * what it returns at each step. `transform` takes any point of the container from where it was then to where it is now.
     */
    drag?(items: readonly Item[]): (tx: Transaction, moves: readonly Move[], transform: Transform) => void;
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
/** Draws over the game. Points are in the tool's container, and widths and dots keep their size on screen. */
interface Pen {
    line(points: readonly Point[], stroke?: Stroke): void;
    ring(centre: Point, radius: number, stroke?: Stroke): void;
    box(box: Box, transform?: Transform, stroke?: Stroke): void;
    dot(at: Point, dot?: Dot): void;
    /** A tag beside a point. */
    text(at: Point, text: string, color?: string): void;
}
interface Pointer {
    /** Where it is in the tool's container. */
    readonly point: Vec2;
    /** CSS pixels from the canvas's top left. */
    readonly x: number;
    readonly y: number;
    readonly shiftKey: boolean;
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
/**
 * The 2D view, as one tool sees it: `useViewport2d(tool, container)`. Every point, box and pose is in that container's
 * own coordinates, and the root above it is the stage that is panned and zoomed.
 */
interface Viewport2d {
    /** Where the pointer is, while it is over the game. */
    readonly pointer: Pointer | undefined;
    /** How many of the container's units one CSS pixel covers, for a reach that stays the same on screen. */
    readonly pixelSize: number;
    /** The middle of what the panels leave in view. */
    readonly centre: Vec2;
    /** The snap toggle, and its amounts in the container's units and degrees. Pass it to `panel.state` to show them. */
    readonly snap: {
        isOn: boolean;
        grid: number;
        angle: number;
    };
    /** Whether to snap now: the toggle, inverted while X is held. */
    readonly isSnapping: boolean;
    mode: Mode | undefined;
    add(kind: Kind, body: Body): void;
    /** Runs in every frame while the tool is active, or `inEveryTool`. During Play, only with `inPlay`. */
    draw(paint: (pen: Pen) => void, options?: {
        readonly inEveryTool?: boolean;
        readonly inPlay?: boolean;
    }): void;
    /** Puts an action's icon in the strip at the edge of the game, whichever tool is chosen. */
    button(action: Action): void;
    /** What stands under the pointer, whichever tool it belongs to: the thing itself, and not its group. */
    pick(pointer: Pointer): Item | undefined;
    /**
     * The topmost thing drawn under the pointer, of a container and all inside it. Clear pixels, masks and what is
     * invisible don't count. A container that `accepts` refuses is left out with all that it holds.
     */
    drawnAt(pointer: Pointer, within: Container, accepts?: (object: Container) => boolean): Container | undefined;
    /** What an object draws, as a body's `bounds` gives it. */
    measure(object: Container): {
        box: Box;
        transform: Transform;
    } | undefined;
    /** The upright box round a thing of any tool, unless it has no place in the view. */
    boundsOf(item: Item): Box | undefined;
    /** For a thing of any tool whose body has a `line`. */
    lineOf(item: Item): readonly Vec2[] | undefined;
    /** The pointer at an event's position, as for a drop from a palette. */
    pointerAt(event: MouseEvent): Pointer;
    /** Where a point is, in CSS pixels from the canvas's top left. */
    project(point: Point): [x: number, y: number];
    /** The nearest point of the grid while `isSnapping`, and else the point itself. */
    snapped(point: Point): Vec2;
    /** Pans and zooms to see a box. */
    frame(box: Box): void;
}

export type { Body, Box, Dot, DotDrag, Hit, Mode, Move, Pen, Point, Pointer, Pose, Transform, Vec2, Viewport2d };
