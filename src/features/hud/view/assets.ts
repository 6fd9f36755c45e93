import type { Media } from 'midplay/media';
import { type Container, ImageSource, Texture } from 'pixi.js';
import type { HudElement } from '../kind';

/** A file's name without its folders, extension or case. */
const stemOf = (path: string) =>
  path
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w*$/, '')
    .toLowerCase();

/** What the game lends to the HUD by name, none of which is ever destroyed here, and the level's assets by id. */
export class Assets {
  readonly textures = new Map<string, Texture>();
  readonly fonts = new Map<string, string>();
  readonly slots = new Map<string, HudSlot>();
  readonly #byStem = new Map<string, Texture>();
  readonly #imported = new Map<string, Texture>();

  constructor(readonly media: Media) {}

  addTexture(name: string, texture: Texture): void {
    this.textures.set(name, texture);
    this.#byStem.set(stemOf(name), texture);
  }

  /** The texture of that name, or else the picture with that id, or the texture with that file name. */
  texture(name: string): Texture | undefined {
    const texture = this.textures.get(name) ?? this.#import(name) ?? this.#byStem.get(stemOf(name));
    return texture?.destroyed ? undefined : texture;
  }

  /** A CSS font family. */
  font(name = 'default'): string | undefined {
    return this.fonts.get(name) ?? this.media.source?.find('font', name);
  }

  /** Frees the textures that were made of these assets, or of all. */
  forget(ids: Iterable<string> = this.#imported.keys()): void {
    for (const id of ids) {
      this.#imported.get(id)?.destroy(true);
      this.#imported.delete(id);
    }
  }

  #import(id: string): Texture | undefined {
    const { source } = this.media;
    const resource = source?.find('image', id)?.canvas;
    if (!resource) return source?.isLoading(id) ? Texture.EMPTY : undefined;
    const texture =
      this.#imported.get(id) ?? new Texture({ source: new ImageSource({ resource, autoGenerateMipmaps: true }) });
    this.#imported.set(id, texture);
    return texture;
  }

  /** What an element names and the game hasn't lent. */
  missingFrom(element: HudElement): string[] {
    const { hoverLook, pressedLook, focusLook, disabledLook, track, map, font, slot } = element;
    const textures = [element, hoverLook, pressedLook, focusLook, disabledLook, track].map(({ texture }) => texture);
    const icons = Object.values(map.markers).map(({ icon }) => icon);
    if (!font.family && !slot && !textures.some(Boolean) && icons.length === 0) return [];
    const { source } = this.media;
    const missing = (sort: string, names: (string | undefined)[], has: (name: string) => unknown) =>
      [...new Set(names)].flatMap((name) =>
        name && !has(name) ? `the ${sort} "${source?.nameOf(name) ?? name}"` : [],
      );
    return [
      ...missing('texture', [...textures, ...icons], (name) => this.texture(name)),
      ...missing('font', [font.family], (name) => this.font(name) ?? source?.isLoading(name)),
      ...missing('slot', [slot], (name) => this.slots.has(name)),
    ];
  }
}

/** A container of the game's own. It is scaled to fit its slot, unless it has `resize` and lays itself out. */
export type HudSlot = Container & { resize?(width: number, height: number): void };
