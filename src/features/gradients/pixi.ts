import { BufferImageSource, Texture } from 'pixi.js';
import type { Gradients } from './library';
import { paintStrip, stripLength } from './strip';

/** What `Graphics.fill` and `Graphics.stroke` take. */
export interface GradientFill {
  readonly texture: Texture;
  readonly textureSpace: 'local';
}

/**
 * A fill that spans each shape and follows a gradient as it is edited, with no need to draw the shape again. Time runs
 * to the right unless `direction` is `'down'`. The caller owns it, and `texture.destroy(true)` ends the binding.
 */
export function gradientFill(
  gradients: Gradients,
  id: string,
  { direction = 'right' }: { direction?: 'right' | 'down' } = {},
): GradientFill {
  const pixels = new Uint8Array(stripLength * 4);
  const [width, height] = direction === 'down' ? [1, stripLength] : [stripLength, 1];
  const source = new BufferImageSource({
    resource: pixels,
    width,
    height,
    format: 'rgba8unorm',
    // PixiJS makes a fill's texture repeat, so filtering would bleed one end into the other.
    scaleMode: 'nearest',
    alphaMode: 'premultiplied-alpha',
  });
  const texture = new Texture({ source, label: id });
  const unbind = gradients.bind(id, (gradient) => {
    paintStrip(gradient, pixels);
    // WebGPU can't premultiply a buffer as it uploads.
    pixels.set(
      pixels.map((channel, index) => Math.round((channel * (index % 4 < 3 ? (pixels[index | 3] ?? 0) : 255)) / 255)),
    );
    source.update();
  });
  texture.once('destroy', unbind);
  return { texture, textureSpace: 'local' };
}
