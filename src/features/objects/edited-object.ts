import { isEqual, isObject, type Json, type Path } from 'midplay/json';
import { Override } from 'midplay/live';
import type { Media } from 'midplay/media';
import type { Object3D } from 'three';
import { fiberInputsOf } from './fiber-props';
import { areSameInputs } from './memo';
import { propertyAt, propertyOf } from './properties';

/**
 * Fiber sets every prop again when it reorders children, and leaves no trace of that. A value that comes back in more
 * frames running than this is set by a `useFrame`, which isn't to be fought.
 */
const maxFramesUndone = 2;

/** One record in effect on one object. A field is written only when the record changes it. */
export class EditedObject {
  /** The record's fields that the object doesn't have. */
  missing: string[] = [];
  /** By path. */
  readonly #fields = new Map<string, Override>();
  #deletion: Override[] = [];
  #fiberInputs: unknown[] = [];
  readonly #framesUndone = new WeakMap<Override, number>();

  constructor(
    readonly id: string,
    readonly object: Object3D,
    private readonly media: Media,
  ) {}

  get isDeleted(): boolean {
    return this.#deletion.length > 0;
  }

  /** Returns the paths of the fields that it changed. */
  apply(fields: Json): string[] {
    const stale = new Map(this.#fields);
    const changed: string[] = [];
    this.missing = [];
    for (const { path, value } of leaves(fields, [])) {
      const key = path.join('.');
      const property = propertyAt(this.object, path, this.media);
      const last = this.#fields.get(key);
      if (!property) this.missing.push(key);
      if (!property) continue;
      stale.delete(key);
      const isSameValue = last?.live.owner === property.owner && last.live.held === property.held;
      if (isSameValue && isEqual(last.value, value)) continue;
      if (!isSameValue) last?.drop();
      const override = isSameValue ? last : new Override(property, 'objects', this.id);
      override.set(value);
      this.#fields.set(key, override);
      changed.push(key);
    }
    for (const [key, override] of stale) {
      override.drop();
      this.#fields.delete(key);
    }
    return [...changed, ...stale.keys()];
  }

  /**
   * A deleted object stays in its parent, where the game's code and React expect it. On no layer, it is neither drawn
   * nor hit by a ray, even if the game makes it visible again.
   */
  setDeleted(isDeleted: boolean): void {
    for (const override of this.#deletion.splice(0)) override.drop();
    if (!isDeleted) return;
    const take = (owner: object, key: string, value: Json) => {
      const property = propertyOf(owner, key);
      const override = property && new Override(property, 'deletion', this.id);
      override?.set(value);
      if (override) this.#deletion.push(override);
    };
    take(this.object, 'visible', false);
    // A camera's layers say what it sees.
    this.object.traverse((node) => 'isCamera' in node || take(node.layers, 'mask', 0));
  }

  /** Gives its layers back to something that the game has taken out of a deleted object. */
  releasePart(part: Object3D): void {
    if (part !== this.object) this.#deletion.find(({ live }) => live.owner === part.layers)?.drop();
  }

  /** With `keepsChange`, a value that the game has changed since is left as it is. Returns the paths that it had. */
  release({ keepsChange }: { keepsChange: boolean }): string[] {
    for (const override of this.#fields.values()) override.drop({ keepsChange });
    this.setDeleted(false);
    return [...this.#fields.keys()];
  }

  /** The edits that give its materials a picture. */
  get maps(): Override[] {
    return [...this.#fields.values()].filter(({ live }) => live.key === 'map');
  }

  holdPose(): void {
    for (const key of ['position', 'rotation']) {
      const override = this.#fields.get(key);
      if (override?.isOverwritten) override.set(override.value);
    }
  }

  /** Writes again what React has put back as the game made it. Returns whether the object has new props or materials. */
  outlastRender(): boolean {
    const hasRendered = !areSameInputs(fiberInputsOf(this.object), this.#fiberInputs);
    for (const override of [...this.#fields.values(), ...this.#deletion]) {
      // A game that hides what an edit showed means it.
      const isUndone = override.isUndone && !(override.live.key === 'visible' && override.value === true);
      const frames = isUndone ? (this.#framesUndone.get(override) ?? 0) + 1 : 0;
      this.#framesUndone.set(override, frames);
      if (isUndone && (hasRendered || frames <= maxFramesUndone)) override.set(override.value);
    }
    if (hasRendered) this.#fiberInputs = fiberInputsOf(this.object);
    return hasRendered;
  }
}

/** In the schema's order, which has `hasFog` before the fog's own fields. */
const leaves = (value: Json, path: Path): { path: Path; value: Json }[] =>
  isObject(value) ? Object.entries(value).flatMap(([key, field]) => leaves(field, [...path, key])) : [{ path, value }];
