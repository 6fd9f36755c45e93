import type { LayeredDocument } from '../../document/document';
import type { ProblemList } from '../problem-list';
import type { Item } from '../selection/selection';
import type { Marks } from '../tree/tree-row';

/** Whether a record is edited, modded or faulty. */
export function marksOf(document: LayeredDocument, problems: ProblemList, item: Item): Marks {
  let isEdited = false;
  let mod: string | undefined;
  for (let resolved = document.table(item.kind).get(item.id); resolved; resolved = resolved.below) {
    if (resolved.applied.length === 0) continue;
    isEdited ||= resolved.origin.layer === 'draft';
    mod ??= resolved.origin.name;
  }
  return { isEdited, mod, fault: problems.faultOf(item) };
}
