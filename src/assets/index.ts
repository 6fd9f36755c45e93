import type { Texture } from 'three';
import type { Feature } from '../runtime/feature';
import type { AssetLibrary, AssetOptions } from './api';
import { decodeFont } from './decoding/fonts';
import type { ModelLoader } from './decoding/gltf';
import { imageDecoder } from './decoding/images';
import { createStandIn, modelDecoder } from './decoding/models';
import { decodeSound } from './decoding/sounds';
import { threeTextures } from './decoding/textures';
import { lendTextures } from './lent-textures';
import { startAssets } from './start';

export { type Asset, assetKind } from './kind';
export type { ModLimits } from './mods/limits';
export type { AssetLibrary, AssetOptions, ModelLoader };

export interface ThreeAssetOptions extends AssetOptions {
  /** The game's own `GLTFLoader`, for models that need its Draco or KTX2 decoder. */
  readonly loader?: ModelLoader;
  /** The game's own, by permanent names, for designers to put on materials and the HUD. They are never changed or disposed. */
  readonly textures?: Readonly<Record<string, Texture>>;
}

/** Lets designers and players bring their own models, pictures, fonts and sounds. */
export const assets = (options: ThreeAssetOptions = {}): Feature<AssetLibrary> => ({
  name: 'assets',
  start(context) {
    const standIn = createStandIn();
    context.onDispose(standIn.free);
    const model = modelDecoder(options.loader);
    const decoders = { model, image: imageDecoder(threeTextures), font: decodeFont, sound: decodeSound };
    return startAssets(context, options, { decoders, standIn, lent: lendTextures(options.textures) });
  },
});
