import type { Document, Transaction } from 'midplay';
import { type Path, valueAt } from 'midplay/json';
import type { Object3D } from 'three';
import { ancestryOf } from '../ids';
import { objectKind } from '../kind';
import { materialsOf } from '../properties';
import type { ObjectsView } from '../view';
import { type Items, nodesOf, outermost } from './items';

/** Marks the game's own objects as deleted, and drops the records of copies. */
export function deleteObjects(tx: Transaction, document: Document, items: Items, objects: readonly Object3D[]): void {
  const copies: string[] = [];
  for (const object of outermost(objects)) {
    const id = items.idOf(object);
    if (id !== undefined && items.view.copies.all.has(id)) copies.push(id);
    else if (id !== undefined) tx.set(objectKind, id, ['deleted'], true);
  }
  for (const id of recordsOfCopies(document, copies)) tx.remove(objectKind, id);
}

export function restoreObjects(tx: Transaction, view: ObjectsView, objects: readonly Object3D[]): void {
  for (const { id } of objects.flatMap((object) => view.editsOf(object)))
    tx.set(objectKind, id, ['deleted'], undefined);
}

/** The records that make these copies, and those of all that is in them or was made from that. */
function recordsOfCopies(document: Document, copies: readonly string[]): string[] {
  if (copies.length === 0) return [];
  // A duplicate keeps the tokens of the copies inside it, so it takes the whole chain to name one.
  const chainOf = (id: string) => ancestryOf(id).tokens.join('+');
  const chains = new Set(copies.map(chainOf));
  return document.ids(objectKind).filter((id) => {
    const { tokens } = ancestryOf(id);
    return tokens.some((_, depth) => chains.has(tokens.slice(depth).join('+')));
  });
}

export interface EditPlace {
  readonly id: string;
  readonly path: Path;
}

/** Where the edits are stored that make these objects, or anything in them, differ from the way the game made them. */
export function editsWithin(document: Document, view: ObjectsView, objects: readonly Object3D[]): EditPlace[] {
  const nodes = new Set(objects.flatMap((object) => (object.parent ? nodesOf(object) : [object])));
  const materials = new Set([...nodes].flatMap(materialsOf));
  return [...view.edited.values()].flatMap(({ id, object }): EditPlace[] => {
    const record = document.get(objectKind, id) ?? {};
    if (!nodes.has(object)) {
      // A shared material's edits are stored with whichever object they were first made through.
      const paths = materialsOf(object).flatMap((own, index) =>
        materials.has(own) ? [['materials', `${index}`]] : [],
      );
      return paths.filter((path) => valueAt(record, path)).map((path) => ({ id, path }));
    }
    if (!record.copy || !objects.includes(object)) return [{ id, path: [] }];
    // A copy stays one, and stays where it is.
    const keys = Object.keys(record).filter((key) => key !== 'copy' && key !== 'position');
    return keys.map((key) => ({ id, path: [key] }));
  });
}
