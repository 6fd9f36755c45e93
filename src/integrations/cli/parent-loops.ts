import { valueAt } from '../../document/json';
import { type LevelFile, recordsOf } from '../../document/level-file';
import { parentKinds } from '../../document/pose-fields';
import { maxDepth } from '../../world/parents/kind';

/** The records whose parents never end, as a merge of two reparentings can leave them. */
export function parentLoopsOf(level: LevelFile): { path: string[]; message: string }[] {
  const records = parentKinds.flatMap((kind) => recordsOf(level, kind).map(([id, json]) => ({ kind, id, json })));
  const parents = new Map(
    records.map(({ kind, id, json }) => [
      `${kind}.${id}`,
      `${valueAt(json, ['parent', 'kind'])}.${valueAt(json, ['parent', 'id'])}`,
    ]),
  );
  function isEndless(key: string): boolean {
    let above = parents.get(key);
    for (let depth = 0; above && depth <= maxDepth; depth++) above = parents.get(above);
    return above !== undefined;
  }
  return records
    .filter(({ kind, id }) => isEndless(`${kind}.${id}`))
    .map(({ kind, id }) => ({
      path: ['records', kind, id, 'parent'],
      message: `${kind}.${id}: its parents form a loop, or are more than ${maxDepth} deep.`,
    }));
}
