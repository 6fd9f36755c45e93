import type { Container, Renderer, Texture } from 'pixi.js';
import type { Insets, Rect } from './layout/placement';
import type { Translate } from './state/catalogue';
import type { HudList, HudRow } from './state/lists';
import type { Minimap } from './state/markers';
import type { Project } from './state/points';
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
  readonly values?: Readonly<Record<string, HudValue | HudList>>;
  /** The events that the editor offers, besides those that the game listens for. */
  readonly events?: readonly string[];
  /** Gives each text in the player's language. Values are put in afterwards, so a translation may move a `{name}`. */
  readonly translate?: Translate;
  /** Says where a point that an element follows is. By default, a container is where it is drawn. */
  readonly project?: Project;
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
  /** Whether transitions, easing and momentum are left out. With undefined, the device's setting decides. */
  reducedMotion: boolean | undefined;
  /** Set it again when the language changes, even to the same function. */
  translate: Translate | undefined;

  /**
   * Hands over values. Those that haven't changed cost nothing, so call it every frame. A list is kept and not copied,
   * so what the game does to it later shows too. As a value, it is its length.
   */
  set(values: Readonly<Record<string, HudValue | HudList>>): void;
  get(name: string): HudValue | undefined;
  /** Tells the HUD's triggers, and wires that start at the HUD, of something that happened in the game. */
  emit(event: string): void;
  /** Hears an event that a control or a wire emits, with the row if it was a list's. Returns what stops listening. */
  on(event: string, listener: (row: HudRow | undefined) => void): () => void;
  on(event: string, listener: () => void): () => void;
  /**
   * Hears the player change a value with a control. Returns what stops listening. A field of a list's item, such as
   * `item.isOn`, is the listener's to write.
   */
  onChange(name: string, listener: (value: HudValue, row: HudRow | undefined) => void): () => void;
  onChange(name: string, listener: (value: HudValue) => void): () => void;
  /** Names something of the game's for elements to follow, wherever it moves. Returns what takes the name away. */
  addPoint(name: string, target: object): () => void;

  /** Shows a scene on top of the stack. One that is on it already moves up. */
  push(scene: string): void;
  pop(): void;
  replace(scene: string): void;
  show(sceneOrElement: string): void;
  hide(sceneOrElement: string): void;
  isShown(sceneOrElement: string): boolean;
  /** The upright box round an element, while it shows. For one in a list, it is in the first row in view. */
  rectOf(element: string): Rect | undefined;
  /** Lends more textures, or replaces some, as when a level's atlas has loaded. */
  addTextures(textures: Readonly<Record<string, Texture>>): void;
}
