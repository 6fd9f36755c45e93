import { DataTexture, LinearFilter, SRGBColorSpace } from 'three';
import type { Gradients } from './library';
import { paintStrip, stripLength } from './strip';

/**
 * A texture that follows a gradient as it is edited, with the time along `u` and straight alpha. The caller owns it,
 * and disposing it ends the binding.
 */
export function gradientTexture(gradients: Gradients, id: string): DataTexture {
  const pixels = new Uint8Array(stripLength * 4);
  const texture = new DataTexture(pixels, stripLength, 1);
  texture.name = id;
  texture.colorSpace = SRGBColorSpace;
  texture.minFilter = texture.magFilter = LinearFilter;
  const unbind = gradients.bind(id, (gradient) => {
    paintStrip(gradient, pixels);
    texture.needsUpdate = true;
  });
  texture.addEventListener('dispose', unbind);
  return texture;
}
