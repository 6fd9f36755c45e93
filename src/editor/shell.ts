import { offerFileOrLink } from '../mods/prompt';
import type { Editor } from '../runtime/editor-host';
import { Session } from './session';
import type { Tool } from './tool';

export type { Action, Command, Shortcut } from './command';
export { createNaming } from './copies/copy-names';
export type { LostEdit, LostEditFinder, Recipient } from './lost/lost-edit';
export { asWords, compareNames, copyName } from './names';
export { mergeAxes } from './panel/subject';
export type {
  Binding,
  ChoiceOptions,
  Choices,
  ControlOptions,
  Field,
  ListOptions,
  PaletteOptions,
  Panel,
  Place,
  Range,
  Row,
  Shown,
  Tile,
} from './panel/types';
export type { UseFinder } from './references/uses';
export type { Item, Selection } from './selection';
export { round, roundPoint, stepped } from './tidy';
export {
  type Drawer,
  defineTool,
  type FileOpener,
  type Question,
  type Selectable,
  type Tool,
  type ToolContext,
  type ToolOptions,
} from './tool';

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
export function createEditor(tools: readonly Tool[]): Editor {
  return { isEditor: true, mount: (host) => new Session(host, tools), offer: offerFileOrLink };
}
