import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Lays out and wires the HUD on the screen itself. */
declare const hudTool: Tool;

export { hudTool };
