import { Editor } from './index.js';
import { Tool } from './editor-shell.js';
import './shared/read-json.js';
import './shared/json.js';
import './shared/midplay-events.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/widget.js';

/** Every built-in tool, in the order of the bar. Spread it to add tools of your own. */
declare const tools: readonly Tool[];
/** The editor with every built-in tool. It shows those whose feature is in use, and needs three.js. */
declare const _default: Editor;

export { _default as default, tools };
