import type { Transaction } from 'midplay';
import { type Panel, type ToolContext, useArt } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { valueAt } from 'midplay/json';
import { isMesh } from 'midplay/scene';
import { type Object3D, type Ray, Raycaster } from 'three';
import { objectKind } from '../kind';
import { propertyAt } from '../properties';
import { isSky } from './extent';
import type { Owner } from './fields';
import type { Items } from './items';
import { findMaterials } from './materials';

const noUvs = 'It has no texture coordinates, so it can’t show a picture.';

const hasUvs = (object: Object3D) => isMesh(object) && object.geometry.hasAttribute('uv');

/** The colour of a material that had no picture would tint this one. */
function setPicture(tx: Transaction, id: string, { object, path }: Owner, picture: string): void {
  const map = propertyAt(object, [...path, 'map']);
  if (picture && map && !Reflect.get(map.owner, 'map')) tx.set(objectKind, id, [...path, 'color'], '#ffffff');
  tx.set(objectKind, id, [...path, 'map'], picture || undefined);
}

/** Lists the choice of a picture for some materials, while the level has any. */
export function listPicture(tool: ToolContext, panel: Panel, items: Items, owners: readonly Owner[]): void {
  const targets = owners.flatMap((owner) => {
    const id = items.idOf(owner.object);
    return id !== undefined && propertyAt(owner.object, [...owner.path, 'map']) ? [{ id, owner }] : [];
  });
  const places = () => targets.map(({ id, owner }) => ({ kind: objectKind, id, path: [...owner.path, 'map'] }));
  const all = () => places().map(({ id, path }) => String(valueAt(tool.document.get(objectKind, id), path) ?? ''));
  const source = () => items.view.media.source;
  const ids = () => source()?.ids('image') ?? [];
  const set = (picture: string, tx: Transaction) => {
    for (const { id, owner } of targets) setPicture(tx, id, owner, picture);
  };
  panel.choice(
    { all, places, set, get: () => all()[0] },
    {
      label: 'Picture',
      hint: 'One of the assets. You can also drag one from their drawer onto the object',
      options: () => [['The game’s', ''] as const, ...ids().map((id) => [source()?.nameOf(id) ?? id, id] as const)],
      when: () => ids().length > 0 || all().some(Boolean),
      warning: () => all().some(Boolean) && !targets.every(({ owner }) => hasUvs(owner.object)) && noUvs,
    },
  );
}

/** Which of a mesh's materials a ray meets. */
function materialOn(ray: Ray, object: Object3D): number {
  if (!Array.isArray(Reflect.get(object, 'material'))) return 0;
  const raycaster = new Raycaster(ray.origin, ray.direction);
  raycaster.layers.enableAll();
  return raycaster.intersectObject(object, false)[0]?.face?.materialIndex ?? 0;
}

/** Lets a picture be dropped from the drawer of assets onto one of the game's objects. */
export function acceptPictures(tool: ToolContext, viewport: Viewport, items: Items): void {
  function paint(object: Object3D, ray: Ray, picture: string, name: string): void {
    const { owner } = findMaterials(tool, items, [object])[materialOn(ray, object)] ?? {};
    const id = owner && items.idOf(owner.object);
    const item = items.of(object);
    if (!owner || id === undefined || !item) return;
    if (tool.edit(`Use ${name}`, (tx) => setPicture(tx, id, owner, picture))) tool.selection.set([item]);
  }

  useArt(tool).accept({
    depth: 0,
    at({ type, id, name }, event) {
      if (type !== 'image') return undefined;
      const pointer = viewport.pointerAt(event);
      // What is placed may stand in front of the game's object.
      const picked = viewport.pick(pointer);
      if (picked && picked.kind !== objectKind) return { label: 'A placed model has the pictures of its own file.' };
      const { object } = viewport.raycast(pointer.ray, (each) => items.isFree(each) && !isSky(each)) ?? {};
      if (!object || !items.of(object) || !propertyAt(object, ['materials', '0', 'map'])) return undefined;
      if (!items.view.media.source?.nameOf(id)) return { label: 'The game lends this one to the HUD only.' };
      if (!hasUvs(object)) return { label: noUvs };
      return { label: `Use on “${items.nameOf(object)}”`, drop: () => paint(object, pointer.ray, id, name) };
    },
  });
}
