import type { Container, Texture } from 'pixi.js';
import type { HudElement } from '../kind';

/** A file's name without its folders, extension or case. */
const stemOf = (path: string) =>
  path
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w*$/, '')
    .toLowerCase();

/** What the game lends to the HUD, by name. None of it is ever destroyed here. */
export class Assets {
  readonly textures = new Map<string, Texture>();
  readonly fonts = new Map<string, string>();
  readonly slots = new Map<string, HudSlot>();
  readonly #byStem = new Map<string, Texture>();

  addTexture(name: string, texture: Texture): void {
    this.textures.set(name, texture);
    this.#byStem.set(stemOf(name), texture);
  }

  /** The texture of that name, or else the one with that file name. */
  texture(name: string): Texture | undefined {
    const texture = this.textures.get(name) ?? this.#byStem.get(stemOf(name));
    return texture?.destroyed ? undefined : texture;
  }

  /** What an element names and the game hasn't lent. */
  missingFrom(element: HudElement): string[] {
    const { hoverLook, pressedLook, disabledLook, track, map, font, slot } = element;
    const textures = [element, hoverLook, pressedLook, disabledLook, track].map(({ texture }) => texture);
    const icons = Object.values(map.markers).map(({ icon }) => icon);
    const missing = (sort: string, names: (string | undefined)[], has: (name: string) => unknown) =>
      [...new Set(names)].flatMap((name) => (name && !has(name) ? `the ${sort} "${name}"` : []));
    return [
      ...missing('texture', [...textures, ...icons], (name) => this.texture(name)),
      ...missing('font', [font.family], (name) => this.fonts.has(name)),
      ...missing('slot', [slot], (name) => this.slots.has(name)),
    ];
  }
}

/** A container of the game's own. It is scaled to fit its slot, unless it has `resize` and lays itself out. */
export type HudSlot = Container & { resize?(width: number, height: number): void };
