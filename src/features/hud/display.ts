import type { Renderer } from 'pixi.js';
import type { HudScreen, Insets } from './layout';
import { readSafeArea } from './safe-area';

/** The game's screen as the layout sees it. */
export class Display {
  /** Missing in Node and in a worker. */
  readonly canvas: HTMLElement | undefined;
  scale = 1;
  insets: Insets | undefined;
  #screen?: HudScreen;
  #givenInsets: Insets | undefined;

  constructor(private readonly renderer: Renderer) {
    this.canvas = renderer.canvas?.ownerDocument ? renderer.canvas : undefined;
  }

  /** The same object until something about it changes. */
  get screen(): HudScreen {
    const { scale, insets, canvas } = this;
    const { width, height } = this.renderer.screen;
    const last = this.#screen;
    if (last?.width === width && last.height === height && last.scale === scale && insets === this.#givenInsets)
      return last;
    this.#givenInsets = insets;
    this.#screen = { width, height, scale, insets: insets ?? (canvas && readSafeArea(canvas)) };
    return this.#screen;
  }

  /** Turning a phone right over moves the notch without changing the size. */
  forget(): void {
    this.#screen = undefined;
  }
}
