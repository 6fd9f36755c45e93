import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Adds planets, and edits the selected one's shape and colours. */
declare const planetsTool: Tool;

export { planetsTool };
