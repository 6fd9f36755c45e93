import type { Document } from 'midplay';
import { asMade, copyObject, type Exported, matrixIn, writtenName } from 'midplay/scene';
import type { Object3D } from 'three';
import { nodesToCopy } from './copies';
import { objectKind } from './kind';
import type { ObjectsView } from './view';

/** The level's copies of the game's objects, as they stand. The originals are the game's, and no part of the level. */
export function* listForExport(document: Document, view: ObjectsView): Iterable<Exported> {
  const editedVisibility = (node: Object3D) =>
    view
      .editsOf(node)
      .map(({ id }) => document.get(objectKind, id)?.visible)
      .findLast((isVisible) => isVisible !== undefined);

  for (const { id, object } of view.copies.all.values()) {
    if (!view.index.holds(object)) continue;
    // The editor's Hide also writes `visible`, so that goes by the game and the records.
    const parts = nodesToCopy(object);
    const madeVisible = asMade(object, () => new Set(parts.filter(({ visible }) => visible)));
    const shown = new Set(parts.filter((part) => editedVisibility(part) ?? madeVisible.has(part)));
    if (!shown.has(object)) continue;
    const copy = copyObject(object, { keep: (node) => shown.has(node) });
    for (const node of copy.copies.values()) node.visible = true;
    const name = document.get(objectKind, id)?.label || writtenName(object) || 'Copy';
    yield { source: { kind: objectKind, id }, name, object: copy.object, matrix: matrixIn(object) };
  }
}
