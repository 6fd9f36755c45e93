import { Editor } from './index.js';
import './shared/read-json.js';
import './shared/json.js';
import './shared/midplay-events.js';
import './shared/schema.js';
import 'valibot';

/** The editor for a game without three.js. It shows the tools whose feature is in use. */
declare const _default: Editor;

export { _default as default };
