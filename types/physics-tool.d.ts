import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Draws what the physics engine has been given, over whichever tool is chosen. It has no panel. */
declare const physicsTool: Tool;

export { physicsTool };
