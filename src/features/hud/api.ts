import type { Container, Renderer, Texture } from 'pixi.js';
import type { Insets, Rect } from './layout/placement';
import type { Minimap } from './state/markers';
import type { HudValue } from './state/values';
import type { HudSlot } from './view/assets';

export interface HudOptions {
  /** The HUD is added to it, last. It should have no transform of its own. */
  readonly stage: Container;
  /** Keeps the HUD above whatever the game adds to the stage later, such as its next screen. */
  readonly onTop?: boolean;
  readonly renderer: Renderer;
  /** By name or path. A spritesheet's `textures` will do. */
  readonly textures?: Readonly<Record<string, Texture>>;
  /** CSS font families, by name. The one named "default" is used where an element names none. */
  readonly fonts?: Readonly<Record<string, string>>;
  readonly slots?: Readonly<Record<string, HudSlot>>;
  /** The values that the editor offers, as they are at first. */
  readonly values?: Readonly<Record<string, HudValue>>;
  /** The events that the editor offers, besides those that the game listens for. */
  readonly events?: readonly string[];
}

/**
 * The running HUD. A scene or an element is given by its id, which outlasts renaming, or by its name. One that isn't
 * there is listed among the problems. Changes show at the next `midplay.update`.
 */
export interface Hud {
  readonly minimap: Minimap;
  /** The ids of the pushed scenes, with the top one last. */
  readonly stack: readonly string[];
  /** Whether a modal scene shows. Most games stand still meanwhile. */
  readonly isModal: boolean;
  /** The player's own scale, from 0.25 to 4. */
  scale: number;
  /** Insets to use in place of the device's safe area. */
  insets: Insets | undefined;

  /** Hands over values. Those that haven't changed cost nothing, so call it every frame. */
  set(values: Readonly<Record<string, HudValue>>): void;
  get(name: string): HudValue | undefined;
  /** Tells the HUD's triggers, and wires that start at the HUD, of something that happened in the game. */
  emit(event: string): void;
  /** Hears an event that a control or a wire emits. Returns what stops listening. */
  on(event: string, listener: () => void): () => void;
  /** Hears the player change a value with a slider or a checkbox. Returns what stops listening. */
  onChange(name: string, listener: (value: HudValue) => void): () => void;

  /** Shows a scene on top of the stack. One that is on it already moves up. */
  push(scene: string): void;
  pop(): void;
  replace(scene: string): void;
  show(sceneOrElement: string): void;
  hide(sceneOrElement: string): void;
  isShown(sceneOrElement: string): boolean;
  /** Where an element is, while it shows. */
  rectOf(element: string): Rect | undefined;
  /** Lends more textures, or replaces some, as when a level's atlas has loaded. */
  addTextures(textures: Readonly<Record<string, Texture>>): void;
}
