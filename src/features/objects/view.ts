import type { Object3D } from 'three';
import { isEqual, isObject, type Json, type Path, toJson } from '../../document/json';
import type { FeatureContext } from '../../feature';
import { objectKind } from './kind';
import { Overrides } from './overrides';
import { type Property, propertyAt } from './properties';
import { describeTwins, type SceneIndex } from './scene-index';

interface Applied {
  readonly object: Object3D;
  /** By path. */
  readonly fields: Map<string, { property: Property; value: Json }>;
}

/** Keeps the game's objects in step with their records. A field is written only when its record changes it. */
export class ObjectsView {
  readonly overrides = new Overrides();
  readonly #applied = new Map<string, Applied>();

  constructor(
    private readonly context: FeatureContext,
    readonly index: SceneIndex,
    private readonly onChange: (object: Object3D, id: string) => void,
  ) {}

  show(id: string): void {
    const { index, context } = this;
    const record = context.document.get(objectKind, id);
    const object = record && index.only(id);
    const before = this.#applied.get(id);
    // An object that has only left the scene may be in the player's hand, so it stays where the game put it.
    if (before && before.object !== object) this.#release(id, before, Boolean(record));

    const missing = object ? this.#apply(id, object, toJson(record, [])) : [];
    const { size } = index.all(id);
    const message =
      size > 1
        ? `${describeTwins(id, size)} Until then, the edits are kept aside.`
        : size === 0
          ? `The scene has no object “${id}”. Its edits are kept, and apply if it arrives.`
          : missing.length > 0 && `“${id}” has no ${missing.join(' or ')}, so that edit is kept aside.`;
    context.report(id, record && message ? { message, kind: objectKind.name, id } : undefined);
  }

  clear(): void {
    for (const [id, applied] of this.#applied) this.#release(id, applied, false);
  }

  /** Returns the fields that the object doesn't have. */
  #apply(id: string, object: Object3D, record: Json): string[] {
    const { fields } = this.#applied.get(id) ?? { fields: new Map() satisfies Applied['fields'] };
    const stale = new Map(fields);
    const missing: string[] = [];
    let isChanged = false;
    this.#applied.set(id, { object, fields });

    for (const [path, value] of leaves(record, [])) {
      const key = path.join('.');
      const [property, last] = [propertyAt(object, path), fields.get(key)];
      if (!property) missing.push(key);
      if (!property) continue;
      stale.delete(key);
      if (last?.property.target === property.target && isEqual(last.value, value)) continue;
      if (last && last.property.target !== property.target) this.overrides.drop(last.property, id);
      this.overrides.claim(property, id, value);
      fields.set(key, { property, value });
      isChanged = true;
    }
    for (const [key, { property }] of stale) {
      this.overrides.drop(property, id);
      fields.delete(key);
    }
    if (isChanged || stale.size > 0) this.#announce(object, id);
    return missing;
  }

  #release(id: string, { object, fields }: Applied, ifUntouched: boolean): void {
    for (const { property } of fields.values()) this.overrides.drop(property, id, ifUntouched);
    this.#applied.delete(id);
    this.#announce(object, id);
  }

  #announce(object: Object3D, id: string): void {
    object.updateWorldMatrix(true, true);
    this.onChange(object, id);
  }
}

/** In the schema's order, which has `hasFog` before the fog's own fields. */
const leaves = (value: Json, path: Path): [Path, Json][] =>
  isObject(value) ? Object.entries(value).flatMap(([key, field]) => leaves(field, [...path, key])) : [[path, value]];
