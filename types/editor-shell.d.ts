import { Editor } from './index.js';
import { Panel, Binding, ControlOptions, ToolContext, Tool } from './shared/tool.js';
export { Action, ChoiceOptions, Choices, Command, Drawer, DroppedFile, Field, FieldName, FileOpener, FilesOpener, FoundUse, Item, ListOptions, LostEdit, LostEditFinder, Magnification, Originals, Outline, PaletteOptions, Place, Question, Range, Recipient, Row, Selectable, Selection, Shortcut, Shown, Tile, ToolOptions, UseFinder, defineTool } from './shared/tool.js';
import { JsonObject, Json } from './index.js';
import { Document, Kind, Vec3 } from './index.js';
import { FieldRule } from './live.js';
import { AssetType } from './media.js';
import './shared/read-json.js';
import './shared/midplay-events.js';
import './shared/feature.js';
import './shared/widget.js';
import 'valibot';
import './shared/field-options.js';
// @ts-ignore
import 'three';

/** Returns what gives a new record of a kind a name that no other has, or undefined if it can keep its own. */
declare function createNaming(document: Document, kind: Kind): (record: JsonObject) => string | undefined;

/** `maxSpeed` as "Max speed". */
declare function asWords(name: string): string;
/** The name for a copy, with room for a number within the 200 letters that names may have. */
declare const copyName: (name: string) => string;
/** The order of a list, with "Hills 2" before "Hills 10". */
declare const compareNames: (x: string, y: string) => number;

/** Lists the control for a field that a game has declared as for `tune`. The binding deals in stored values. */
declare function addRuleControl(panel: Panel, { type, options: { options: choices, min, max, step } }: FieldRule, binding: Binding<Json>, shown: ControlOptions<object>): void;

/** Takes only the axes that were changed, so that raising several things doesn't also stack them on one spot. */
declare function mergeAxes(value: unknown, shown: unknown, own: unknown, typedAxis?: number): unknown;

/** What typing in a field that holds `own` gives: a number, a sum, or a change such as `*=2`. Throws with the reason. */
declare const typedNumber: (typed: string, own: number) => number;

/** A number as a person would type it, so that files stay readable. It is never −0. */
declare const round: (value: number, decimals?: number) => number;
/** Each of a point's numbers, rounded as by `round`. */
declare const roundPoint: ([x, y, z]: Vec3, decimals?: number) => Vec3;
/** A point moved by a step, without the noise that adding leaves in the last digits. */
declare const stepped: ([x, y, z]: Vec3, [dx, dy, dz]: Vec3) => Vec3;

/** A model, a picture, a font or a sound: one of the level's assets, or one that the game lends. */
interface Art {
    readonly type: AssetType;
    readonly id: string;
    readonly name: string;
}
/** Shows the art of one type that a tool's feature can use. */
interface ArtSupplier {
    readonly type: AssetType;
    /** Those that aren't assets. */
    list(): readonly Pick<Art, 'id' | 'name'>[];
    /** Something else whenever `picture` or `measure` would give something else. */
    versionOf(id: string): unknown;
    picture(id: string): HTMLElement;
    /** In world units, or for a picture in pixels. */
    measure(id: string): {
        readonly size: Vec3 | readonly [number, number];
        readonly triangles?: number;
    } | undefined;
}
/** What letting go of some art would do. */
interface ArtDrop {
    /** "Line “Road” with it". */
    readonly label: string;
    /** Without it, `label` says why nothing would happen. */
    drop?(): void;
}
interface ArtTarget {
    /** Of those that answer, the frontmost takes it: 0 is the world, 1 what is drawn over that, and 2 the screen. */
    readonly depth: 0 | 1 | 2;
    at(art: Art, event: MouseEvent): ArtDrop | undefined;
    /** Hears of the art that has just been imported from files. */
    arrived?(art: readonly Art[]): void;
}
/** Where the drawer of assets meets the tools that can use what is in it. All that a tool adds ends with the tool. */
interface ArtExchange {
    readonly suppliers: readonly ArtSupplier[];
    /** What is being dragged now. */
    carried: Art | undefined;
    supply(supplier: ArtSupplier): void;
    accept(target: ArtTarget): void;
    /** Tells the targets of the art that has just been imported from files. */
    announce(art: readonly Art[]): void;
    /** What would come of letting go at an event's position. */
    dropAt(art: Art, event: MouseEvent): ArtDrop | undefined;
}
declare function useArt(tool: ToolContext): ArtExchange;

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
declare function createEditor(tools: readonly Tool[]): Editor;

export { Binding, ControlOptions, Panel, Tool, ToolContext, addRuleControl, asWords, compareNames, copyName, createEditor, createNaming, mergeAxes, round, roundPoint, stepped, typedNumber, useArt };
export type { Art, ArtDrop, ArtExchange, ArtSupplier, ArtTarget };
