import { type Change, Changes } from '../document/changes';
import { applyEntries, entryAt, isEntry } from '../document/entries';
import { contentError, type Format, fieldsAt, readEnvelope, textAt, versionAt } from '../document/envelope';
import { isObject, type JsonObject } from '../document/json';
import { MidplayError, spellPath } from '../document/problem';
import type { Source } from '../document/read-json';
import { writeJson } from '../document/write-json';
import { assertNoHeap } from './heap';

export const maxModMegabytes = 5;
const format: Format = { name: 'midplay-mod', noun: 'mod', maxMegabytes: maxModMegabytes };

/** For a mod that is refused before it is read. */
export const oversizeModError = (): MidplayError =>
  new MidplayError({ code: 'size', message: `The mod can’t be opened: it is over ${maxModMegabytes} MB.` });

/** With the value at its end, a longer path would nest a level deeper than loading accepts. */
const maxPathLength = 32;

/** What a mod says about itself. All of it is a stranger's text: show it as text. */
export interface ModDetails {
  readonly id: string;
  readonly name: string;
  readonly author?: string;
  /** The author's own version, such as "1.2". */
  readonly modVersion?: string;
  readonly description?: string;
  /** The ids of mods that must be on. They come before it in the list. */
  readonly requires: readonly string[];
}

export interface ModFile {
  readonly details: ModDetails;
  readonly changes: Changes;
  /** The file as it was read. */
  readonly json: JsonObject;
}

/** Reads a mod from elsewhere, which is held to the limits of size. */
export function readMod(source: Source, game: string | undefined): ModFile {
  return readEnvelope(source, format, game, (json) => {
    assertNoHeap(json);
    return readBody(json);
  });
}

/** Refuses the `mod.json` of a zip, which lists files that don't come with it. */
export function assertAlone({ json: { assets } }: ModFile): void {
  if (!isObject(assets) || !Object.keys(assets).some((hash) => /^[\da-f]{64}$/.test(hash))) return;
  const message = 'The mod can’t be opened: this is only a part of it. Use its zip, or the whole of its folder.';
  throw new MidplayError({ code: 'missing', message });
}

/** Reads a mod of any size: it passed the limits of the release that installed it, or is the player's own edits. */
export const readStoredMod = (text: string, game: string): ModFile =>
  readEnvelope(text, { ...format, maxMegabytes: Infinity }, game, readBody);

const readBody = (json: JsonObject): ModFile => ({ details: readDetails(json), changes: readChanges(json), json });

function readDetails(json: JsonObject): ModDetails {
  const { requires = [] } = json;
  if (!Array.isArray(requires) || requires.some((id) => typeof id !== 'string')) {
    throw contentError('"requires" must be a list of mod ids', ['requires']);
  }
  const id = textAt(json, 'id');
  const optional = ['author', 'modVersion', 'description'].filter((key) => json[key]);
  const texts = Object.fromEntries(optional.map((key) => [key, textAt(json, key)]));
  return { id, name: textAt(json, 'name', id), ...texts, requires };
}

function readChanges(json: JsonObject): Changes {
  const changes = new Changes();
  for (const [file] of fieldsAt(json, ['changes'])) {
    for (const [kind] of fieldsAt(json, ['changes', file])) {
      const version = versionAt(json, ['kinds', kind]);
      for (const [id, entries] of fieldsAt(json, ['changes', file, kind])) {
        const place = ['changes', file, kind, id];
        if (!Array.isArray(entries) || !entries.every(isEntry)) {
          throw contentError(`${spellPath(place)} must be a list of { path, value } and { path, remove: true }`, place);
        }
        if (entries.some(({ path }) => path.length > maxPathLength))
          throw contentError(`${spellPath(place)} has a path that is too deep`, place);
        const versioned = entries.map((entry) => entryAt(entry.path, entry.value, entry.version ?? version));
        changes.set({ file, kind, id, entries: versioned });
      }
    }
  }
  return changes;
}

/** `kinds` gives the newest version among a kind's entries, and an entry from before a game update gives its own. */
export function writeMod(game: string, details: ModDetails, changes: readonly Change[]): string {
  const kinds = new Map<string, number>();
  for (const { kind, entries } of changes) {
    for (const { version = 1 } of entries) kinds.set(kind, Math.max(version, kinds.get(kind) ?? 1));
  }
  const placed = changes.map(({ file, kind, id, entries }) =>
    entryAt(
      [file, kind, id],
      entries.map(
        ({ path, value, version = 1 }): JsonObject => ({
          path,
          ...(value === undefined ? { remove: true } : { value }),
          ...(version !== kinds.get(kind) && { version }),
        }),
      ),
    ),
  );
  const { requires, ...texts } = details;
  return writeJson({
    format: format.name,
    version: 1,
    game,
    ...Object.fromEntries(Object.entries(texts).filter(([, value]) => value !== undefined)),
    kinds: Object.fromEntries(kinds),
    requires,
    changes: applyEntries({}, placed, () => true) ?? {},
  });
}
