import { objectKind, objects } from 'midplay/objects';
import { BoxGeometry, Mesh, MeshStandardMaterial, Scene } from 'three';
import { start } from './levels.js';

export const named = (name, object = new Mesh(new BoxGeometry(), new MeshStandardMaterial())) =>
  Object.assign(object, { name });

export function at(object, x, y = 0, z = 0) {
  object.position.set(x, y, z);
  return object;
}

/** Starts a game with these records of objects, and these things in its scene. */
export async function play(records, children, options) {
  const scene = new Scene();
  for (const child of children) scene.add(child);
  const midplay = await start({ objects: records });
  const api = midplay.use(objects({ scene, ...options }));
  const edit = (change) => {
    midplay.document.edit('Edit', change);
    midplay.update(0);
  };
  const change = (object, fields) => edit((tx) => tx.change(objectKind, api.idOf(object), fields));
  const saved = () => JSON.parse(midplay.document.save()).records.objects;
  return { midplay, scene, api, edit, change, saved };
}
