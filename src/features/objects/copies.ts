import type { Object3D } from 'three';
import { toJson } from '../../document/json';
import { copyObject } from '../../prefabs/copy';
import { splitCopyId } from './ids';

/** A duplicate of one of the game's objects. */
export interface Copy {
  readonly token: string;
  readonly source: Object3D;
  readonly object: Object3D;
  /** By original. */
  readonly parts: ReadonlyMap<Object3D, Object3D>;
  /** Its parts that have been asked for, by id. They are still found after the game has taken the source away. */
  readonly found: Map<string, Object3D>;
  readonly size: Size;
  dispose(): void;
}

interface Size {
  objects: number;
  lights: number;
}

/** Each light makes every lit material's shader longer. */
const limits: Size = { objects: 20_000, lights: 32 };

const origins = new WeakMap<Object3D, { readonly token: string; readonly original: Object3D }>();

/** For a copy or a part of one: the copy's token, and what this was made from. */
export const originOf = (object: Object3D) => origins.get(object);
export const isCopied = (object: Object3D): boolean => origins.has(object);

/** Makes and keeps the level's copies of the game's objects. */
export class Copies {
  /** By id. */
  readonly all = new Map<string, Copy>();
  readonly #byToken = new Map<string, Set<Copy>>();
  readonly #used: Size = { objects: 0, lights: 0 };

  /** A copy, or the part of one that was made from `findOriginal`'s object. */
  find(id: string, findOriginal: () => Object3D | undefined): Object3D | undefined {
    for (const { found, parts } of this.#byToken.get(splitCopyId(id)?.token ?? '') ?? []) {
      const original = found.has(id) ? undefined : findOriginal();
      const part = found.get(id) ?? (original && parts.get(original));
      if (part) return found.set(id, part).get(id);
    }
    return undefined;
  }

  /** Why the level has no room for a copy of this, if it hasn't. */
  whyNot(source: Object3D): string | undefined {
    const { objects, lights } = this.#measure(source);
    if (this.#used.objects + objects > limits.objects) return 'a level’s copies may hold 20,000 objects in all';
    return this.#used.lights + lights > limits.lights ? 'a level’s copies may hold 32 lights in all' : undefined;
  }

  /** The caller adds it to the scene. */
  make(id: string, token: string, source: Object3D): Copy {
    const { object, copies: parts, dispose } = copyObject(source, partOf(source));
    for (const [original, part] of parts) {
      origins.set(part, { token, original });
      part.userData = plainDataOf(original);
    }
    const copy = { token, source, object, parts, dispose, found: new Map([[id, object]]), size: this.#measure(source) };
    this.all.set(id, copy);
    this.#byToken.set(token, (this.#byToken.get(token) ?? new Set<Copy>()).add(copy));
    this.#used.objects += copy.size.objects;
    this.#used.lights += copy.size.lights;
    return copy;
  }

  drop(id: string): void {
    const copy = this.all.get(id);
    if (!copy) return;
    this.all.delete(id);
    const fellows = this.#byToken.get(copy.token);
    if (fellows?.delete(copy) && fellows.size === 0) this.#byToken.delete(copy.token);
    this.#used.objects -= copy.size.objects;
    this.#used.lights -= copy.size.lights;
    copy.object.removeFromParent();
    copy.dispose();
  }

  /** It stops counting once there is no room. */
  #measure(source: Object3D): Size {
    const isPart = partOf(source);
    const nodes = [source];
    for (const { children } of nodes) {
      if (this.#used.objects + nodes.length > limits.objects) break;
      for (const child of children) if (isPart(child)) nodes.push(child);
    }
    return { objects: nodes.length, lights: nodes.filter((node) => 'isLight' in node).length };
  }
}

/** Other copies and Midplay's own props may lie inside a source, and each has a record of its own. */
const partOf = (source: Object3D) => (node: Object3D) =>
  node.userData.midplay !== true && originOf(node)?.token === originOf(source)?.token;

/** Tags and settings carry over. An id, or a link to the original's physics body, would make the two one thing. */
function plainDataOf({ userData }: Object3D): Object3D['userData'] {
  const plain = Object.entries(userData).flatMap(([key, value]) => {
    try {
      return key === 'id' ? [] : [[key, toJson(value, [])]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(plain);
}
