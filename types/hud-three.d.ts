import { WebGLRenderer, Scene, Object3D, Camera } from 'three';
import { MapBounds, Minimap, HudOptions, Hud } from './hud.js';
import { Midplay } from './index.js';
import 'pixi.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/read-json.js';
import './shared/field-options.js';
import './shared/mods.js';
import './shared/editor-host.js';
import './shared/midplay-events.js';
import './shared/feature.js';

interface CaptureOptions<Renderer = WebGLRenderer> {
    /** A WebGLRenderer or a WebGPURenderer. */
    readonly renderer: Renderer;
    readonly scene: Scene;
    /** Least x, least z, greatest x, greatest z. By default, those of all that is visible. */
    readonly bounds?: MapBounds;
    /** What to leave out, such as the sky and the player. */
    readonly hide?: readonly Object3D[];
    /** The picture's longer side in pixels: 512 unless given. */
    readonly size?: number;
}
interface MinimapCapture {
    /** Takes the picture again, as after the level has been edited. Under WebGPURenderer it shows a moment later. */
    refresh(): void;
    dispose(): void;
}
/** Makes a minimap's background from the scene as seen from above, with −z at the top and without fog. */
declare function captureMinimap(minimap: Minimap, options: CaptureOptions<object>): MinimapCapture;

interface HudOverOptions extends Omit<HudOptions, 'stage' | 'renderer' | 'onTop'> {
    /** What points are seen through, or a function that gives it. While a designer flies, the editor's is used. */
    readonly camera?: Camera | (() => Camera | undefined);
}
/**
 * Starts the HUD on a clear canvas of its own, over either of three's renderers. It keeps to that renderer's size and
 * place, and is drawn after each `midplay.update`. `midplay.remove` or `dispose` takes it away again.
 */
declare function hudOver(midplay: Pick<Midplay<Camera>, 'use' | 'editorCamera'>, { domElement }: {
    readonly domElement: HTMLCanvasElement;
}, { camera, ...options }?: HudOverOptions): Promise<Hud>;

export { captureMinimap, hudOver };
export type { CaptureOptions, HudOverOptions, MinimapCapture };
