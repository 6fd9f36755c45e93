import type { Document } from 'midplay';
import { sceneObjectsLink } from 'midplay/scene';
import type { Prefab } from '../prefabs/model';

const prefix = 'object:';

/** The prefab id that stands for one of the game's own objects. */
export const prefabIdOfObject = (objectId: string): string => prefix + objectId;

export const isObjectPrefab = (id: string): boolean => id.startsWith(prefix);

/** The objects of the game's scene that are used as prefabs. */
export class ObjectPrefabs {
  /** Those that have been asked for. One stays after it has left the scene, as a coin does when it is taken. */
  readonly #found = new Map<string, Prefab | undefined>();
  #version: unknown;

  constructor(private readonly document: Document) {}

  find(id: string): Prefab | undefined {
    if (!isObjectPrefab(id)) return undefined;
    if (!this.#found.has(id)) this.#found.set(id, this.#look(id));
    return this.#found.get(id);
  }

  /** The ids that have come to name another object since the last call. */
  takeChanged(): string[] {
    const version = this.#found.size > 0 && sceneObjectsLink.find(this.document)?.version;
    if (version === this.#version) return [];
    this.#version = version;
    return [...this.#found].flatMap(([id, before]) => {
      const now = this.#look(id);
      if (!now || now.object === before?.object) return [];
      this.#found.set(id, now);
      return id;
    });
  }

  #look(id: string): Prefab | undefined {
    const object = sceneObjectsLink.find(this.document)?.find(id.slice(prefix.length));
    return object && { object };
  }
}
