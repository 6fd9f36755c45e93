import type { Object3D } from 'three';
import { originOf } from '../copies';
import { materialsOf } from '../properties';

/** What a designer calls an object: its name, or else its shape or its type. */
export function nameOf(object: Object3D): string {
  const origin = originOf(object);
  if (origin?.copy.object === object) return `${nameOf(origin.original)} copy`;
  const shape = /^(?!Buffer|Instanced)(\w+?)Geometry$/.exec(Reflect.get(object, 'geometry')?.type)?.[1];
  const isInstanced = 'isInstancedMesh' in object;
  return object.name || (isInstanced ? 'Instances' : object.type === 'Mesh' && shape) || object.type;
}

/** For an object with no name, or only the one that exporters give every model: what is in it, or what it is made of. */
export function hintOf(object: Object3D): string | undefined {
  if (object.name && !/^(Root_?|Aux)?Scene$/.test(object.name)) return undefined;
  const [first] = object.children;
  const inner = first && ((first.children.length > 0 && hintOf(first)) || nameOf(first));
  const names = [inner, Reflect.get(object, 'geometry')?.name, materialsOf(object)[0]?.name];
  return names.find(Boolean);
}
