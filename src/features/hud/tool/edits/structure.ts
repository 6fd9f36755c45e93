import type { Kind, Transaction } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import { uniqueName } from 'midplay/schema';
import { hudElementKind, hudSceneKind } from '../../kind';
import { flowAxis, frameOf, measure, middleOf, type Pair, type Rect, spanOf, stretches } from '../../layout/placement';
import { type Branch, flatten } from '../../layout/tree';
import type { EditedHud } from '../edited-hud';
import type { Piece } from '../pieces';
import { namesOf } from './create';
import { enclosing, fit, pairOf } from './fit';

type Where = 'before' | 'after' | 'inside';

export const siblingsOf = ({ trees }: EditedHud, { parent, element }: Branch) =>
  parent?.children ?? trees.tops(element.scene);

export function rename(hud: EditedHud, { kind, id }: Item, wanted: string): void {
  const piece = kind === hudElementKind ? hud.pieces.get(id) : undefined;
  const siblings = piece ? siblingsOf(hud, piece).map(({ id, element }) => [id, element] as const) : [...hud.scenes];
  const taken = namesOf(siblings.filter(([other]) => other !== id).map(([, record]) => record));
  hud.tool.edit('Rename', (tx) => tx.set(kind, id, ['name'], uniqueName(wanted, taken)));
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

/** The id of the first piece of a row or column whose middle is past a point on its axis. */
export const nextInLine = (line: readonly Piece[], axis: 0 | 1, point: number) =>
  line.find(({ place }) => middleOf(place, axis) > point)?.id;

/** The numbers that keep a piece's size in a row or column, and its place across the line if that is inside it. */
function fitInLine({ element, place }: Piece, outer: Rect, axis: 0 | 1, unit: Pair) {
  const across = axis ? 0 : 1;
  const { start, length: room } = spanOf(outer, across);
  const { start: from, length } = spanOf(place, across);
  const isInside = from > start - 0.5 && from + length < start + room + 0.5;
  // Stretched along the line, it would get only the room that the others leave, which may be none.
  const stretchAcross = stretches(element, across) ? (['x', 'y'] as const)[across] : 'none';
  const stretch = stretches(element, axis) ? stretchAcross : element.stretch;
  const kept = fit({ ...element, stretch }, place, outer, unit);
  const acrossOnly = (pair: Pair) => (isInside ? pairOf((each) => (each === across ? pair[each] : 0)) : null);
  const { offset = element.offset, farOffset } = kept;
  return {
    ...kept,
    ...(stretch !== element.stretch && ({ stretch } as const)),
    offset: acrossOnly(offset),
    farOffset: stretches(element, across) ? acrossOnly(farOffset ?? element.farOffset) : null,
  };
}

/** Moves the selected rows of the tree. An element stays where it is on the screen, or as near as a line allows. */
export function moveRows(hud: EditedHud, target: Item, where: Where): void {
  const { tool, selectedRoots, screen } = hud;
  const beside = target.kind === hudElementKind ? hud.pieces.get(target.id) : undefined;
  const sceneId = beside?.element.scene ?? target.id;
  const scene = hud.scenes.get(sceneId);
  if (!scene) return;
  if (selectedRoots.length === 0) {
    const all = [...hud.scenes.keys()];
    const moved = tool.selection.ids(hudSceneKind);
    const next = nextAfterDrop(all, moved, sceneId, where === 'before' ? where : 'after');
    tool.edit('Reorder scenes', (tx) => reorder(tx, hudSceneKind, all, moved, next));
    return;
  }

  const parent = where === 'inside' ? beside : hud.pieces.get(beside?.parent?.id ?? '');
  const siblings = parent?.children ?? hud.trees.tops(sceneId);
  const all = siblings.map(({ id }) => id);
  const moved = selectedRoots.map(({ id }) => id);
  const taken = namesOf(siblings.filter(({ id }) => !moved.includes(id)).map(({ element }) => element));
  const axis = flowAxis(parent?.element);
  const next =
    where === 'inside' && axis !== undefined
      ? nextInLine(
          all.flatMap((id) => (moved.includes(id) ? [] : (hud.pieces.get(id) ?? []))),
          axis,
          middleOf(enclosing(selectedRoots.map(({ place }) => place)), axis),
        )
      : beside && nextAfterDrop(all, moved, beside.id, where);
  tool.edit('Move in the tree', (tx) => {
    for (const piece of selectedRoots.filter(({ id }) => !all.includes(id))) {
      const { element, place } = piece;
      const name = uniqueName(element.name, taken);
      taken.add(name);
      const outer = parent?.place.inner ?? frameOf(scene, screen);
      const { unit } = measure(element.keepShape, scene, screen);
      const numbers = axis === undefined ? fit(element, place, outer, unit) : fitInLine(piece, outer, axis, unit);
      tx.change(hudElementKind, piece.id, { name, parent: parent?.id ?? null, ...numbers });
      for (const { id } of flatten([piece])) tx.change(hudElementKind, id, { scene: sceneId });
    }
    reorder(tx, hudElementKind, all, moved, next);
  });
}
