import type { Kind } from '../../../document/kind';
import type { Transaction } from '../../../document/types';
import type { Item } from '../../../editor/selection';
import { hudElementKind, hudSceneKind } from '../kind';
import { flowAxis, frameOf, measure } from '../layout';
import { type Branch, flatten, uniqueName } from '../tree';
import { namesOf } from './create';
import { fit } from './fit';
import type { Workbench } from './workbench';

type Where = 'before' | 'after' | 'inside';

export const siblingsOf = ({ trees }: Workbench, { parent, element }: Branch) =>
  parent?.children ?? trees.get(element.scene) ?? [];

export function rename(bench: Workbench, { kind, id }: Item, wanted: string): void {
  const piece = kind === hudElementKind ? bench.pieces.get(id) : undefined;
  const siblings = piece
    ? siblingsOf(bench, piece).map(({ id, element }) => [id, element] as const)
    : [...bench.scenes];
  const taken = namesOf(siblings.filter(([other]) => other !== id).map(([, record]) => record));
  bench.tool.edit('Rename', (tx) => tx.set(kind, id, ['name'], uniqueName(wanted, taken)));
}

/** Puts `moved` among the others before `next`, or last, and numbers them all. */
export function reorder(
  tx: Transaction,
  kind: Kind,
  all: readonly string[],
  moved: readonly string[],
  next?: string,
): void {
  const ids = all.filter((id) => !moved.includes(id));
  ids.splice(next === undefined ? ids.length : ids.indexOf(next), 0, ...moved);
  for (const [order, id] of ids.entries()) tx.set(kind, id, ['order'], order);
}

function nextAfterDrop(all: readonly string[], moved: readonly string[], target: string, where: Where) {
  return where === 'inside'
    ? undefined
    : all.slice(all.indexOf(target) + Number(where === 'after')).find((id) => !moved.includes(id));
}

/** Moves the selected rows of the tree. An element stays where it is on the screen. */
export function moveRows(bench: Workbench, target: Item, where: Where): void {
  const { tool, leaders, screen } = bench;
  const beside = target.kind === hudElementKind ? bench.pieces.get(target.id) : undefined;
  const sceneId = beside?.element.scene ?? target.id;
  const scene = bench.scenes.get(sceneId);
  if (!scene) return;
  if (leaders.length === 0) {
    const [all, moved] = [[...bench.scenes.keys()], tool.selection.ids(hudSceneKind)];
    const next = nextAfterDrop(all, moved, sceneId, where === 'before' ? where : 'after');
    tool.edit('Reorder scenes', (tx) => reorder(tx, hudSceneKind, all, moved, next));
    return;
  }

  const parent = where === 'inside' ? beside : bench.pieces.get(beside?.parent?.id ?? '');
  const siblings = parent?.children ?? bench.trees.get(sceneId) ?? [];
  const [all, moved] = [siblings.map(({ id }) => id), leaders.map(({ id }) => id)];
  const taken = namesOf(siblings.filter(({ id }) => !moved.includes(id)).map(({ element }) => element));
  tool.edit('Move in the tree', (tx) => {
    for (const piece of leaders.filter(({ id }) => !all.includes(id))) {
      const { element, place } = piece;
      const name = uniqueName(element.name, taken);
      taken.add(name);
      const outer = parent?.place.inner ?? frameOf(scene, screen);
      const numbers = fit(element, place, outer, measure(element.keepShape, scene, screen).unit);
      // In a row or a column it falls into line instead.
      const inLine = flowAxis(parent?.element) !== undefined && ({ offset: null, farOffset: null } as const);
      tx.change(hudElementKind, piece.id, { name, parent: parent?.id ?? null, ...numbers, ...inLine });
      for (const { id } of flatten([piece])) tx.change(hudElementKind, id, { scene: sceneId });
    }
    reorder(tx, hudElementKind, all, moved, beside && nextAfterDrop(all, moved, beside.id, where));
  });
}
