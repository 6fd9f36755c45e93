import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Adds a terrain, sculpts and paints it, and edits its shape, colours and water. */
declare const terrainTool: Tool;

export { terrainTool };
