import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Imports models, pictures, fonts and sounds, and holds them in a drawer to drag from. */
declare const assetsTool: Tool;

export { assetsTool };
