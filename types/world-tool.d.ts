import { ToolContext, Tile, Tool } from './editor-shell.js';
import { Placed, Placements, Prefabs, Props } from './world.js';
import { Viewport, Pointer } from './editor-viewport.js';
import { Kind } from './index.js';
import { Ray } from 'three';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import './shared/model.js';
import './shared/copy.js';

/** Prefabs in one see-through colour, to show what a click would place. */
interface Ghost {
    /** Replaces what it shows. Matrices are in the space of the placements. */
    show(placed: readonly Placed[], color?: string): void;
}
/** A ghost that is drawn while the tool is active, and ends with it. */
declare function useGhost(tool: ToolContext, placementsOf: () => Placements): Ghost;

/** A palette's tile for each prefab, with its thumbnail. */
declare function prefabTiles(viewport: Viewport, prefabs: Prefabs): Tile[];

/** A record that has been picked by one of its instances. A body's `pick` can return it as it is. */
interface PickedRecord {
    readonly id: string;
    /** The part of the record that placed the instance. */
    readonly placedBy: string | undefined;
    readonly distance: number;
}
/** The record of a kind that has the nearest instance on a world ray, of those that this user may select. */
declare function pickRecord(tool: ToolContext, placements: Placements, kind: Kind, ray: Ray): PickedRecord | undefined;

/** Placing single props by click. */
interface PropEditing {
    /** The prefab that a click places. */
    readonly armed: string | undefined;
    arm(prefab: string): void;
    /** Places one where the pointer is, as for a drop from a palette. */
    place(prefab: string, pointer: Pointer): void;
}
/** Gives a tool the level's props to select, move, inspect and place. `name` begins the names of its commands. */
declare function editProps(tool: ToolContext, props: Props, name: string): PropEditing;

/** Places the prefabs of the game's `world` as single props. */
declare const propsTool: Tool;

export { editProps, pickRecord, prefabTiles, propsTool, useGhost };
export type { Ghost, PickedRecord, PropEditing };
