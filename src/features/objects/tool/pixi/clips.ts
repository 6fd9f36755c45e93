import type { Transaction } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import type { Json } from 'midplay/json';
import * as v from 'valibot';
import type { Items } from './items';

const clipSchema = /* @__PURE__ */ v.array(v.tuple([v.string(), v.unknown()]));

const noDuplicate = 'The game makes this object, so there can’t be another. A copy takes its edits to another level.';

/** Copies the edits of the game's objects, and of all inside them, to paste into another level. */
export function createClips(items: Items) {
  const { kind, tool } = items;
  const stored = (id: string) => tool.document.stored(kind, id) ?? {};
  return {
    copy: (selected: readonly Item[]): Json =>
      items.editsWithin(items.objectsOf(selected)).map((id) => [id, stored(id)]),

    paste(tx: Transaction, content: Json, { isAlone }: { readonly isAlone: boolean }): Item[] {
      const clip = v.safeParse(clipSchema, content);
      if (!clip.success) throw new Error('The copied edits are damaged. Copy them again.');
      const news = clip.output.filter(([id, record]) => JSON.stringify(record) !== JSON.stringify(stored(id)));
      if (news.length === 0 && isAlone) throw new Error(noDuplicate);
      for (const [id, record] of news) tx.set(kind, id, [], record);
      return news.map(([id]) => ({ kind, id }));
    },
  };
}
