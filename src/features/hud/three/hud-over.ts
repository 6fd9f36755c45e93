import type { Midplay } from 'midplay';
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';
import type { Camera } from 'three';
import type { Hud, HudOptions } from '../api';
import { startHud } from '../hud';
import { projectThrough } from './project';

export interface HudOverOptions extends Omit<HudOptions, 'stage' | 'renderer' | 'onTop'> {
  /** What points are seen through, or a function that gives it. While a designer flies, the editor's is used. */
  readonly camera?: Camera | (() => Camera | undefined);
}

/** Lays the HUD's canvas exactly over the game's. Layout sizes are read, which no CSS transform changes. */
function layOver(pixi: Renderer, under: HTMLCanvasElement): void {
  const { canvas, screen } = pixi;
  const page = under.ownerDocument.defaultView;
  if (!page || !under.isConnected) {
    canvas.remove();
    return;
  }
  if (canvas.parentNode !== under.parentNode) under.after(canvas);
  const { clientWidth: width, clientHeight: height } = under;
  const { position, zIndex, transform } = page.getComputedStyle(under);
  Object.assign(canvas.style, {
    position: position === 'fixed' ? 'fixed' : 'absolute',
    inset: `${under.offsetTop + under.clientTop}px auto auto ${under.offsetLeft + under.clientLeft}px`,
    display: width > 0 ? 'block' : 'none',
    width: `${width}px`,
    height: `${height}px`,
    zIndex,
  });
  // The editor zooms the game's canvas by an animation, and the HUD on its own canvas.
  if (under.getAnimations().length === 0) canvas.style.transform = transform;
  const resolution = page.devicePixelRatio;
  const isSame =
    Math.abs(width - screen.width) + Math.abs(height - screen.height) < 1 && resolution === pixi.resolution;
  if (!isSame && width > 0 && height > 0) pixi.resize(width, height, resolution);
}

/**
 * Starts the HUD on a clear canvas of its own, over either of three's renderers. It keeps to that renderer's size and
 * place, and is drawn after each `midplay.update`. `midplay.remove` or `dispose` takes it away again.
 */
export async function hudOver(
  midplay: Pick<Midplay<Camera>, 'use' | 'editorCamera'>,
  { domElement }: { readonly domElement: HTMLCanvasElement },
  { camera, ...options }: HudOverOptions = {},
): Promise<Hud> {
  const renderer = await autoDetectRenderer({ preference: 'webgl', backgroundAlpha: 0, antialias: true });
  const stage = new Container();
  const getCamera = () => midplay.editorCamera ?? (typeof camera === 'function' ? camera() : camera);
  return midplay.use({
    name: 'hud',
    start(context) {
      const { touchAction, cursor } = domElement.style;
      // Whatever the page's own CSS says of canvases.
      renderer.canvas.style.cssText = 'all: initial; pointer-events: none';
      // Its own canvas lets the pointer through, so PixiJS listens on the game's.
      renderer.events.setTargetElement(domElement);
      layOver(renderer, domElement);
      let isOver = false;
      context.onDispose(() => {
        isOver = true;
        renderer.destroy(true);
        stage.destroy();
        Object.assign(domElement.style, { touchAction, cursor });
      });
      context.onUpdate(() => {
        layOver(renderer, domElement);
        // Once the whole update is done, the editor's part too.
        queueMicrotask(() => isOver || renderer.render(stage));
      });
      const project = projectThrough(getCamera, renderer.screen);
      return startHud(context, { project, ...options, stage, renderer });
    },
  });
}
