import type { Media } from 'midplay/media';
import { Cache, ImageSource, Texture } from 'pixi.js';

/** The pictures that an edit can name: the level's assets, and the game's own textures, which are never destroyed here. */
export class Pictures {
  readonly #imported = new Map<string, Texture>();

  constructor(
    private readonly media: Media,
    private readonly lent: Readonly<Record<string, Texture>>,
  ) {}

  /** It never has PixiJS fetch anything, since a mod may name any address. */
  find(name: string): Texture | undefined {
    const texture: unknown = Object.hasOwn(this.lent, name)
      ? this.lent[name]
      : (this.#import(name) ?? (Cache.has(name) && Cache.get(name)));
    return texture instanceof Texture && !texture.destroyed && texture.source?.destroyed === false
      ? texture
      : undefined;
  }

  /** The game's textures, each under the shortest of its names. */
  gameNames(): string[] {
    // PixiJS has no public list of what it has loaded.
    const cached: unknown = Reflect.get(Cache, '_cache');
    const keys = cached instanceof Map ? [...cached.keys()].filter((key) => typeof key === 'string') : [];
    const names = new Map<Texture, string>();
    for (const name of [...Object.keys(this.lent), ...keys.sort((a, b) => a.length - b.length)]) {
      const texture = name.length <= 200 && this.find(name);
      if (texture && !names.has(texture)) names.set(texture, name);
    }
    return [...names.values()];
  }

  /** Lets go of the textures that were made of these assets, or of all. Returns what frees them, once nothing shows them. */
  forget(ids: Iterable<string> = this.#imported.keys()): () => void {
    const textures = [...ids].flatMap((id) => {
      const texture = this.#imported.get(id);
      this.#imported.delete(id);
      return texture ?? [];
    });
    return () => {
      for (const texture of textures) texture.destroy(true);
    };
  }

  #import(id: string): Texture | undefined {
    const { source } = this.media;
    const resource = source?.nameOf(id) === undefined ? undefined : source?.find('image', id)?.canvas;
    if (!resource) return undefined;
    const texture =
      this.#imported.get(id) ?? new Texture({ source: new ImageSource({ resource, autoGenerateMipmaps: true }) });
    this.#imported.set(id, texture);
    return texture;
  }
}
