import { Feature } from './index.js';
import { AssetOptions, AssetLibrary } from './assets.js';
export { assetKind } from './shared/kind2.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';
import './media.js';
// @ts-ignore
import 'three';
import './shared/mods.js';
import './shared/read-json.js';

/** The same as in `midplay/assets`, for a game without three.js: it takes no models. */
declare const assets: (options?: AssetOptions) => Feature<AssetLibrary>;

export { assets };
