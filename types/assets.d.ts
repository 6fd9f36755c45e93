// @ts-ignore
import { Object3D, Texture } from 'three';
import { Feature } from './index.js';
import { AssetOptions, AssetLibrary } from './shared/kind2.js';
export { Asset, ModLimits, assetKind } from './shared/kind2.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';
import './media.js';
import './shared/mods.js';
import './shared/read-json.js';

/** A `GLTFLoader`, of whichever version of three.js the game has. */
interface ModelLoader {
    readonly dracoLoader?: unknown;
    readonly ktx2Loader?: unknown;
    readonly meshoptDecoder?: unknown;
    parseAsync(data: ArrayBuffer, path: string): Promise<{
        readonly scene: Object3D | undefined;
        readonly parser: {
            getDependencies(type: 'texture'): Promise<readonly unknown[]>;
        };
    }>;
}

interface ThreeAssetOptions extends AssetOptions {
    /** The game's own `GLTFLoader`, for models that need its Draco or KTX2 decoder. */
    readonly loader?: ModelLoader;
    /** The game's own, by permanent names, for designers to put on materials and the HUD. They are never changed or disposed. */
    readonly textures?: Readonly<Record<string, Texture>>;
}
/** Lets designers and players bring their own models, pictures, fonts and sounds. */
declare const assets: (options?: ThreeAssetOptions) => Feature<AssetLibrary>;

export { AssetLibrary, AssetOptions, assets };
export type { ModelLoader, ThreeAssetOptions };
