import { ToolContext, Tile, Tool, Outline, Item, Panel, Selectable } from './editor-shell.js';
import { Placed, Placements, Prefabs } from './world.js';
import { Viewport, Pointer, Body } from './editor-viewport.js';
import { Json, JsonObject } from './index.js';
import { Matrix4, Ray, Object3D, Box3 } from 'three';
import { Poses, Posed, Props } from './world.js';
import { Kind, Transaction } from './index.js';
import { Model } from './world.js';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import 'valibot';
import './shared/pose-fields.js';
import './shared/types2.js';
import './shared/shapes.js';

/** Prefabs in one see-through colour, to show what a click would place. */
interface Ghost {
    /** Replaces what it shows. Matrices are in the space of the placements. */
    show(placed: readonly Placed[], color?: string): void;
}
/** A ghost that is drawn while the tool is active, and ends with it. */
declare function useGhost(tool: ToolContext, placementsOf: () => Placements): Ghost;

/** A palette's tile for each prefab, with its thumbnail. */
declare function prefabTiles(viewport: Viewport, prefabs: Prefabs): Tile[];
/** A dropdown's choice for each prefab, or for some. */
declare const prefabChoices: (prefabs: Prefabs, ids?: readonly string[]) => (readonly [label: string, id: string])[];

/** Groups, parents and prefabs, from whichever tool is chosen. It has no panel of its own. */
declare const groupsTool: Tool;

/** What a tool needs for a kind whose records may have a parent. */
interface ParentEditing {
    /** Spread it into `tool.selectable`. */
    readonly selectable: {
        withoutOwner(id: string): Json | undefined;
    };
    /** Spread it into `tool.outline`. */
    readonly outline: Pick<Outline, 'moveUnder'>;
    /** Whether something above it is selected. It then takes no gizmo, or it would move twice. */
    isCarried(id: string): boolean;
    /** What a new record would join if it were put where the pointer is, and that one's matrix in the root's space. */
    parentAt(pointer: Pointer): {
        readonly parent: Item;
        readonly matrix: Matrix4;
    } | undefined;
    /** Lists the parent of the selected records. */
    listParent<Subject>(panel: Panel<Subject>): void;
}
declare function editParents(tool: ToolContext, { kind }: Poses<Partial<Posed>>): ParentEditing;

/** What a tool needs for a kind whose records have `poseFields`. Spread each part into what the tool declares. */
interface PoseEditing {
    readonly body: Pick<Body, 'pose' | 'drag'>;
    readonly selectable: Required<Pick<Selectable<Posed, Partial<Posed>>, 'step' | 'vary' | 'withoutOwner'>>;
    readonly outline: Pick<Outline, 'moveUnder'>;
    /** Lists the position, rotation, scale and parent of the selected records. */
    listPose<Subject>(panel: Panel<Subject>, options?: {
        readonly scaleLabel?: string;
    }): void;
    /** Lists the choice of what new things join, for the tool's own panel. */
    listJoining(panel: Panel): void;
    /** A new record, with the pose and the parent for a click that puts it at a matrix of the root's space. */
    placed(record: object, matrix: Matrix4, pointer: Pointer): JsonObject;
}
declare function editPoses(tool: ToolContext, poses: Poses): PoseEditing;

/** A record that has been picked by one of its instances. A body's `pick` can return it as it is. */
interface PickedRecord {
    readonly id: string;
    /** The part of the record that placed the instance. */
    readonly placedBy: string | undefined;
    readonly distance: number;
}
/** The record of a kind that has the nearest instance on a world ray, of those that this user may select. */
declare function pickRecord(tool: ToolContext, placements: Placements, kind: Kind, ray: Ray): PickedRecord | undefined;

/** Says what the entities inside prefabs look like, for their thumbnails, ghosts and boxes, until the tool ends. */
declare function depictEntities(tool: ToolContext, modelOf: (record: unknown) => Model | undefined): void;
/** A model as a designer sees it: with the entities inside it, which the world doesn't draw. */
declare function portraitOf(model: Model): Model;

/** Lists the choice of a prefab's collider, which holds wherever that prefab is placed. */
declare function listColliderChoice<Subject>(tool: ToolContext, panel: Panel<Subject>, prefabsOf: () => readonly string[], label?: string): void;

/** The words of the dialog that names a new prefab. */
interface PrefabQuestion {
    readonly title: string;
    readonly text: string;
    readonly answer: string;
    /** The name to suggest. */
    readonly name: string;
    /** Whether it is for all levels unless the designer says otherwise. */
    readonly isShared?: boolean;
    /** More to fill in. */
    form?(panel: Panel): void;
}

/** A prefab that a tool makes of its own records, together with things of the level. */
interface Composition extends PrefabQuestion {
    /** Props, entities and groups, which move into it with all that is under them. It is asked again after the dialog. */
    things(): readonly Item[];
    /** Its pivot, in the space of `root`. */
    readonly frame: Matrix4;
    readonly root: Object3D;
    /** By id, props that the tool adds, about that pivot. They come first. */
    readonly props: Readonly<Record<string, JsonObject & {
        readonly prefab: string;
    }>>;
    /** Its record's other fields. */
    readonly fields: JsonObject;
    /** Puts one in the place of the tool's own records, in the same undo step. */
    replace(tx: Transaction, prefab: string): void;
}
/** Asks for a name, and makes the prefab. Resolves to its id, unless that was cancelled or refused. */
declare function composePrefab(tool: ToolContext, composition: Composition): Promise<string | undefined>;

/** Placing single props by click. */
interface PropEditing {
    /** The prefab that a click places. */
    readonly armed: string | undefined;
    arm(prefab: string): void;
    /** Places one where the pointer is, as for a drop from a palette. */
    place(prefab: string, pointer: Pointer): void;
    /** Lists the choice of what a new prop becomes a part of. */
    listJoining(panel: Panel): void;
}
/** Gives a tool the level's props to select, move, inspect and place. `name` begins the names of its commands. */
declare function editProps(tool: ToolContext, props: Props, name: string): PropEditing;

/** Places the prefabs of the game's `world` as single props. */
declare const propsTool: Tool;

/**
 * Where a click along a ray stands a model, in the space that `toWorld` takes to the world: on a floor or clear of a wall, with
 * the turn and the scale of `own`, and upright on a planet. Undefined if there is no ground there.
 */
declare function restingMatrix(viewport: Viewport, ray: Ray, bounds: Box3, own: Matrix4, toWorld: Matrix4): Matrix4 | undefined;

export { composePrefab, depictEntities, editParents, editPoses, editProps, groupsTool, listColliderChoice, pickRecord, portraitOf, prefabChoices, prefabTiles, propsTool, restingMatrix, useGhost };
export type { Composition, Ghost, ParentEditing, PickedRecord, PoseEditing, PrefabQuestion, PropEditing };
