import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Edits the objects that the game itself put in its scene. */
declare const objectsTool: Tool;

export { objectsTool };
