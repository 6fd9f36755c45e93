import type { Transaction } from 'midplay';
import type { Place, ToolContext } from 'midplay/editor/shell';
import { isObject, toJson, valueAt } from 'midplay/json';
import { prefabKind } from 'midplay/world';
import type { Markup } from '../../kit/markup';

const isEmpty = (json: unknown) => isObject(json) && Object.keys(json).length === 0;

/** Changes fields of what a prefab's record says of it as a room. One of the game's has a record only while that says something. */
export function writeMarkup({ document }: ToolContext, tx: Transaction, prefab: string, fields: Markup): void {
  const stored = document.stored(prefabKind, prefab);
  const before = valueAt(stored, ['room']);
  const merged = { ...(isObject(before) && before), ...fields };
  const room = toJson({ ...merged, doors: isEmpty(merged.doors) ? undefined : merged.doors });
  const record = toJson({ ...(isObject(stored) && stored), room: isEmpty(room) ? undefined : room });
  if (stored === undefined || isEmpty(record)) tx.set(prefabKind, prefab, [], isEmpty(record) ? undefined : record);
  else tx.set(prefabKind, prefab, ['room'], isEmpty(room) ? undefined : room);
}

export const placeOfMarkup = (prefab: string, ...path: string[]): Place => ({
  kind: prefabKind,
  id: prefab,
  path: ['room', ...path],
});

/** Why this user can't change what prefabs are like as rooms, if they can't. */
export function whyNotMarkable(tool: ToolContext): string | undefined {
  if (!tool.document.kinds.includes(prefabKind)) return 'This game keeps something else under “prefabs”.';
  return tool.cannotAdd(prefabKind) && 'This game doesn’t let players change its prefabs.';
}
