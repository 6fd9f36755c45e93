import { Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Snaps room prefabs door to door, paints tiles, marks up kits and generates dungeons. */
declare const roomsTool: Tool;

export { roomsTool };
