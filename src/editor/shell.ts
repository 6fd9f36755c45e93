import { offerFileOrLink } from '../mods/prompt';
import type { Editor } from '../runtime/editor-host';
import { Session } from './session';
import type { Tool } from './tool';

export type { Action, Command } from './command';
export type { Binding, Panel, Row, Shown } from './panel/types';
export type { Item } from './selection';
export { defineTool, type Tool, type ToolContext } from './tool';

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
export function createEditor(tools: readonly Tool[]): Editor {
  return { isEditor: true, mount: (host) => new Session(host, tools), offer: offerFileOrLink };
}
