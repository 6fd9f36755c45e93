import type { Editor } from '../runtime/editor-host';
import { offerDropped } from './mods/offer-dropped';
import { mountEditor } from './mount';
import type { Tool } from './tools/tool';

export type { Originals } from './changes/originals';
export type { Action, Command, Shortcut } from './command';
export { createNaming } from './copies/copy-names';
export type { DroppedFile } from './files/dropped';
export type { FileOpener, FilesOpener } from './files/opening';
export type { Question } from './frame/dialogs';
export type { Drawer } from './frame/drawer';
export type { LostEdit, LostEditFinder, Recipient } from './lost/lost-edit';
export type { Magnification } from './magnifier';
export { asWords, compareNames, copyName } from './names';
export type { Outline } from './outliner/outline';
export { addRuleControl } from './panel/rule-control';
export { mergeAxes } from './panel/subject';
export { typedNumber } from './panel/typed-number';
export type {
  Binding,
  ChoiceOptions,
  Choices,
  ControlOptions,
  Field,
  FieldName,
  ListOptions,
  PaletteOptions,
  Panel,
  Place,
  Range,
  Row,
  Shown,
  Tile,
} from './panel/types';
export type { FoundUse, UseFinder } from './references/uses';
export type { Selectable } from './selection/selectable';
export type { Item, Selection } from './selection/selection';
export { round, roundPoint, stepped } from './tidy';
export { type Art, type ArtDrop, type ArtExchange, type ArtSupplier, type ArtTarget, useArt } from './tools/art';
export { defineTool, type Tool, type ToolContext, type ToolOptions } from './tools/tool';

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
export function createEditor(tools: readonly Tool[]): Editor {
  return { isEditor: true, mount: (host) => mountEditor(host, tools), offer: offerDropped };
}
