import type { Material, Object3D } from 'three';
import { type Json, type Path, valueAt } from '../../../document/json';
import type { Transaction } from '../../../document/types';
import { asWords } from '../../../editor/panel/inputs';
import { mergeAxes } from '../../../editor/panel/subject';
import type { Panel, Range } from '../../../editor/panel/types';
import type { ToolContext } from '../../../editor/tool';
import { objectKind } from '../kind';
import { materialsOf, propertyAt } from '../properties';
import { partsOf } from './extent';
import { type Items, nameOf } from './items';

type Fields = Record<string, Range & { label?: string; hint?: string }>;

const share = { min: 0, max: 1 };
const colour = { label: 'Colour' };
const transformFields: Fields = { position: {}, rotation: { hint: 'In degrees' }, scale: {} };
const displayFields: Fields = {
  visible: {},
  castShadow: { label: 'Casts shadow' },
  receiveShadow: { label: 'Takes shadow' },
};
const materialFields: Fields = {
  color: colour,
  emissive: { label: 'Emission' },
  emissiveIntensity: { label: 'Emission strength', min: 0 },
  roughness: share,
  metalness: share,
  opacity: share,
};
const lightFields: Fields = {
  color: colour,
  groundColor: { label: 'Ground colour' },
  intensity: { min: 0 },
  distance: { label: 'Reach', min: 0, hint: '0 is unlimited' },
  decay: { min: 0, max: 4 },
  angle: { min: 0, max: 90 },
  penumbra: share,
};
const fogFields: Fields = { color: colour, near: { min: 0 }, far: { min: 0 }, density: { min: 0, max: 0.2 } };

/** Lists the settings of the selected objects, with the lights and materials of a small group's parts. */
export function addInspector(tool: ToolContext, panel: Panel, items: Items, objects: readonly Object3D[]): void {
  const [first] = objects;
  if (!first) return;
  const idOf = (object: Object3D) => items.recordOf(object) ?? '';

  /** Shows the first owner's fields, and edits those of all. */
  function addFields(section: Panel, owners: readonly Object3D[], parent: Path, fields: Fields) {
    for (const [key, options] of Object.entries(fields)) {
      const path = [...parent, key];
      const having = () => owners.filter((owner) => propertyAt(owner, path));
      const readFrom = (owner: Object3D): Json | undefined =>
        valueAt(tool.document.stored(objectKind, idOf(owner)), path) ?? propertyAt(owner, path)?.read();
      const read = () => owners[0] && readFrom(owners[0]);
      const bind = <Value extends Json>(narrow: (value: Json) => Value) => ({
        get() {
          const value = read();
          return value === undefined ? undefined : narrow(value);
        },
        places: () => having().map((owner) => ({ kind: objectKind, id: idOf(owner), path })),
        set(value: Value, tx: Transaction) {
          const shown = read();
          for (const owner of having()) tx.set(objectKind, idOf(owner), path, mergeAxes(value, shown, readFrom(owner)));
        },
      });
      const labelled = { label: asWords(key), ...options };
      if (key in transformFields)
        section.vector(
          bind((value) => [value].flat().map(Number)),
          labelled,
        );
      else if (key in displayFields || key === 'hasFog') section.toggle(bind(Boolean), labelled);
      else if (/color$|^emissive$|^background$/i.test(key)) section.color(bind(String), labelled);
      else section.number(bind(Number), labelled);
    }
  }

  if (!first.parent) {
    panel.section('Scene', (section) => {
      addFields(section, [first], [], { background: {}, hasFog: { label: 'Fog' } });
      addFields(section, [first], ['fog'], fogFields);
    });
    return;
  }
  panel.section('Object', (section) => addFields(section, objects, [], { ...transformFields, ...displayFields }));

  const parts = (objects.length === 1 && partsOf(first).length > 0 ? partsOf(first) : [first]).filter((part) =>
    items.recordOf(part),
  );
  for (const light of parts.filter((part) => 'isLight' in part)) {
    const title = light === first ? 'Light' : `Light: ${nameOf(light)}`;
    panel.section(title, (section) => addFields(section, light === first ? objects : [light], ['light'], lightFields));
  }
  const materials = new Map(
    parts.toReversed().flatMap((part) => materialsOf(part).map((material) => [material, part] as const)),
  );
  for (const [material, part] of [...materials].reverse()) {
    const users = [...items.index.objects()].filter((object) => materialsOf(object).includes(material));
    const owner = users.find((user) => hasEdits(user, material)) ?? part;
    const name = material.name || (materials.size > 1 && nameOf(part));
    panel.section(name ? `Material: ${name}` : 'Material', (section) => {
      section.note(users.length > 1 ? `${users.length} objects use this material, and all of them change.` : '');
      addFields(section, [owner], pathOf(owner, material), materialFields);
    });
  }

  /** A shared material's edits all go with the object that had them first. */
  function hasEdits(user: Object3D, material: Material): boolean {
    return valueAt(tool.document.stored(objectKind, idOf(user)), pathOf(user, material)) !== undefined;
  }
}

const pathOf = (user: Object3D, material: Material): Path => ['materials', String(materialsOf(user).indexOf(material))];
