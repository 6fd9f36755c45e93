import type { HudScreen } from '../layout/placement';
import type { HudValue } from '../state/values';

/** What the editor shows in place of the game's own scenes, values and screen. */
export interface Preview {
  readonly screen: HudScreen;
  /** Where that screen is drawn on the canvas. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  readonly scenes: readonly string[];
  /** Sample values, over the game's. */
  readonly values: ReadonlyMap<string, HudValue>;
  /** Elements that show, or don't, whatever their records say. */
  readonly forced: ReadonlyMap<string, boolean>;
}
