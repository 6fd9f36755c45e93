import type { Container, Renderer } from 'pixi.js';

/** PixiJS leaves its renderer's pipes with whatever it has drawn. */
function rendererOf({ renderGroup, parentRenderGroup }: Container): Renderer | undefined {
  const pipes: Partial<Renderer['renderPipes']> | undefined = (renderGroup ?? parentRenderGroup)?.instructionSet
    ?.renderPipes;
  return pipes?.batch?.renderer ?? undefined;
}

/** Hears each render by the renderer that draws a stage, from the second on. */
export class Renders {
  renderer?: Renderer;
  /** One render may run inside another. */
  readonly #afters: (() => void)[] = [];
  readonly #hook = {
    prerender: () => this.#afters.push(this.before()),
    postrender: () => this.#afters.pop()?.(),
  };

  /** `before` returns what to run after. */
  constructor(private readonly before: () => () => void) {}

  /** Call it between renders. */
  follow(stage: Container | undefined): void {
    // A render that threw never ended.
    while (this.#afters.length > 0) this.#hook.postrender();
    const renderer = stage && rendererOf(stage);
    if (renderer === this.renderer) return;
    for (const name of ['prerender', 'postrender'] as const) {
      // A destroyed renderer's runners have no list.
      if (this.renderer?.runners[name].items) this.renderer.runners[name].remove(this.#hook);
      renderer?.runners[name].add(this.#hook);
    }
    this.renderer = renderer;
  }
}
