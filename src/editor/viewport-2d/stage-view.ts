import type { Container, Renderer } from 'pixi.js';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { findHuds, hookRenders, muteHover, rendererOf } from './render-hook';
import {
  apply,
  boxAround,
  chain,
  cornersOf,
  frameOf,
  globalTransformOf,
  identity,
  invert,
  madeIn,
  moving,
  scaling,
} from './transforms';
import type { Box, Pointer, Transform, Vec2 } from './types';

const zoomRange = { least: 1 / 64, most: 64 };
/** What is framed fills this much of the view, and is enlarged no further than this. */
const framing = { share: 0.7, mostZoom: 3 };

/** A place on the canvas, in CSS pixels from its top left. */
export type Spot = Pick<Pointer, 'x' | 'y' | 'shiftKey'>;

export const pointOf = ({ x, y }: Spot): Vec2 => [x, y];

export interface StageViewNeeds extends Pick<ViewportNeeds, 'scope' | 'state' | 'canvas' | 'overlay' | 'redraw'> {
  /** Runs after each render of the stage. */
  drawn(): void;
}

const rootOf = (container: Container): Container => (container.parent ? rootOf(container.parent) : container);

/** How the game's stage lies on the canvas, and the editor's own pan and zoom on top of that. */
export class StageView {
  /** Each tool's. */
  readonly containers: Container[] = [];
  /** In the renderer's coordinates. */
  #view = identity;
  #hooked?: { readonly stage: Container; readonly renderer: Renderer; unhook(): void };
  #rect?: DOMRect;
  #unmute?: () => void;

  constructor(private readonly needs: StageViewNeeds) {
    needs.scope.onDispose(() => this.#unhook());
  }

  /** Whether `drawn` is being called. It isn't until the game has drawn its stage once. */
  get isHooked(): boolean {
    return this.#hooked !== undefined;
  }

  /** Whether it shows other than the game would. */
  get isMoved(): boolean {
    const { isOpen, isPlaying } = this.needs.state;
    return isOpen && !isPlaying && this.#view !== identity;
  }

  get zoom(): number {
    return this.isMoved ? this.#view.a : 1;
  }

  /** The canvas in the window, as it was last measured. */
  get rect(): DOMRect {
    return this.#rect ?? this.measure();
  }

  /** The part of the canvas that the panels leave free. */
  get freeArea(): Box {
    const { rect } = this;
    const free = this.needs.overlay.workspace.getBoundingClientRect();
    const x = Math.max(free.left - rect.left, 0);
    const y = Math.max(free.top - rect.top, 0);
    const width = Math.min(free.right - rect.left, rect.width) - x;
    const height = Math.min(free.bottom - rect.top, rect.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : { x: 0, y: 0, width: rect.width, height: rect.height };
  }

  get centre(): Vec2 {
    return apply(frameOf(this.freeArea), [0.5, 0.5]);
  }

  /** What the game itself would show, on the canvas. */
  get gameFrame(): Transform {
    const { width, height } = this.rect;
    return chain(this.toCanvas(null), invert(this.#toCss), scaling([width, height]));
  }

  get #toCss(): Transform {
    const { rect } = this;
    const { width, height } = this.#hooked?.renderer.view?.screen ?? rect;
    return rect.width && rect.height ? scaling([rect.width / width, rect.height / height]) : identity;
  }

  measure(): DOMRect {
    this.#rect = this.needs.canvas.getBoundingClientRect();
    return this.#rect;
  }

  /** Follows the stage that is being drawn. Call it once a frame. */
  update(): void {
    const stage = this.containers.map(rootOf).find(rendererOf);
    const renderer = stage && rendererOf(stage);
    if (stage === this.#hooked?.stage && renderer === this.#hooked?.renderer) return;
    this.#unhook();
    if (!stage || !renderer) return;
    const huds = this.needs.redraw.memoize(() => findHuds(stage));
    const unhook = hookRenders(renderer, stage, {
      view: () => (this.isMoved ? this.#view : undefined),
      pinned: () => huds().filter(({ destroyed }) => !destroyed),
      drawn: this.needs.drawn,
    });
    this.#hooked = { stage, renderer, unhook };
    this.takeInput(this.needs.state.isOpen && !this.needs.state.isPlaying);
  }

  /** Keeps the pointer's moves from the game while the editor has the input. */
  takeInput(isTaken: boolean): void {
    this.#unmute?.();
    this.#unmute = isTaken && this.#hooked ? muteHover(this.#hooked.renderer) : undefined;
  }

  /** From a container's coordinates, or with none the renderer's, to the canvas's CSS pixels. */
  toCanvas(container: Container | null): Transform {
    return chain(this.#toCss, this.isMoved ? this.#view : identity, globalTransformOf(container));
  }

  spotAt({ clientX, clientY, shiftKey }: Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey'>): Spot {
    const { left, top } = this.measure();
    return { x: clientX - left, y: clientY - top, shiftKey };
  }

  pointerIn(container: Container, { x, y, shiftKey }: Spot): Pointer {
    return { x, y, shiftKey, point: apply(invert(this.toCanvas(container)), [x, y]) };
  }

  pan(by: Vec2): void {
    this.#change(moving(by));
  }

  zoomBy(factor: number, about: Vec2): void {
    const { a: zoom } = this.#view;
    const allowed = Math.max(zoomRange.least, Math.min(zoom * factor, zoomRange.most)) / zoom;
    this.#change(madeIn(moving(about), scaling([allowed, allowed])));
  }

  /** Brings points of the canvas to the middle of what the panels leave free. */
  frame(points: readonly Vec2[]): void {
    const box = boxAround(points);
    if (!box || !cornersOf(frameOf(box)).flat().every(Number.isFinite)) return;
    const { freeArea, centre } = this;
    const middle = apply(frameOf(box), [0.5, 0.5]);
    const fit = framing.share * Math.min(freeArea.width / box.width, freeArea.height / box.height);
    if (Number.isFinite(fit)) this.zoomBy(Math.min(fit, framing.mostZoom / this.#view.a), middle);
    this.pan([centre[0] - middle[0], centre[1] - middle[1]]);
  }

  reset(): void {
    this.#view = identity;
    this.needs.redraw.requestFrame();
  }

  #unhook(): void {
    this.takeInput(false);
    this.#hooked?.unhook();
    this.#hooked = undefined;
  }

  #change(onCanvas: Transform): void {
    this.#view = chain(madeIn(invert(this.#toCss), onCanvas), this.#view);
    this.needs.redraw.requestFrame();
  }
}
