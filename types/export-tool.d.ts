import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** "Export GLB", for the level and for the selection. It has no panel, and players don't get it. */
declare const exportTool: Tool;

export { exportTool };
