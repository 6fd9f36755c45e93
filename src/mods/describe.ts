import type { Change } from '../document/changes';
import type { LayeredDocument } from '../document/document';
import type { Entry } from '../document/entries';
import { overlaps, valueAt } from '../document/json';
import { recordOf } from '../document/level-file';
import { allows } from '../document/moddable';
import type { ModList } from './mods';

/** `hudElements` as "Hud elements". */
const asWords = (name: string) =>
  name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

const brief = (text: string, most = 48) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** A record as a player would know it: by its kind, and its name if it has one. */
export function describeRecord({ files }: LayeredDocument, { file, kind, id, entries }: Change): string {
  const loaded = files.find((candidate) => candidate.id === file);
  const records = [entries.find(({ path }) => path.length === 0)?.value, loaded && recordOf(loaded, kind, id)];
  const name = records
    .flatMap((record) => [valueAt(record, ['name']), valueAt(record, ['prefab'])])
    .find((label) => typeof label === 'string');
  return `${brief(asWords(kind))}: ${brief(name ?? id)}${loaded ? '' : ` (in “${brief(file)}”)`}`;
}

export function describeEntry({ path, value }: Entry): string {
  if (path.length === 0) return value === undefined ? 'deleted' : 'added';
  const field = brief(path.join('.'));
  if (value === undefined) return `${field} removed`;
  const isPlain = [value].flat().every((part) => typeof part !== 'object');
  return isPlain ? `${field} → ${brief([value].flat().join(', '), 32)}` : `${field} changed`;
}

/** Whether the game lets a mod make this change. */
export function isModdable({ document, moddable }: ModList, { kind, id }: Change, { path }: Entry): boolean {
  return allows(moddable, document.kinds.find(({ name }) => name === kind) ?? { name: kind }, id, path);
}

/** Two mods that set one field. The later wins. */
export interface ModConflict {
  /** The mods' ids. */
  readonly winner: string;
  readonly loser: string;
  /** Names both mods and the field. */
  readonly message: string;
}

export function conflictsIn(mods: ModList): ModConflict[] {
  const conflicts = new Map<string, ModConflict>();
  const claims = new Map<string, { id: string; name: string; entries: readonly Entry[] }[]>();
  for (const [index, { id, name, enabled, problem }] of mods.list().entries()) {
    const file = mods.slots[index]?.file;
    for (const change of enabled && !problem && typeof file === 'object' ? file.changes.all() : []) {
      const key = JSON.stringify([change.file, change.kind, change.id]);
      const earlier = claims.get(key) ?? [];
      for (const loser of earlier) {
        const field = sharedFields(loser.entries, change.entries);
        const place = field && [describeRecord(mods.document, change), ...field].join(', ');
        const message = `“${name}” overrides “${loser.name}” on ${place}.`;
        if (place) conflicts.set(`${key} ${id} ${loser.id}`, { winner: id, loser: loser.id, message });
      }
      claims.set(key, [...earlier, { id, name, entries: change.entries }]);
    }
  }
  return [...conflicts.values()];
}

/** So that two huge mods can't stall the panel. */
const maxCompared = 500;

/** The fields that both set, as words, if there are any. */
function sharedFields(earlier: readonly Entry[], later: readonly Entry[]): string[] | undefined {
  const others = earlier.slice(0, maxCompared);
  // A change inside a record that the earlier mod added builds on that mod.
  const clashes = later
    .slice(0, maxCompared)
    .filter(({ path }) =>
      others.some(
        (other) => overlaps(other.path, path) && (other.path.length > 0 || other.remove || path.length === 0),
      ),
    );
  return clashes.length > 0
    ? clashes.slice(0, 4).flatMap(({ path }) => (path.length > 0 ? [brief(path.join('.'))] : []))
    : undefined;
}
