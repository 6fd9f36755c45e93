import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Draws curves on a PixiJS stage, and lines them with sprites. */
declare const curvesTool: Tool;

export { curvesTool };
