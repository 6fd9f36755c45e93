import { Tool } from './editor-shell.js';
import './shared/kind.js';
import 'valibot';
import './shared/schema.js';
import './shared/feature.js';
import './shared/midplay-events.js';

/** The level's noise graphs, as nodes and wires in the drawer. */
declare const noiseTool: Tool;

export { noiseTool };
