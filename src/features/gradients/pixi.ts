import { BufferImageSource, GraphicsContext, Matrix, Texture } from 'pixi.js';
import type { Gradients } from './library';
import { paintStrip, stripLength } from './strip';

/** What `Graphics.fill` and `Graphics.stroke` take. */
export interface GradientFill {
  readonly texture: Texture;
  readonly textureSpace: 'local';
}

/** A fill of a set length, in the space of its `Graphics`. */
export interface FixedGradientFill {
  readonly texture: Texture;
  readonly textureSpace: 'global';
  readonly matrix: Matrix;
}

export interface FillOptions {
  readonly direction?: 'right' | 'down';
}

/**
 * A fill that spans each shape and follows a gradient as it is edited, with no need to draw the shape again. Time runs
 * to the right unless `direction` is `'down'`. The caller owns it, and `texture.destroy(true)` ends the binding.
 */
export function gradientFill(gradients: Gradients, id: string, options?: FillOptions): GradientFill;
/** With `length`, it runs that many pixels from the origin and repeats. A PixiJS with no `textureSpace` needs this. */
export function gradientFill(
  gradients: Gradients,
  id: string,
  options: FillOptions & { readonly length: number },
): FixedGradientFill;
export function gradientFill(
  gradients: Gradients,
  id: string,
  { direction = 'right', length }: FillOptions & { readonly length?: number } = {},
): GradientFill | FixedGradientFill {
  if (length !== undefined && !(length > 0))
    throw new Error(`gradientFill’s \`length\` is ${length}; use pixels above 0.`);
  if (length === undefined && !('textureSpace' in GraphicsContext.defaultFillStyle)) {
    console.warn(
      `This PixiJS can’t stretch the gradient "${id}" over a shape. Give gradientFill a \`length\`, or upgrade.`,
    );
  }
  const texture = boundTexture(gradients, id, direction);
  if (length === undefined) return { texture, textureSpace: 'local' };
  return {
    texture,
    textureSpace: 'global',
    // Early releases of PixiJS 8 invert it in place at each use.
    get matrix() {
      return new Matrix().scale(length / stripLength, length / stripLength);
    },
  };
}

function boundTexture(gradients: Gradients, id: string, direction: FillOptions['direction']): Texture {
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
  return texture;
}
