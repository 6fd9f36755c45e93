import { type Kind, newId, type Transaction } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import type { JsonObject } from 'midplay/json';
import { relinked, uniqueName } from 'midplay/schema';
import { type HudElement, type HudScene, hudElementKind, hudSceneKind } from '../../kind';
import { flowAxis } from '../../layout/placement';
import { byOrder } from '../../layout/tree';
import { hudStyleKind } from '../../styles';
import { type EditedHud, sceneItem } from '../edited-hud';
import { namesOf, nextOrder } from './create';
import { pairOf } from './fit';
import { removeStyles } from './styling';

/** Lets scenes and elements be copied, pasted and deleted. Their schemas see to all that is in them. */
export function offerClips(hud: EditedHud): void {
  const { tool } = hud;
  tool.selectable(hudSceneKind, {
    noun: 'scene',
    hide: () => tool.refresh(),
    settle: (tx, scenes) => settleScenes(hud, tx, scenes),
  });
  tool.selectable(hudStyleKind, {
    noun: 'style',
    remove: (tx, items) =>
      removeStyles(
        hud,
        tx,
        items.map(({ id }) => id),
      ),
  });
  tool.selectable(hudElementKind, {
    noun: 'element',
    hide(id, isHidden) {
      hud.hidden[isHidden ? 'add' : 'delete'](id);
      tool.refresh();
    },
    settle: (tx, elements, added) => settleElements(hud, tx, elements, added),
  });
}

/** Scenes and elements as they would be stored, by id. */
interface ImportedRecords {
  readonly scenes: JsonObject;
  readonly elements: JsonObject;
}

/** Adds imported records under new ids, with their references to each other kept. Returns the scenes. */
export function addImported(hud: EditedHud, tx: Transaction, imported: ImportedRecords): Item[] {
  const renew = (records: JsonObject) => new Map(Object.keys(records).map((id) => [id, newId()]));
  const sceneIds = renew(imported.scenes);
  const elementIds = renew(imported.elements);
  const renamed = (kindName: string, id: string) =>
    (kindName === hudSceneKind.name ? sceneIds : elementIds).get(id) ?? id;
  function add<Value>(kind: Kind<Value>, records: JsonObject) {
    const added = Object.entries(records).map(([old, json]) => {
      const id = renamed(kind.name, old);
      const record = relinked(kind, json, (to) => renamed(to.kind, to.id));
      tx.set(kind, id, [], record);
      return [id, kind.parse(record, id)] as const;
    });
    return new Map(added);
  }

  const scenes = add(hudSceneKind, imported.scenes);
  settleScenes(hud, tx, scenes);
  add(hudElementKind, imported.elements);
  return [...scenes].sort(byOrder).map(([id]) => sceneItem(id));
}

type Listed = { name: string; order: number };

/** Puts a record last among its siblings, and gives the name and the order that say so. */
function appendTo(siblings: Listed[], wanted: string): Listed {
  const fields = { name: uniqueName(wanted, namesOf(siblings)), order: nextOrder(siblings) };
  siblings.push(fields);
  return fields;
}

function settleScenes(hud: EditedHud, tx: Transaction, scenes: ReadonlyMap<string, HudScene>): void {
  // It falls behind while another tool is open.
  hud.refresh();
  const siblings: Listed[] = [...hud.scenes.values()];
  for (const [id, { name }] of [...scenes].sort(byOrder)) tx.change(hudSceneKind, id, appendTo(siblings, name));
}

/** Elements that came without their scene go on the one that is being edited. */
function settleElements(
  hud: EditedHud,
  tx: Transaction,
  elements: ReadonlyMap<string, HudElement>,
  added: ReadonlySet<string>,
): void {
  hud.refresh();
  const lists = new Map<string | undefined, Listed[]>();
  for (const [id, element] of [...elements].sort(byOrder)) {
    if (added.has(element.scene)) continue;
    const { scene } = hud;
    if (scene === undefined) throw new Error('Add a scene to paste into first.');
    tx.change(hudElementKind, id, { scene });
    if (added.has(element.parent ?? '')) continue;

    const isHome = element.scene === scene;
    const parent = isHome ? hud.pieces.get(element.parent ?? '') : undefined;
    const branches = parent?.children ?? hud.trees.tops(scene);
    const siblings = lists.get(parent?.id) ?? branches.map((branch): Listed => branch.element);
    lists.set(parent?.id, siblings);
    const stepsAside = isHome && element.stretch === 'none' && flowAxis(parent?.element) === undefined;
    tx.change(hudElementKind, id, {
      ...appendTo(siblings, element.name),
      ...(stepsAside && { offset: pairOf((axis) => element.offset[axis] + (axis ? 0.02 : 0.01125)) }),
      parent: parent?.id ?? null,
    });
  }
}
