import type { Address } from '../document/address';
import type { Change, Changes } from '../document/changes';
import type { Entry } from '../document/entries';
import { nestedAt, overlaps } from '../document/json';
import { allows } from '../document/moddable';
import { nameOfLevel } from './levels';
import type { ModList } from './mods';
import { formsOf, nameOf, namePath } from './names';

/** `hudElements` as "Hud elements". */
const asWords = (name: string) =>
  name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

const brief = (text: string, most = 48) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** A change as a player would know it: by the names of its record and parts, where they have any. */
export function describeChange(mods: ModList, { file, kind, id, entries }: Change, offered?: Changes) {
  // A mod that is only on offer is in no layer yet.
  const forms = formsOf(mods, kind, id, entries, offered);
  const isLoaded = mods.document.files.some((loaded) => loaded.id === file);

  function field({ path, value }: Entry): string {
    const added = nestedAt(path, value ?? null);
    return brief(namePath(path, [...forms, added]).join(' › '));
  }

  function entry(described: Entry): string {
    const { path, value } = described;
    if (path.length === 0) return value === undefined ? 'deleted' : 'added';
    if (value === undefined) return `${field(described)} removed`;
    const isPlain = [value].flat().every((part) => typeof part !== 'object');
    return `${field(described)} ${isPlain ? `→ ${brief([value].flat().join(', '), 32)}` : 'changed'}`;
  }

  const record = `${brief(asWords(kind))}: ${brief(nameOf(id, forms))}${isLoaded ? '' : ` (in “${brief(nameOfLevel(file))}”)`}`;
  return { record, field, entry };
}

/** Whether the game lets a mod make this change. */
export function isModdable({ document, moddable }: ModList, { kind, id }: Address, { path }: Entry): boolean {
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
    const file = mods.stored[index]?.file;
    for (const change of enabled && !problem && typeof file === 'object' ? file.changes.all() : []) {
      const key = JSON.stringify([change.file, change.kind, change.id]);
      const earlier = claims.get(key) ?? [];
      let words: ReturnType<typeof describeChange> | undefined;
      for (const loser of earlier) {
        const clashes = clashesOf(loser.entries, change.entries);
        if (clashes.length === 0) continue;
        words ??= describeChange(mods, change);
        const place = [words.record, ...clashes.slice(0, 4).map(words.field).filter(Boolean)].join(', ');
        const message = `“${name}” overrides “${loser.name}” on ${place}.`;
        conflicts.set(`${key} ${id} ${loser.id}`, { winner: id, loser: loser.id, message });
      }
      claims.set(key, [...earlier, { id, name, entries: change.entries }]);
    }
  }
  return [...conflicts.values()];
}

/** So that two huge mods can't stall the panel. */
const maxCompared = 500;

/** The later layer's entries for fields that both set. */
export function clashesOf(earlier: readonly Entry[], later: readonly Entry[]): Entry[] {
  const others = earlier.slice(0, maxCompared);
  // A change inside a record that the earlier mod added builds on that mod.
  return later
    .slice(0, maxCompared)
    .filter(({ path }) =>
      others.some(
        (other) => overlaps(other.path, path) && (other.path.length > 0 || other.remove || path.length === 0),
      ),
    );
}
