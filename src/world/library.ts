import type { Object3D } from 'three';

/** A feature's prefabs by id. Each is measured when it is first needed, so an unused one costs nothing. */
export class Library<Source, Measured> {
  readonly #sources = new Map<string, Source>();
  readonly #measured = new Map<string, Measured>();
  readonly #measure: (source: Source, id: string) => Measured;
  /** Goes up with each registration, so that a palette knows when to look again. */
  version = 0;

  constructor(measure: (source: Source, id: string) => Measured) {
    this.#measure = measure;
  }

  get ids(): string[] {
    return [...this.#sources.keys()];
  }

  register(id: string, source: Source): void {
    this.#sources.set(id, source);
    this.#measured.delete(id);
    this.version++;
  }

  get(id: string): Measured | undefined {
    const source = this.#sources.get(id);
    if (source && !this.#measured.has(id)) this.#measured.set(id, this.#measure(source, id));
    return this.#measured.get(id);
  }
}

/** Catches the usual slip at once, rather than when a level first uses the prefab. */
export function checkPrefab(id: string, object: Object3D | undefined): void {
  if (!object?.isObject3D)
    throw new TypeError(`Prefab "${id}" isn’t an Object3D. For a loaded glTF, pass its \`scene\`.`);
}

export const describeMissing = (id: string): string => `The game has no prefab "${id}", so a placeholder is shown.`;
