import { type Camera, Vector2, Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { type Region, regionOf } from '../../../scene/borrow-renderer';
import type { GameView } from '../game-view';
import { thinFog } from './fog';
import type { Grid } from './grid';
import { RenderHook } from './render-hook';
import type { ViewRange } from './view-range';

/** Takes part in the game's own render of the editor's view: it thins the fog, adds the grid, and learns where the picture goes. */
export class GameRender {
  readonly #hook = new RenderHook((camera) => this.#onRender(camera));
  #largest?: Region;
  /** What the game has drawn the view into in this frame. Null is the canvas. */
  #target?: WebGLRenderTarget | null;

  constructor(
    private readonly view: GameView,
    private readonly viewRange: ViewRange,
    private readonly grid: Grid,
  ) {}

  follow(isEditing: boolean): void {
    this.#hook.follow(isEditing ? this.view.root : undefined);
  }

  /** Where on the canvas the game has drawn the view since this was last asked. */
  takeRegion(): Region {
    this.#hook.endAll();
    const region = this.#largest ?? wholeCanvas(this.view.renderer);
    this.#largest = undefined;
    return region;
  }

  /** Call it after the game has drawn, since three.js can't compile in the middle of a render. */
  compileGrid(): void {
    if (this.#target !== undefined) this.grid.compileFor(this.view.root, this.#target);
    this.#target = undefined;
  }

  #onRender(camera: Camera): (() => void) | undefined {
    const { view } = this;
    if (!isSameView(camera, view.camera)) return undefined;
    const region = regionDrawnIn(view.renderer, camera);
    if (areaOf(region) >= areaOf(this.#largest)) this.#largest = region;
    this.#target = view.renderer.getRenderTarget();
    const restoreFog = view.override && view.fog ? thinFog(view.fog, this.viewRange.clearness) : undefined;
    const removeGrid = this.grid.lendTo(view.root);
    return () => {
      removeGrid?.();
      restoreFog?.();
    };
  }
}

/** By pose, since a game may copy the editor's camera onto its own. Its mirrors and insets look from elsewhere. */
const isSameView = ({ matrixWorld: a }: Camera, { matrixWorld: b }: Camera) =>
  a.elements.every((cell, index) => Math.abs(cell - (b.elements[index] ?? 0)) < 1e-3);

const areaOf = (region?: Region) => (region ? region.viewport.width * region.viewport.height : 0);

function wholeCanvas(renderer: WebGLRenderer): Region {
  const { x, y } = renderer.getSize(new Vector2());
  const viewport = new Vector4(0, 0, x, y);
  return { viewport, scissor: viewport, scissorTest: false };
}

function regionDrawnIn(renderer: WebGLRenderer, { projectionMatrix: { elements } }: Camera): Region {
  const region = regionOf(renderer);
  const whole = wholeCanvas(renderer);
  if (!renderer.getRenderTarget() || region.viewport.equals(whole.viewport)) return region;
  // This render goes to a target first, and the canvas's viewport may be left over from an inset. The lens tells.
  const fits = ({ viewport }: Region) =>
    Math.abs((viewport.width / viewport.height) * (elements[0] / elements[5]) - 1) < 0.01;
  return fits(region) && !fits(whole) ? region : whole;
}
