import { Editor } from './index.js';
import './shared/read-json.js';
import './shared/json.js';
import './shared/midplay-events.js';
import './shared/schema.js';
import 'valibot';
import './shared/kind2.js';

/** The editor for a game without three.js. Of values, the HUD, noise, gradients and assets, it shows those in use. */
declare const _default: Editor;

export { _default as default };
