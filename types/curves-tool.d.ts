import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Draws curves, dresses them with rules, paints scatter, and places single props. */
declare const curvesTool: Tool;

export { curvesTool };
