import { Texture, Matrix } from 'pixi.js';
import { Gradients } from './gradients.js';
import './shared/feature.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

/** What `Graphics.fill` and `Graphics.stroke` take. */
interface GradientFill {
    readonly texture: Texture;
    readonly textureSpace: 'local';
}
/** A fill of a set length, in the space of its `Graphics`. */
interface FixedGradientFill {
    readonly texture: Texture;
    readonly textureSpace: 'global';
    readonly matrix: Matrix;
}
interface FillOptions {
    readonly direction?: 'right' | 'down';
}
/**
 * A fill that spans each shape and follows a gradient as it is edited, with no need to draw the shape again. Time runs
 * to the right unless `direction` is `'down'`. The caller owns it, and `texture.destroy(true)` ends the binding.
 */
declare function gradientFill(gradients: Gradients, id: string, options?: FillOptions): GradientFill;
/** With `length`, it runs that many pixels from the origin and repeats. A PixiJS with no `textureSpace` needs this. */
declare function gradientFill(gradients: Gradients, id: string, options: FillOptions & {
    readonly length: number;
}): FixedGradientFill;

export { gradientFill };
export type { FillOptions, FixedGradientFill, GradientFill };
