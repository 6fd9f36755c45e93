import { createLink } from 'midplay';
import type { HudScreen, Insets } from './layout/placement';
import type { HudState } from './state/hud-state';
import type { Markers } from './state/markers';
import type { Assets } from './view/assets';
import type { ShownScene } from './view/hud-view';
import type { Preview } from './view/preview';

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
