import { newId, type Transaction } from 'midplay';
import type { Item, Panel, ToolContext } from 'midplay/editor/shell';
import type { JsonObject } from 'midplay/json';
import { uniqueName } from 'midplay/schema';
import { prefabKind } from '../../stored/kind';
import type { StoredPrefabs } from '../../stored/stored-prefabs';
import { describeBrokenLinks } from './broken-links';
import { prefabsAmong } from './packing';

/** The words of the dialog that names a new prefab. */
export interface PrefabQuestion {
  readonly title: string;
  readonly text: string;
  readonly answer: string;
  /** The name to suggest. */
  readonly name: string;
  /** Whether it is for all levels unless the designer says otherwise. */
  readonly isShared?: boolean;
  /** More to fill in. */
  form?(panel: Panel): void;
}

/** A prefab that has been named, and has yet to be made. */
export interface NamedPrefab {
  readonly id: string;
  readonly name: string;
  add(tx: Transaction, fields: JsonObject): void;
}

/** An id that can be read in a file, and that no other person's new prefab will have. */
const idFor = (name: string) =>
  `${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)}-${newId().slice(0, 5)}`;

function describeLevelOnly(tool: ToolContext, stored: StoredPrefabs, held: readonly string[]): string {
  const made = new Set(stored.ids);
  const inner = held.find((id) => made.has(id) && tool.isLevelOnly({ kind: prefabKind, id }));
  return inner ? `It holds “${stored.nameOf(inner)}”, which only this level has. Share that too.` : '';
}

/** Asks what to call a prefab of some things, and of props of some `prefabs` besides, and whether all levels get it. */
export async function namePrefab(
  tool: ToolContext,
  stored: StoredPrefabs,
  { title, text, answer, name: suggested, isShared = false, form: listMore }: PrefabQuestion,
  { things, prefabs = [] }: { readonly things: readonly Item[]; readonly prefabs?: readonly string[] },
): Promise<NamedPrefab | undefined> {
  const { document } = tool;
  const taken = new Set([...stored.ids.map((id) => stored.nameOf(id)), ...stored.idsOfGame]);
  const form = { name: uniqueName(suggested, taken), isShared };
  const hasShared = document.saveShared() !== undefined;
  const broken = describeBrokenLinks(tool, things);
  const levelOnly = describeLevelOnly(tool, stored, [...prefabs, ...prefabsAmong(document, things)]);
  const isAnswered = await tool.ask({
    title,
    text,
    answers: [answer],
    check: () =>
      form.name.trim() ? taken.has(form.name.trim()) && 'Another prefab has that name.' : 'Give it a name.',
    form(panel) {
      panel.state(form).text('name');
      if (hasShared) panel.state(form).toggle('isShared', { label: 'For all levels' });
      listMore?.(panel);
      panel.note(() => broken && `${broken} Select it too to keep them together.`, 'warning');
      panel.note(() => form.isShared && levelOnly, 'warning');
    },
  });
  if (!isAnswered) return undefined;
  const name = form.name.trim();
  const id = idFor(name);
  return {
    id,
    name,
    add(tx, fields) {
      tx.set(prefabKind, id, [], { name, ...fields });
      if (!form.isShared) tx.copyToLevel(prefabKind, id);
    },
  };
}
