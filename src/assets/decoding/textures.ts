import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from 'three';
import type { Texturing } from './images';

export const threeTextures: Texturing = (canvas, id) => {
  const made = new Map<boolean, Texture>();
  return {
    texture({ forGltf = false } = {}) {
      const texture =
        made.get(forGltf) ??
        Object.assign(new CanvasTexture(canvas), {
          flipY: !forGltf,
          colorSpace: SRGBColorSpace,
          wrapS: RepeatWrapping,
          wrapT: RepeatWrapping,
          userData: { asset: id },
        });
      made.set(forGltf, texture);
      return texture;
    },
    dispose() {
      for (const texture of made.values()) texture.dispose();
    },
  };
};
