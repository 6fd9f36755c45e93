import { fieldsAt } from '../../../document/envelope';
import { newId } from '../../../document/id';
import type { Json } from '../../../document/json';
import type { Kind } from '../../../document/kind';
import { relinked } from '../../../document/references';
import type { Transaction } from '../../../document/types';
import { uniqueName } from '../../../document/unique-name';
import type { Item } from '../../../editor/selection';
import { type HudElement, type HudScene, hudElementKind, hudSceneKind } from '../kind';
import { flowAxis } from '../layout';
import { byOrder } from '../tree';
import { namesOf, nextOrder } from './create';
import { pairOf } from './fit';
import { sceneItem, type Workbench } from './workbench';

/** Lets scenes and elements be copied, pasted and deleted. Their schemas see to all that is in them. */
export function offerClips(bench: Workbench): void {
  const { tool } = bench;
  tool.selectable(hudSceneKind, {
    noun: 'scene',
    hide: () => tool.refresh(),
    settle: (tx, scenes) => settleScenes(bench, tx, scenes),
  });
  tool.selectable(hudElementKind, {
    noun: 'element',
    hide: () => tool.refresh(),
    settle: (tx, elements, added) => settleElements(bench, tx, elements, added),
  });
}

/** Adds imported `{ scenes, elements }` under new ids, with their references to each other kept. Returns the scenes. */
export function addImported(bench: Workbench, tx: Transaction, imported: Json): Item[] {
  const renew = (key: string) => new Map(fieldsAt(imported, [key]).map(([id]) => [id, newId()]));
  const [sceneIds, elementIds] = [renew('scenes'), renew('elements')];
  const renamed = (kindName: string, id: string) =>
    (kindName === hudSceneKind.name ? sceneIds : elementIds).get(id) ?? id;
  function add<Value>(kind: Kind<Value>, key: string) {
    const added = fieldsAt(imported, [key]).map(([old, json]) => {
      const id = renamed(kind.name, old);
      const record = relinked(kind, json, (to) => renamed(to.kind, to.id));
      tx.set(kind, id, [], record);
      return [id, kind.parse(record, id)] as const;
    });
    return new Map(added);
  }

  const scenes = add(hudSceneKind, 'scenes');
  settleScenes(bench, tx, scenes);
  add(hudElementKind, 'elements');
  return [...scenes].sort(byOrder).map(([id]) => sceneItem(id));
}

type Listed = { name: string; order: number };

/** Puts a record last among its siblings, and gives the name and the order that say so. */
function enlist(siblings: Listed[], wanted: string): Listed {
  const fields = { name: uniqueName(wanted, namesOf(siblings)), order: nextOrder(siblings) };
  siblings.push(fields);
  return fields;
}

function settleScenes(bench: Workbench, tx: Transaction, scenes: ReadonlyMap<string, HudScene>): void {
  // It falls behind while another tool is open.
  bench.refresh();
  const siblings: Listed[] = [...bench.scenes.values()];
  for (const [id, { name }] of [...scenes].sort(byOrder)) tx.change(hudSceneKind, id, enlist(siblings, name));
}

/** Elements that came without their scene go on the one that is being edited. */
function settleElements(
  bench: Workbench,
  tx: Transaction,
  elements: ReadonlyMap<string, HudElement>,
  added: ReadonlySet<string>,
): void {
  bench.refresh();
  const lists = new Map<string | undefined, Listed[]>();
  for (const [id, element] of [...elements].sort(byOrder)) {
    if (added.has(element.scene)) continue;
    const { scene } = bench;
    if (scene === undefined) throw new Error('Add a scene to paste into first.');
    tx.change(hudElementKind, id, { scene });
    if (added.has(element.parent ?? '')) continue;

    const isHome = element.scene === scene;
    const parent = isHome ? bench.pieces.get(element.parent ?? '') : undefined;
    const branches = parent?.children ?? bench.trees.get(scene) ?? [];
    const siblings = lists.get(parent?.id) ?? branches.map((branch): Listed => branch.element);
    lists.set(parent?.id, siblings);
    const stepsAside = isHome && element.stretch === 'none' && flowAxis(parent?.element) === undefined;
    tx.change(hudElementKind, id, {
      ...enlist(siblings, element.name),
      ...(stepsAside && { offset: pairOf((axis) => element.offset[axis] + (axis ? 0.02 : 0.01125)) }),
      parent: parent?.id ?? null,
    });
  }
}
