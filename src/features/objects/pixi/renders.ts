import type { Container, Renderer, RenderOptions } from 'pixi.js';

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
    prerender: ({ target }: RenderOptions) => {
      // A render that throws never ends.
      if (this.#afters.length === 0) queueMicrotask(() => this.#finish());
      this.#afters.push(this.before(target === this.renderer?.view.renderTarget));
    },
    postrender: () => this.#afters.pop()?.(),
  };

  /** `before` returns what to run after. */
  constructor(private readonly before: (isToScreen: boolean) => () => void) {}

  follow(stage: Container | undefined): void {
    const renderer = stage && rendererOf(stage);
    if (renderer === this.renderer) return;
    for (const name of ['prerender', 'postrender'] as const) {
      // A destroyed renderer's runners have no list.
      if (this.renderer?.runners[name].items) this.renderer.runners[name].remove(this.#hook);
      renderer?.runners[name].add(this.#hook);
    }
    this.renderer = renderer;
    this.#finish();
  }

  #finish(): void {
    while (this.#afters.length > 0) this.#hook.postrender();
  }
}
