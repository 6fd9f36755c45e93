import { Group, Matrix4 } from 'three';
import { type Makeup, type Model, makeups, measurementsOf, type Prefab } from '../prefabs/model';
import { propMatrix } from '../props/pose';
import type { StoredPrefab } from './kind';
import { type Part, partsAbove } from './parts';

/** Where a part stands about its prefab's pivot. As in a level, one whose parents never end stands by itself. */
function matrixOf(record: StoredPrefab, part: Part): Matrix4 {
  const matrix = propMatrix(part);
  for (const above of partsAbove(record, part) ?? []) matrix.premultiply(propMatrix(above));
  return matrix;
}

/** Makes a prefab of a record. It shares the geometry and the materials of what it is made of. */
export function assemble(
  record: StoredPrefab,
  { weight, depict }: Pick<Makeup, 'weight' | 'depict'>,
  modelOf: (id: string) => Model,
): Prefab {
  const object = new Group();
  const members = Object.entries(record.props).map(([id, prop]) => ({
    id,
    model: modelOf(prop.prefab),
    matrix: matrixOf(record, prop),
  }));
  for (const { model, matrix } of members) {
    const copy = model.copy().object;
    copy.matrix.premultiply(matrix);
    object.add(copy);
  }
  const entities = Object.entries(record.entities).map(([id, entity]) => ({
    id,
    record: entity,
    matrix: matrixOf(record, entity),
  }));
  const furthest = members.reduce((most, { model }) => Math.max(most, measurementsOf(model).drawDistance), 0);
  const prefab = { object, drawDistance: furthest || Infinity, collider: record.collider };
  makeups.set(prefab, { members, entities, weight, depict });
  return prefab;
}

/** An entity inside a prefab that was made in the editor. */
export interface HeldEntity {
  /** Tells it from all others in the prefab: its `scope`, and its own id. */
  readonly id: string;
  /** Names the inner prefab that holds it, and is empty in the outermost. An id in its record is one of that scope. */
  readonly scope: string;
  /** Only its name and its pose have been checked, and its `parent` is already in `matrix`. */
  readonly record: unknown;
  /** About the pivot of the outermost prefab. */
  readonly matrix: Matrix4;
}

/** The entities that a model holds, with those of the prefabs inside it. */
export function entitiesIn(model: Model): HeldEntity[] {
  const found: HeldEntity[] = [];
  (function visit(outer: Model, scope: string, placed: Matrix4) {
    const { makeup } = measurementsOf(outer);
    if (!makeup?.weight.entities) return;
    for (const { id, record, matrix } of makeup.entities) {
      found.push({ id: scope + id, scope, record, matrix: placed.clone().multiply(matrix) });
    }
    for (const inner of makeup.members)
      visit(inner.model, `${scope}${inner.id}/`, placed.clone().multiply(inner.matrix));
  })(model, '', new Matrix4());
  return found;
}
