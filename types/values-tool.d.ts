import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Edits what the game exposes with `midplay.tune`. */
declare const valuesTool: Tool;

export { valuesTool };
