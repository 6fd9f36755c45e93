import { messageOf } from '../plumbing/errors';
import { applyEntries, type Entry, prune } from './entries';
import { isObject, type Json, nestedAt, type Path, valueAt } from './json';
import type { AnyRecord, Kind } from './kind';
import type { Layer } from './layer';
import { type LevelFile, versionOf } from './level-file';
import { hintAtMisspellings } from './misspelt-fields';
import { allows } from './moddable';
import { type CodedProblem, type ErrorCode, MidplayError, problemAt, problemOf } from './problem';
import { type Parsed, reparse } from './reparse';
import type { Origin } from './types';
import { upgrade } from './upgrades';

/** A record in one file, as the layers up to some layer leave it. */
export interface Resolved {
  readonly stored?: Json;
  readonly value?: AnyRecord;
  readonly origin: Origin;
  /** The top layer's entries, upgraded: those in effect, and those set aside with the reason. */
  readonly applied: readonly Entry[];
  readonly setAside: ReadonlyMap<Entry, CodedProblem>;
  readonly below?: Resolved;
}

export interface Place {
  readonly kind: Kind;
  readonly file: LevelFile;
  readonly id: string;
}

/** How often a record is checked while sorting its good entries from its bad, so that no file can stall the game. */
const maxAttempts = 200;

const none: Resolved['setAside'] = new Map();

export interface ResolveOptions {
  /** A further test, which may throw. */
  check?(value: AnyRecord): void;
  /** What the layer last gave. In a drag, that is nearer to what it gives now than the record below is. */
  readonly last?: Parsed;
}

/** Applies as many of a layer's entries as give a valid record. */
export function resolve(place: Place, layer: Layer, below?: Resolved, { check, last }: ResolveOptions = {}): Resolved {
  const { kind, file, id } = place;
  const { origin } = layer;
  const given = layer.entries(file, kind.name, id);
  if (given.length === 0)
    return { stored: below?.stored, value: below?.value, origin, applied: given, setAside: none, below };

  const implied = (path: Path) => kind.sparse || isObject(valueAt(below?.value, path));
  const setAside = new Map<Entry, CodedProblem>();
  let applied: Entry[] = [];
  let { stored, value } = below ?? {};
  let attempts = 0;

  // Entries may be valid only together, so try them all at once and halve on failure.
  const fit = (entries: Entry[]): Entry[] => {
    if (entries.length === 0) return [];
    try {
      const orphans: Entry[] = [];
      const merged = applyEntries(stored, entries, implied, (entry) => orphans.push(entry));
      const next = kind.sparse ? prune(merged) : merged;
      const nextValue =
        next === undefined ? undefined : reparse(kind, id, next, last?.value ? last : { stored, value });
      if (nextValue !== undefined) check?.(nextValue);
      stored = next;
      value = nextValue;
      for (const entry of entries) setAside.delete(entry);
      for (const entry of orphans) setAside.set(entry, explainOrphan(place, entry));
      applied = applied.concat(entries.filter((entry) => !setAside.has(entry)));
      return [];
    } catch (error) {
      const half = entries.length >> 1;
      if (half > 0 && ++attempts < maxAttempts) return fit(entries.slice(0, half)).concat(fit(entries.slice(half)));
      const problem = problemOf(error) ?? { code: 'invalid', message: messageOf(error), kind: kind.name, id };
      for (const entry of entries) setAside.set(entry, problem);
      return entries;
    }
  };

  const admitted: Entry[] = [];
  for (const entry of given) {
    let upgraded = entry;
    try {
      upgraded = upgrade(entry, kind);
      admit(place, layer, below, upgraded);
      admitted.push(upgraded);
    } catch (error) {
      setAside.set(
        upgraded,
        problemWith(place, upgraded, problemOf(error)?.code ?? 'upgrade', `: ${messageOf(error)}.`),
      );
    }
  }
  const refused = fit(admitted);
  // One that failed early may fit now that later ones are in.
  if (applied.length > 0) fit(refused);
  return { stored, value, origin, applied, setAside: setAside.size > 0 ? setAside : none, below };
}

function admit({ kind, file, id }: Place, layer: Layer, below: Resolved | undefined, entry: Entry): void {
  if (layer.limit && !allows(layer.limit, kind, id, entry.path)) {
    throw new MidplayError({ code: 'not-moddable', message: 'this game doesn’t let players change it' });
  }
  if (versionOf(file, kind.name) > kind.version) {
    throw new MidplayError({ code: 'upgrade', message: `"${file.id}" holds a newer version of ${kind.name}` });
  }
  // Saving would otherwise write over a record that only needs mending.
  const isDeletion = entry.remove && entry.path.length === 0;
  if (isSetAsideInFile(below) && !isDeletion) {
    throw new MidplayError({ code: 'set-aside', message: `it is set aside in "${file.id}"; mend it there first` });
  }
}

export function isSetAsideInFile(resolved: Resolved | undefined): boolean {
  if (!resolved) return false;
  return resolved.origin.layer === 'file' ? resolved.setAside.size > 0 : isSetAsideInFile(resolved.below);
}

function explainOrphan(place: Place, entry: Entry): CodedProblem {
  const hint = hintAtMisspellings(place.kind.schema, nestedAt(entry.path, null));
  return problemWith(place, entry, 'missing', ` is part of something that is gone.${hint}`);
}

const problemWith = ({ kind, id }: Place, { path }: Entry, code: ErrorCode, after: string) =>
  problemAt(code, { kind: kind.name, id }, path, after);
