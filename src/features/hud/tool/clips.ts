import { fieldsAt } from '../../../document/envelope';
import { newId } from '../../../document/id';
import { isList, isObject, type Json } from '../../../document/json';
import type { Kind } from '../../../document/kind';
import type { Transaction } from '../../../document/types';
import { uniqueName } from '../../../document/unique-name';
import type { Item } from '../../../editor/selection';
import { hudElementKind, hudSceneKind } from '../kind';
import { flowAxis } from '../layout';
import { type Branch, byOrder, flatten } from '../tree';
import { namesOf, nextOrder } from './create';
import { pairOf } from './fit';
import { elementItem, sceneItem, type Workbench } from './workbench';

/** Lets scenes and elements be copied, pasted and deleted with all that is in them. */
export function offerClips(bench: Workbench): void {
  const { tool } = bench;
  const { document, selection } = tool;
  const stored = (kind: Kind, ids: string[]) =>
    Object.fromEntries(ids.map((id) => [id, document.stored(kind, id) ?? null]));
  const idsIn = (branches: Branch[]) => flatten(branches).map(({ id }) => id);
  const inScenes = () => idsIn(selection.ids(hudSceneKind).flatMap((id) => bench.trees.get(id) ?? []));
  // Those of a selected scene go with it.
  const loose = () => idsIn(bench.leaders.filter(({ element }) => !selection.has(sceneItem(element.scene))));

  tool.selectable(hudSceneKind, {
    noun: 'scene',
    hide: () => tool.refresh(),
    owned: () => inScenes().map(elementItem),
    copy: () => ({
      scenes: stored(hudSceneKind, selection.ids(hudSceneKind)),
      elements: stored(hudElementKind, inScenes()),
    }),
    paste: (tx, clip) => addCopies(bench, tx, clip),
    remove(tx, items) {
      for (const id of inScenes()) tx.remove(hudElementKind, id);
      for (const { id } of items) tx.remove(hudSceneKind, id);
    },
  });
  tool.selectable(hudElementKind, {
    noun: 'element',
    hide: () => tool.refresh(),
    owned: () => loose().map(elementItem),
    copy: () => ({ scenes: {}, elements: stored(hudElementKind, loose()) }),
    paste: (tx, clip) => addCopies(bench, tx, clip),
    remove(tx) {
      for (const id of loose()) tx.remove(hudElementKind, id);
    },
  });
}

/** Adds `{ scenes, elements }` under new ids, with their references to each other kept. Returns the topmost. */
export function addCopies(bench: Workbench, tx: Transaction, clip: Json): Item[] {
  const renew = (key: string) => new Map(fieldsAt(clip, [key]).map(([id]) => [id, newId()]));
  const [sceneIds, elementIds] = [renew('scenes'), renew('elements')];
  const references = new Map([
    ['scene', sceneIds],
    ['parent', elementIds],
    ['element', elementIds],
  ]);
  function relink(json: Json, key = ''): Json {
    if (isList(json)) return json.map((each) => relink(each));
    if (isObject(json))
      return Object.fromEntries(Object.entries(json).map(([key, field]) => [key, relink(field, key)]));
    return (typeof json === 'string' && references.get(key)?.get(json)) || json;
  }
  function add<Value>(kind: Kind<Value>, key: string, ids: Map<string, string>) {
    return fieldsAt(clip, [key]).map(([old, json]): [string, ReturnType<typeof kind.parse>] => {
      const id = ids.get(old) ?? old;
      tx.set(kind, id, [], relink(json));
      return [id, kind.parse(relink(json), id)];
    });
  }

  const places = new Map<unknown, { name: string; order: number }[]>();
  /** A name and an order that put a record last in a list. */
  function enlist(key: unknown, list: readonly { name: string; order: number }[], wanted: string) {
    const siblings = places.get(key) ?? list;
    const fields = { name: uniqueName(wanted, namesOf(siblings)), order: nextOrder(siblings) };
    places.set(key, [...siblings, fields]);
    return fields;
  }

  const items: Item[] = add(hudSceneKind, 'scenes', sceneIds)
    .sort(byOrder)
    .map(([id, { name }]) => {
      tx.change(hudSceneKind, id, enlist(undefined, [...bench.scenes.values()], name));
      return sceneItem(id);
    });
  const fresh = new Set([...sceneIds.values(), ...elementIds.values()]);
  for (const [id, element] of add(hudElementKind, 'elements', elementIds).sort(byOrder)) {
    if (fresh.has(element.scene)) continue;
    const { scene } = bench;
    if (scene === undefined) throw new Error('Add a scene to paste into first.');
    tx.change(hudElementKind, id, { scene });
    if (fresh.has(element.parent ?? '')) continue;

    const isHome = element.scene === scene;
    const parent = isHome ? bench.pieces.get(element.parent ?? '') : undefined;
    const siblings = (parent?.children ?? bench.trees.get(scene) ?? []).map((branch) => branch.element);
    const stepsAside = isHome && element.stretch === 'none' && flowAxis(parent?.element) === undefined;
    tx.change(hudElementKind, id, {
      ...enlist(parent?.id ?? scene, siblings, element.name),
      ...(stepsAside && { offset: pairOf((axis) => element.offset[axis] + (axis ? 0.02 : 0.01125)) }),
      parent: parent?.id ?? null,
    });
    items.push(elementItem(id));
  }
  return items;
}
