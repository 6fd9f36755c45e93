import { createLink } from 'midplay';
import type { Texture } from 'pixi.js';
import type { HudScreen, Insets } from './layout/placement';
import type { HudState } from './state/hud-state';
import type { Markers } from './state/markers';
import type { Assets } from './view/assets';
import type { Framing, Preview } from './view/preview';
import type { ShownElement, ShownScene } from './view/shown';

/** What the HUD tool may reach in the running feature. */
export interface HudRuntime {
  readonly state: HudState;
  readonly assets: Assets;
  readonly markers: Markers;
  /** The events that the game declared, listens for or has emitted. */
  readonly events: ReadonlySet<string>;
  /** The values whose changes the game listens for. */
  readonly heeded: ReadonlySet<string>;
  /** What the game has named for elements to follow. */
  readonly points: ReadonlyMap<string, object>;
  /** The game's own screen, and where it is in the window. */
  readonly screen: HudScreen;
  readonly canvas: HTMLElement | undefined;
  readonly shown: readonly ShownScene[];
  /** Wherever an element is on the screen: once, or once for each row of its list. */
  find(id: string): ShownElement[];
  /** Shows a preview at once, or the game's own HUD again. */
  preview(preview?: Preview, framing?: Framing): void;
  /** Scrolls to an element. */
  reveal(shown: ShownElement): void;
  /** Shows that something has been scrolled. */
  scrolled(): void;
  /** Starts a scene's or an element's transitions in the preview. Returns what moves them on, and says if there is more. */
  replay(id: string, isScene: boolean): (seconds: number) => boolean;
  /** A canvas with a texture on it, as the renderer draws it. */
  draw(texture: Texture): unknown;
  /** Keeps the game's own HUD out from under the editor, which covers these edges. */
  avoid(edges: Insets): void;
}

export const hudLink = /* @__PURE__ */ createLink<HudRuntime>();
