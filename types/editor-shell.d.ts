import { Editor } from './index.js';
import { Panel, Binding, ControlOptions, Tool } from './shared/tool.js';
export { Action, ChoiceOptions, Choices, Command, Drawer, Field, FieldName, FileOpener, FoundUse, Item, ListOptions, LostEdit, LostEditFinder, Originals, Outline, PaletteOptions, Place, Question, Range, Recipient, Row, Selectable, Selection, Shortcut, Shown, Tile, ToolContext, ToolOptions, UseFinder, defineTool } from './shared/tool.js';
import { JsonObject, Json } from './index.js';
import { Kind } from './index.js';
import { Document, Vec3 } from './index.js';
import { FieldRule } from './live.js';
import './shared/read-json.js';
import './shared/midplay-events.js';
import './shared/feature.js';
import './shared/widget.js';
import 'valibot';
import './shared/field-options.js';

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

/** A number as a person would type it, so that files stay readable. It is never −0. */
declare const round: (value: number, decimals?: number) => number;
/** Each of a point's numbers, rounded as by `round`. */
declare const roundPoint: ([x, y, z]: Vec3, decimals?: number) => Vec3;
/** A point moved by a step, without the noise that adding leaves in the last digits. */
declare const stepped: ([x, y, z]: Vec3, [dx, dy, dz]: Vec3) => Vec3;

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
declare function createEditor(tools: readonly Tool[]): Editor;

export { Binding, ControlOptions, Panel, Tool, addRuleControl, asWords, compareNames, copyName, createEditor, createNaming, mergeAxes, round, roundPoint, stepped };
