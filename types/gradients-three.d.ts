import { DataTexture } from 'three';
import { Gradients } from './gradients.js';
import './shared/feature.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

/**
 * A texture that follows a gradient as it is edited, with the time along `u` and straight alpha. The caller owns it,
 * and disposing it ends the binding.
 */
declare function gradientTexture(gradients: Gradients, id: string): DataTexture;

export { gradientTexture };
