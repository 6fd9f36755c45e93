import type { Item, ToolContext } from 'midplay/editor/shell';
import { usedBy } from 'midplay/schema';
import { isSameRecord } from '../parents/parenting';

/** Each takes a search of the level. */
const mostChecked = 20;

/** Warns of what refers to things that are about to go into a prefab, where nothing outside can name them. */
export function describeBrokenLinks(tool: ToolContext, things: readonly Item[]): string | undefined {
  const isOutside = (user: Item) => !things.some((thing) => isSameRecord(thing, user));
  const named = things.filter(({ kind }) => kind.name === 'entities').slice(0, mostChecked);
  const [user] = named.flatMap(({ kind, id }) => usedBy(tool.document, kind, id).filter(isOutside));
  return user && `“${tool.titleOf(user)}” refers to something in it, and will lose that.`;
}
