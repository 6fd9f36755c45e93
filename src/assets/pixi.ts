import { MidplayError, usageError } from '../document/problem';
import type { Feature } from '../runtime/feature';
import type { AssetLibrary, AssetOptions } from './api';
import { decodeFont } from './decoding/fonts';
import { imageDecoder, type Texturing } from './decoding/images';
import { decodeSound } from './decoding/sounds';
import type { Decoder } from './decoding/types';
import { startAssets } from './start';

export { assetKind } from './kind';

const refuseModel: Decoder = async (_, name) => {
  throw new MidplayError({ code: 'content', message: `${name} is a 3D model, and this game has no 3D.` });
};

const noTextures: Texturing = () => ({
  texture() {
    throw usageError('three.js’s textures come with `midplay/assets`. For PixiJS, use `Texture.from(canvas)`.');
  },
  dispose() {},
});

/** The same as in `midplay/assets`, for a game without three.js: it takes no models. */
export const assets = (options: AssetOptions = {}): Feature<AssetLibrary> => ({
  name: 'assets',
  start: (context) =>
    startAssets(context, options, {
      decoders: { model: refuseModel, image: imageDecoder(noTextures), font: decodeFont, sound: decodeSound },
    }),
});
