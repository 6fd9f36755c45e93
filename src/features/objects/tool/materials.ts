import type { ToolContext } from 'midplay/editor/shell';
import { valueAt } from 'midplay/json';
import type { Material, Object3D } from 'three';
import { objectKind } from '../kind';
import { materialsOf } from '../properties';
import type { Owner } from './fields';
import type { Items } from './items';

export interface UsedMaterial {
  readonly material: Material;
  /** The first of the selected parts that has it. */
  readonly part: Object3D;
  readonly users: Object3D[];
  /** A shared material's edits all go with the object that had them first. */
  readonly owner: Owner;
}

export function findMaterials({ document }: ToolContext, { view }: Items, parts: readonly Object3D[]): UsedMaterial[] {
  const found = new Map<Material, Omit<UsedMaterial, 'owner'>>();
  for (const part of parts) {
    for (const material of materialsOf(part)) found.set(material, found.get(material) ?? { material, part, users: [] });
  }
  for (const user of view.index.entries.keys()) {
    for (const material of new Set(materialsOf(user))) found.get(material)?.users.push(user);
  }
  return [...found.values()].map((used) => {
    const ownerFor = (object: Object3D) => ({
      object,
      path: ['materials', `${materialsOf(object).indexOf(used.material)}`],
    });
    const hasEdits = (user: Object3D) =>
      view.editsOf(user).some(({ id }) => valueAt(document.get(objectKind, id), ownerFor(user).path));
    return { ...used, owner: ownerFor(used.users.find(hasEdits) ?? used.part) };
  });
}
