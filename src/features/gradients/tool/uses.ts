import { valueAt } from '../../../document/json';
import { usedBy } from '../../../document/schema';
import type { Document } from '../../../document/types';
import { asWords } from '../../../editor/panel/inputs';
import type { Item } from '../../../editor/selection';
import type { ToolContext } from '../../../editor/tool';
import { gradientKind } from '../kind';
import { gameBindingsLink } from '../link';

export interface Use {
  readonly label: string;
  /** What to select, to get there. */
  readonly item?: Item;
}

const finders = new WeakMap<Document, Set<(id: string) => Use[]>>();

/** Adds to "Used by" the uses that no schema marks as references. */
export function declareUses({ document, onDispose }: ToolContext, find: (id: string) => Use[]): void {
  const all = finders.get(document) ?? new Set();
  finders.set(document, all.add(find));
  onDispose(() => all.delete(find));
}

export function usesOf(document: Document, gradientId: string): Use[] {
  const records = usedBy(document, gradientKind, gradientId).map(({ kind, id }) => ({
    label: `${asWords(kind.name)}: ${valueAt(document.get(kind, id), ['name']) ?? id}`,
    item: { kind, id },
  }));
  const declared = [...(finders.get(document) ?? [])].flatMap((find) => find(gradientId));
  const inCode = gameBindingsLink.find(document)?.().includes(gradientId) ? [{ label: 'The game’s code' }] : [];
  return [...records, ...declared, ...inCode];
}
