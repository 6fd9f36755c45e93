import type { Container, Matrix, Renderer, RenderOptions } from 'pixi.js';
import { guard } from '../../plumbing/errors';
import { chain, globalTransformOf, invert, madeIn } from './transforms';
import type { Transform } from './types';

/** PixiJS leaves its renderer's pipes with whatever it has drawn as a root. */
export function rendererOf(stage: Container): Renderer | undefined {
  const pipes: Partial<Renderer['renderPipes']> | undefined = stage.renderGroup?.instructionSet?.renderPipes;
  return pipes?.batch?.renderer ?? undefined;
}

export interface RenderListener {
  /** The pan and zoom to draw with, in the renderer's coordinates, if there is any. */
  view(): Transform | undefined;
  /** The containers that keep their place on the screen. */
  pinned(): readonly Container[];
  drawn(): void;
}

const write = (matrix: Matrix, { a, b, c, d, tx, ty }: Transform) => matrix.set(a, b, c, d, tx, ty);

/**
 * Pans and zooms each render of a stage to the screen, through the render's own `transform`. Nothing of the game's is
 * written, so between renders its camera, `toGlobal` and bounds are as it left them. Returns what ends that.
 */
export function hookRenders(renderer: Renderer, stage: Container, listener: RenderListener): () => void {
  let restore: (() => void) | undefined;
  const isOurs = ({ container, target }: RenderOptions) => container === stage && target === renderer.view.renderTarget;
  const hook = {
    prerender(options: RenderOptions) {
      const view = isOurs(options) && listener.view();
      if (!view) return;
      const { transform = stage.localTransform } = options;
      const pinned = listener.pinned();
      for (const container of pinned) pin(container, view);
      options.transform = write(transform.clone(), chain(view, transform));
      restore = () => {
        // A game may pass the same options every time.
        options.transform = transform;
        for (const container of pinned) container._onUpdate();
      };
    },
    postrender(options: RenderOptions) {
      if (!isOurs(options)) return;
      restore?.();
      restore = undefined;
      guard(listener.drawn);
    },
  };
  const { prerender, postrender } = renderer.runners;
  prerender.add(hook);
  postrender.add(hook);
  return () => {
    // A destroyed renderer's runners have no list.
    for (const runner of [prerender, postrender]) if (runner.items) runner.remove(hook);
  };
}

/** Undoes the view in a container's matrix, which PixiJS works out afresh after its next `_onUpdate`. */
function pin(container: Container, view: Transform): void {
  const parent = globalTransformOf(container.parent);
  container._onUpdate();
  container.updateLocalTransform();
  write(container.localTransform, chain(madeIn(invert(parent), invert(view)), container.localTransform));
}

/** PixiJS hears the pointer move on the whole page, so its buttons would light up through the overlay. Returns what ends that. */
export function muteHover({ events }: Renderer): () => void {
  const features = events?.features;
  if (!features?.move) return () => {};
  features.move = false;
  return () => {
    features.move = true;
  };
}

/** Midplay's HUDs under a stage. */
export function findHuds(container: Container): Container[] {
  if (container.label === 'midplay:hud') return [container];
  return container.label?.startsWith('midplay:') ? [] : container.children.flatMap(findHuds);
}
