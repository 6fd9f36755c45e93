import type { Change } from '../../document/changes';
import type { Entry } from '../../document/entries';
import { isEqual, valueAt } from '../../document/json';
import { recordOf } from '../../document/level-file';
import { clashesOf, describeChange } from '../../mods/describe';
import type { InstalledMod, ModList } from '../../mods/mods';

const maxNamed = 3;

/** Who wins where a mod that applies disagrees with the draft, or with what a designer has saved. */
export function describeOverrides(mods: ModList, { id, enabled, problem }: InstalledMod): string[] {
  const { draft, files, limit } = mods.document;
  const file = mods.stored.find((mod) => mod.id === id)?.file;
  if (!enabled || problem || typeof file !== 'object') return [];

  const changes = file.changes.all();
  const edited = (change: Change) =>
    clashesOf(change.entries, draft.entries(change)).filter(
      (edit) => !change.entries.some((own) => isEqual(own, edit)),
    );

  function hidden(change: Change): Entry[] {
    const level = files.find((loaded) => loaded.id === change.file);
    const saved = level && recordOf(level, change.kind, change.id);
    const differs = ({ path, value }: Entry) =>
      valueAt(saved, path) !== undefined && !isEqual(valueAt(saved, path), value);
    const overridden = clashesOf(draft.entries(change), change.entries);
    return change.entries.filter((entry) => differs(entry) && !overridden.includes(entry));
  }

  function placesOf(entriesOf: (change: Change) => Entry[]): string {
    const found = changes
      .map((change) => ({ ...change, entries: entriesOf(change) }))
      .filter(({ entries }) => entries[0]);
    const named = found.slice(0, maxNamed).map((change) => {
      const words = describeChange(mods, change);
      return [words.record, ...change.entries.slice(0, 4).map(words.field).filter(Boolean)].join(', ');
    });
    return [...named, ...(found.length > maxNamed ? [`and ${found.length - maxNamed} more`] : [])].join('; ');
  }

  // A player saves no level, and winning over the game's is what a mod is for.
  const isDesigner = limit === undefined;
  const edits = placesOf(edited);
  const saves = isDesigner && placesOf(hidden);
  return [
    edits && `Your changes win over this mod on ${edits}.${isDesigner ? ' Once they are saved, the mod wins.' : ''}`,
    saves && `This mod wins over the saved level on ${saves}.`,
  ].flatMap((sentence) => sentence || []);
}
