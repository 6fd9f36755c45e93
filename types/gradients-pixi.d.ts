import { Texture } from 'pixi.js';
import { Gradients } from './gradients.js';
import './shared/kind.js';
import 'valibot';

/** What `Graphics.fill` and `Graphics.stroke` take. */
interface GradientFill {
    readonly texture: Texture;
    readonly textureSpace: 'local';
}
/**
 * A fill that spans each shape and follows a gradient as it is edited, with no need to draw the shape again. Time runs
 * to the right unless `direction` is `'down'`. The caller owns it, and `texture.destroy(true)` ends the binding.
 */
declare function gradientFill(gradients: Gradients, id: string, { direction }?: {
    direction?: 'right' | 'down';
}): GradientFill;

export { gradientFill };
export type { GradientFill };
