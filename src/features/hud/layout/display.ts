import type { Renderer } from 'pixi.js';
import type { HudScreen, Insets } from './placement';
import { readSafeArea } from './safe-area';

/** The game's screen as the layout sees it. */
export class Display {
  /** Missing in Node and in a worker. */
  readonly canvas: HTMLElement | undefined;
  scale = 1;
  insets: Insets | undefined;
  /** The game's own say, in place of the device's. */
  reducedMotion: boolean | undefined;
  readonly #prefersStill: MediaQueryList | undefined;
  #covered: Insets = {};
  #screen?: HudScreen;
  #given: Pick<HudScreen, 'scale' | 'insets'> = {};

  constructor(private readonly renderer: Renderer) {
    this.canvas = renderer.canvas?.ownerDocument ? renderer.canvas : undefined;
    this.#prefersStill = this.canvas?.ownerDocument.defaultView?.matchMedia('(prefers-reduced-motion: reduce)');
  }

  /** Whether the player wants as little motion as can be. */
  get isStill(): boolean {
    return this.reducedMotion ?? this.#prefersStill?.matches ?? false;
  }

  /** The same object until something about it changes. */
  get screen(): HudScreen {
    const { scale, insets, canvas } = this;
    const { width, height } = this.renderer.screen;
    const last = this.#screen;
    const isSame = scale === this.#given.scale && insets === this.#given.insets;
    if (isSame && last?.width === width && last.height === height) return last;
    this.#given = { scale, insets };
    const safe = insets ?? (canvas && readSafeArea(canvas));
    const { left = 0, top = 0, right = 0, bottom = 0 } = this.#covered;
    const room = Math.max(1 - Math.max((left + right) / width, (top + bottom) / height), 0.25) || 1;
    this.#screen = { width, height, scale: scale * room, insets: { ...safe, ...this.#covered } };
    return this.#screen;
  }

  /** Takes these edges' insets in place of the game's and the device's, and shrinks the HUD to what they leave. */
  cover(edges: Insets): void {
    this.#covered = edges;
    this.forget();
  }

  /** Turning a phone right over moves the notch without changing the size. */
  forget(): void {
    this.#screen = undefined;
  }
}
