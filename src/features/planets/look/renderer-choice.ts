import { type FeatureContext, messageOf } from 'midplay';
import { planetKind } from '../kind';
import type { MakeMaterial } from './materials';
import { makeForWebGl } from './webgl';

/** Which renderer the planets' materials are for. Only a draw tells which the game has. */
export class RendererChoice {
  /** Undefined while the node materials are being fetched, or if they can't be. */
  make: MakeMaterial | undefined = makeForWebGl;
  isLoading = false;
  #hasNodes = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly onChange: () => void,
  ) {}

  /** Call it as a planet is about to be drawn. */
  notice(renderer: object): void {
    const hasNodes = 'isWebGPURenderer' in renderer;
    if (hasNodes === this.#hasNodes) return;
    this.#hasNodes = hasNodes;
    this.make = hasNodes ? undefined : makeForWebGl;
    if (hasNodes) void this.#load();
    this.onChange();
  }

  async #load(): Promise<void> {
    this.isLoading = true;
    try {
      const make = await (await import('./nodes')).loadNodeMaker();
      if (this.#hasNodes) this.make = make;
    } catch (error) {
      const message = `Planets are hidden, as they have no materials for WebGPURenderer. ${messageOf(error)}`;
      this.context.report('renderer', { message, kind: planetKind.name });
    }
    this.isLoading = false;
    this.onChange();
  }
}
