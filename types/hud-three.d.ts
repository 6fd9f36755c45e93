import { WebGLRenderer, Scene, Object3D } from 'three';
import { MapBounds, Minimap } from './hud.js';
import 'pixi.js';
import './shared/kind2.js';
import 'valibot';
import './shared/json.js';

interface CaptureOptions {
    readonly renderer: WebGLRenderer;
    readonly scene: Scene;
    /** Least x, least z, greatest x, greatest z. By default, those of all that is visible. */
    readonly bounds?: MapBounds;
    /** What to leave out, such as the sky and the player. */
    readonly hide?: readonly Object3D[];
    /** The picture's longer side in pixels: 512 unless given. */
    readonly size?: number;
}
interface MinimapCapture {
    /** Takes the picture again, as after the level has been edited. */
    refresh(): void;
    dispose(): void;
}
/** Makes a minimap's background from the scene as seen from above, with −z at the top and without fog. */
declare function captureMinimap(minimap: Minimap, options: CaptureOptions): MinimapCapture;

export { captureMinimap };
export type { CaptureOptions, MinimapCapture };
