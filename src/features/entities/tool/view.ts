import type { Vec3 } from 'midplay';
import type { Item, Panel, Tile } from 'midplay/editor/shell';
import type { DotLook, Stroke } from 'midplay/editor/viewport';
import type { JsonObject } from 'midplay/json';
import type { DeclaredType } from '../declared-types';
import type { Listed } from '../play/roster';

// What the tool needs of either viewport. Its shared parts only hand back the points, pointers and entries that they
// were given, so each renderer's methods take those of its own.

export type Point = object;

/** In CSS pixels from the canvas's top left. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
}

export interface DotDrag {
  move(pointer: Pointer): void;
  release(pointer: Pointer): void;
  abort(): void;
}

export interface Dot extends DotLook {
  drag?(from: Pointer): DotDrag;
}

export interface Pen {
  line(points: readonly Point[], stroke?: Stroke): void;
  ring(centre: Point, radius: number, stroke?: Stroke): void;
  dot(at: Point, dot?: Dot): void;
  text(at: Point, text: string, color?: string): void;
}

export interface Viewport {
  readonly pointer: Pointer | undefined;
  mode: { hint(): string; click(pointer: Pointer): void; end?(): void } | undefined;
  draw(paint: (pen: Pen) => void, options?: { readonly inEveryTool?: boolean; readonly inPlay?: boolean }): void;
  lineOf(item: Item): readonly Point[] | undefined;
  pointerAt(event: MouseEvent): Pointer;
  project(point: Point): [x: number, y: number] | undefined;
}

/** Which entities are in view, where, and which is under the pointer. */
export interface Sight {
  /** Those whose icons were last drawn. */
  drawn: readonly Listed[];
  readonly countInView: number;
  /** Those in view that are nearest, furthest first. */
  nearest(): readonly Listed[];
  /** Where its icon is. */
  anchorOf(entry: Listed): Point;
  /** The entity with a record of its own whose icon or prefab the pointer is on. */
  entryUnder(pointer: Pointer, accepts: (entry: Listed) => boolean): Listed | undefined;
}

/** The ring of a radius field. */
export interface Ring {
  readonly centre: Point;
  /** In the viewport's units. */
  readonly radius: number;
  readonly handle: Point;
  /** The radius, in a record's units, that a drag of the handle has reached. */
  reach(pointer: Pointer): number | undefined;
}

/** The tool's geometry. */
export interface Layout {
  /** How a point field's handle is dragged, as a sentence. */
  readonly pointAdvice: string;
  /** The side of an icon that its wires' handles stand on, away from its prefab: -1 is above, and 1 below. */
  readonly badgeSide: 1 | -1;
  /** Where the pointer is, about as far from the eye as another point. */
  pointUnder(pointer: Pointer, near: Point): Point;
  /** A share of the way from one point to another, bowed aside by a share of the distance between them. */
  between(from: Point, to: Point, share: number, bow?: number): Point;
  /** Where an arrow from a point to a thing that is no entity ends, if the thing has a place. */
  aimAt(item: Item, from: Point): Point | undefined;
  /** Where a point that is stored relative to an entity is. */
  pointOf(entry: Listed, stored: Vec3): Point;
  /** Begins a drag of that point. What it returns gives what to store. */
  dragPoint(entry: Listed, stored: Vec3): { reach(pointer: Pointer): Vec3 | undefined };
  ringOf(entry: Listed, radius: number): Ring;
  /** Where the level has an entity and where the game has moved it, if those are well apart. */
  strayOf(entry: Listed): readonly [home: Point, now: Point] | undefined;
}

export type Strength = 'faint' | 'plain' | 'chosen';

/** What only one renderer can draw, or knows of what is drawn. */
export interface Painter {
  /** Call it once a frame, with those that are drawn. Returns what tells whether one is behind something. */
  survey?(entries: readonly Listed[]): (entry: Listed) => boolean;
  /** Whether its prefab can be seen, and so clicked. */
  isShown(entry: Listed): boolean;
  paintVolume(pen: Pen, entry: Listed, strength: Strength): void;
  /** More for one that is selected. */
  paintDetails?(pen: Pen, entry: Listed): void;
  /** The handles that size its volume. */
  paintFaces(pen: Pen, entry: Listed): void;
}

export interface Prefabs {
  /** Something else whenever a picture would be. */
  version(): unknown;
  /** Undefined for one that is missing. */
  nameOf(id: string): string | undefined;
  tiles(): readonly Tile[];
  pictureOf(type: DeclaredType): HTMLElement | undefined;
  /** What is placed under the pointer, by a record of one kind if that is given. */
  placedUnder(pointer: Pointer, kindName?: string): { readonly source: Item; readonly prefab?: string } | undefined;
}

/** How entities are stood in the level. */
export interface Standing {
  /** A new record, with its pose for a click. `yaw` is in degrees. Undefined where there is no ground. */
  placed(record: JsonObject, type: DeclaredType, pointer: Pointer, yaw: number): JsonObject | undefined;
  /** Lists the pose of the selected entities, which are of these types. */
  listPlace(panel: Panel, types: readonly DeclaredType[], scaleLabel: string): void;
  /** Lists more for the tool's own panel. */
  listJoining?(panel: Panel): void;
}
