import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { isEqual } from '../../document/json';
import { writeMod } from '../../mods/mod-file';
import type { ModList } from '../../mods/mods';

/** The draft, or a mod that is on. */
export interface EditLayer {
  /** The mod's id. */
  readonly mod?: string;
  /** Whose changes they are, to start a sentence with. */
  readonly whose: string;
  readonly changes: readonly Change[];
  readonly advice?: string;
  /** What to write to the draft, beside the changes at their new place, when they are given to something else. */
  leaving(changes: readonly Change[]): Change[];
  drop(changes: readonly Change[]): unknown;
}

export function editLayersOf(document: LayeredDocument, installed: ModList): EditLayer[] {
  const leaving = (changes: readonly Change[]) => changes.map((change) => ({ ...change, entries: [] }));
  const draft: EditLayer = {
    whose: 'Your unsaved changes',
    changes: document.draft.all(),
    leaving,
    drop: (changes) => document.rewrite(leaving(changes), 'Drop edits'),
  };
  const mods = installed.stored.flatMap(({ id, enabled, file }): EditLayer[] => {
    if (!enabled || typeof file !== 'object') return [];
    const all = file.changes.all();
    return [
      {
        mod: id,
        whose: `The changes of the mod “${file.details.name}”`,
        changes: all,
        advice:
          'Giving makes them edits of your own. Dropping takes them out of the installed mod, which can’t be undone.',
        leaving: () => [],
        drop(changes) {
          const dropped = new Set(changes);
          const kept = all.filter((change) => !dropped.has(change));
          return installed.install(writeMod(installed.game, file.details, kept));
        },
      },
    ];
  });
  return [draft, ...mods];
}

/** Whether a mod's lost change is in the draft, for some record that `accepts`. */
export function isGiven(
  document: LayeredDocument,
  layer: EditLayer,
  lost: Change,
  accepts: (id: string) => boolean,
): boolean {
  const holdsIt = ({ kind, id, entries }: Change) =>
    kind === lost.kind && accepts(id) && lost.entries.every((entry) => entries.some((own) => isEqual(own, entry)));
  return layer.mod !== undefined && document.draft.all().some(holdsIt);
}
