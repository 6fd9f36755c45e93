import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { overlaps } from '../../document/json';
import type { Wording } from '../changes/wording';

/** A draft wins over the mods, but the mods win over a file. Names the first saved change that a mod now hides. */
export function describeOverruled(
  document: LayeredDocument,
  wording: Wording,
  changes: readonly Change[],
): string | undefined {
  for (const change of changes.filter((change) => document.isModded(change))) {
    const kind = document.kindNamed(change.kind);
    let layer = kind && document.table(kind).get(change.id);
    for (; layer; layer = layer.below) {
      const isSameField = layer.applied.some(({ path }) => change.entries.some((own) => overlaps(own.path, path)));
      if (layer.origin.layer !== 'mod' || !isSameField) continue;
      const { name } = wording.describeRecord(change);
      return `The mod “${layer.origin.name}” also changes ${name}, and wins over the saved file while it is on.`;
    }
  }
  return undefined;
}
