import { createLink } from 'midplay';
import type { HudScreen, Insets } from './layout/placement';
import type { HudState } from './state/hud-state';
import type { Markers } from './state/markers';
import type { HudValue } from './state/values';
import type { Assets } from './view/assets';
import type { ShownScene } from './view/hud-view';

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

/** What the HUD tool may reach in the running feature. */
export interface HudRuntime {
  readonly state: HudState;
  readonly assets: Assets;
  readonly markers: Markers;
  /** The events that the game declared, listens for or has emitted. */
  readonly events: ReadonlySet<string>;
  /** The game's own screen, and where it is in the window. */
  readonly screen: HudScreen;
  readonly canvas: HTMLElement | undefined;
  readonly shown: readonly ShownScene[];
  /** Shows a preview at once, or the game's own HUD again. */
  preview(preview?: Preview): void;
  /** Keeps the game's own HUD out from under the editor, which covers these edges. */
  avoid(edges: Insets): void;
}

export const hudLink = /* @__PURE__ */ createLink<HudRuntime>();
