import { toJson } from 'midplay/json';
import { copyObject, type Exported, matrixIn } from 'midplay/scene';
import { Group, type Light, type Object3D, Vector3 } from 'three';
import { nameOf } from './entry';
import { fieldValues } from './fields/values';
import { entityKind } from './kind';
import type { SceneEnsemble } from './scene/ensemble';
import { pointSpaceOf } from './scene/placed-entry';

/** The pool has taken the light itself off every layer. */
function holderOf(light: Light): Object3D {
  const { object } = copyObject(light);
  object.layers.enable(0);
  return new Group().add(object);
}

/** Every entity as its record has it, wherever play has taken it since. */
export function* listForExport({ roster, actors, placements: { root, prefabs } }: SceneEnsemble): Iterable<Exported> {
  const toWorld = matrixIn(root);
  for (const entry of roster.all()) {
    const { id, record, type, owner } = entry;
    if (!roster.granted(id)) continue;
    const { prefab, volume } = type?.given ?? {};
    const model = prefab === undefined ? undefined : prefabs.get(prefab);
    const light = actors.get(id)?.figure.light;
    const pointSpace = pointSpaceOf(entry).premultiply(toWorld);
    const fields = type
      ? fieldValues(type.fields, record, (point) => new Vector3(...point).applyMatrix4(pointSpace).toArray())
      : record.fields;
    yield {
      source: { kind: entityKind, id },
      name: nameOf(entry),
      matrix: toWorld.clone().multiply(entry.matrix),
      model,
      object: light && holderOf(light),
      owner: roster.own.has(id) ? undefined : owner,
      extras: {
        type: record.type,
        fields: toJson(fields),
        ...(volume && { volume }),
        ...(Object.keys(record.wires).length > 0 && { wires: toJson(record.wires) }),
      },
      leftOut:
        prefab === undefined || model
          ? undefined
          : `The prefab "${prefabs.nameOf(prefab)}" is missing, so its nodes are empty.`,
    };
  }
}
