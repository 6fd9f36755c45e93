import { toJson } from 'midplay/json';
import { asMade, copyObject } from 'midplay/scene';
import type { Object3D } from 'three';
import { splitCopyId } from './ids';

/** A duplicate of one of the game's objects. */
export interface Copy {
  readonly id: string;
  readonly token: string;
  readonly source: Object3D;
  readonly object: Object3D;
  /** By original. */
  readonly parts: ReadonlyMap<Object3D, Object3D>;
  /** The ids by which its parts have been found. */
  readonly partIds: string[];
  dispose(): void;
}

const origins = new WeakMap<Object3D, { readonly copy: Copy; readonly original: Object3D }>();

/** For a copy or a part of one: that copy, and what this was made from. */
export const originOf = (object: Object3D) => origins.get(object);
export const isCopied = (object: Object3D): boolean => origins.has(object);

/** Other copies and Midplay's own props may lie inside a source, and each has a record of its own. */
const isPartOf = (source: Object3D, node: Object3D) =>
  node.userData.midplay !== true && originOf(node)?.copy === originOf(source)?.copy;

/** What a copy of this would be made of. */
export function nodesToCopy(source: Object3D): Object3D[] {
  const nodes = [source];
  for (const { children } of nodes) for (const child of children) if (isPartOf(source, child)) nodes.push(child);
  return nodes;
}

/** Makes and keeps the level's copies of the game's objects. */
export class Copies {
  /** By id. */
  readonly all = new Map<string, Copy>();
  readonly #bySource = new Map<Object3D, Set<Copy>>();
  /** By token, and then by original. */
  readonly #parts = new Map<string, Map<Object3D, Object3D>>();
  /** A part that has been found once is still found after the game has taken its original away. */
  readonly #foundParts = new Map<string, Object3D>();

  of(source: Object3D): Copy[] {
    return [...(this.#bySource.get(source) ?? [])];
  }

  /** A copy, or the part of one that was made from `findOriginal`'s object. */
  find(id: string, findOriginal: () => Object3D | undefined): Object3D | undefined {
    const known = this.all.get(id)?.object ?? this.#foundParts.get(id);
    const parts = known ? undefined : this.#parts.get(splitCopyId(id)?.token ?? '');
    const original = parts && findOriginal();
    const part = original && parts.get(original);
    if (!part) return known;
    this.#foundParts.set(id, part);
    originOf(part)?.copy.partIds.push(id);
    return part;
  }

  /** Adds a copy beside its source, as the game made that. */
  make(made: Pick<Copy, 'id' | 'token' | 'source'>): Copy {
    const { id, token, source } = made;
    const copied = asMade(source, () => copyObject(source, { keep: (node) => isPartOf(source, node) }));
    const { object, copies: parts, dispose } = copied;
    const copy = { ...made, object, parts, dispose, partIds: [] };
    const ofToken = this.#parts.get(token) ?? new Map<Object3D, Object3D>();
    for (const [original, part] of parts) {
      origins.set(part, { copy, original });
      part.userData = plainDataOf(original);
      ofToken.set(original, part);
    }
    this.all.set(id, copy);
    this.#parts.set(token, ofToken);
    this.#bySource.set(source, (this.#bySource.get(source) ?? new Set<Copy>()).add(copy));
    source.parent?.add(object);
    return copy;
  }

  drop(copy: Copy): void {
    const ofToken = this.#parts.get(copy.token);
    const ofSource = this.#bySource.get(copy.source);
    for (const [original, part] of copy.parts) if (ofToken?.get(original) === part) ofToken.delete(original);
    for (const id of copy.partIds) this.#foundParts.delete(id);
    if (ofToken?.size === 0) this.#parts.delete(copy.token);
    if (ofSource?.delete(copy) && ofSource.size === 0) this.#bySource.delete(copy.source);
    this.all.delete(copy.id);
    copy.object.removeFromParent();
    copy.dispose();
  }
}

/** Tags and settings carry over. An id, or a link to the original's physics body, would make the two one thing. */
function plainDataOf({ userData }: Object3D): Object3D['userData'] {
  const plain = Object.entries(userData).flatMap(([key, value]) => {
    try {
      return key === 'id' ? [] : [[key, toJson(value)]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(plain);
}
