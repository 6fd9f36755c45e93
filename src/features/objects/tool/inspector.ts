import type { Panel, ToolContext } from 'midplay/editor/shell';
import type { Object3D } from 'three';
import { partsOf } from './extent';
import { createFields, type Owner } from './fields';
import { type Items, nodesOf } from './items';
import { findMaterials, type UsedMaterial } from './materials';
import { listPicture } from './pictures';

const share = { sort: 'number', min: 0, max: 1 } as const;
const amount = { sort: 'number', min: 0 } as const;
const colour = { sort: 'color', label: 'Colour' } as const;

const fields = {
  object: {
    position: { sort: 'vector' },
    rotation: { sort: 'vector', hint: 'In degrees' },
    scale: { sort: 'vector' },
    visible: { sort: 'toggle' },
  },
  casting: { castShadow: { sort: 'toggle', label: 'Casts shadow' } },
  receiving: { receiveShadow: { sort: 'toggle', label: 'Takes shadow' } },
  material: {
    color: colour,
    emissive: { sort: 'color', label: 'Emission' },
    emissiveIntensity: { ...amount, label: 'Emission strength' },
    roughness: share,
    metalness: share,
    opacity: share,
  },
  light: {
    color: colour,
    groundColor: { sort: 'color', label: 'Ground colour' },
    intensity: amount,
    distance: { ...amount, label: 'Reach', hint: '0 is unlimited' },
    decay: { ...amount, max: 4 },
    angle: { ...amount, max: 90 },
    penumbra: share,
  },
  scene: { background: { sort: 'color' }, hasFog: { sort: 'toggle', label: 'Fog' } },
  fog: { color: colour, near: amount, far: amount, density: { ...amount, max: 0.2 } },
} as const;

const at = (objects: readonly Object3D[], ...path: string[]): Owner[] => objects.map((object) => ({ object, path }));

/** Lists the settings of the selected objects, with the lights and materials of a small group's parts. */
export function addInspector(tool: ToolContext, panel: Panel, items: Items, selected: readonly Object3D[]): void {
  const addFields = createFields(tool, items);
  const objects = selected.filter(({ parent }) => parent);
  if (objects.length === 0) {
    panel.section('Scene', (section) => {
      addFields(section, at(selected), fields.scene);
      addFields(section, at(selected, 'fog'), fields.fog);
    });
    return;
  }

  // A group has these two as well, but only a mesh's and a light's do anything.
  const meshes = [...new Set(objects.flatMap(nodesOf))].filter((node) => 'isMesh' in node);
  const casters = [...meshes, ...objects.filter((object) => 'isLight' in object && Reflect.get(object, 'shadow'))];
  panel.section('Object', (section) => {
    addFields(section, at(objects), fields.object);
    addFields(section, at(casters), fields.casting);
    addFields(section, at(meshes), fields.receiving);
  });

  const parts = [...new Set(objects.flatMap((object) => [object, ...partsOf(object)]))].filter((part) =>
    items.of(part),
  );
  const lights = parts.filter((part) => 'isLight' in part);
  const materials = findMaterials(tool, items, parts);
  if (objects.length > 1) {
    if (lights.length > 0) panel.section('Lights', (section) => addFields(section, at(lights, 'light'), fields.light));
    if (materials.length > 0) addMaterials('Materials', materials);
    return;
  }
  for (const light of lights) {
    const title = objects.includes(light) ? 'Light' : `Light: ${items.nameOf(light)}`;
    panel.section(title, (section) => addFields(section, at([light], 'light'), fields.light));
  }
  for (const used of materials) {
    const name = used.material.name || (materials.length > 1 && items.nameOf(used.part));
    addMaterials(name ? `Material: ${name}` : 'Material', [used]);
  }

  function addMaterials(title: string, shown: readonly UsedMaterial[]) {
    const { size } = new Set(shown.flatMap(({ users }) => users));
    const isShared = size > new Set(shown.map(({ part }) => part)).size;
    panel.section(title, (section) => {
      const these = shown.length > 1 ? 'these materials' : 'this material';
      section.note(isShared ? `${size} objects use ${these}, and all of them change.` : '');
      const owners = shown.map(({ owner }) => owner);
      listPicture(tool, section, items, owners);
      addFields(section, owners, fields.material);
    });
  }
}
