import type { HudScreen } from '../layout/placement';
import type { HudValue } from '../state/values';

/** What the editor shows in place of the game's own scenes, values and screen. */
export interface Preview {
  readonly screen: HudScreen;
  readonly scenes: readonly string[];
  /** Sample values, over the game's. */
  readonly values: ReadonlyMap<string, HudValue>;
  /** Elements that show, or don't, whatever their records say. */
  readonly forced: ReadonlyMap<string, boolean>;
  /** Lengthens every text, as a translation may. */
  readonly hasLongText: boolean;
}

/** Where a previewed screen is drawn on the canvas. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const unframed: Framing = { x: 0, y: 0, zoom: 1 };
