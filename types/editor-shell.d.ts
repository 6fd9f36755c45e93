import { Editor } from './index.js';
import { Tool } from './shared/tool.js';
export { Action, Binding, Command, Item, Panel, Row, Shown, ToolContext, defineTool } from './shared/tool.js';
import './shared/read-json.js';
import './shared/midplay-events.js';
import './shared/schema.js';
import 'valibot';
import './shared/kind.js';
import './shared/feature.js';

/** An editor with these tools, to export as the default of the module that `editor.load` imports. */
declare function createEditor(tools: readonly Tool[]): Editor;

export { Tool, createEditor };
