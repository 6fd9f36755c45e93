import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Places a PixiJS game's types of entity, edits their fields, and wires them together. */
declare const entitiesTool: Tool;

export { entitiesTool };
