import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { applyEntries, entryAt } from '../../document/entries';
import { isObject, type Json, type JsonObject } from '../../document/json';
import { writeLevel } from '../../document/level-file';
import { MidplayError, spellPath } from '../../document/problem';
import { writeJson, writeLine } from '../../document/write-json';
import { writeWithMarkers } from './conflict-markers';
import type { Kinds } from './kinds';
import { type Conflict, mergeLevels, mergeMods } from './merge-files';
import { describeRefusal, type OpenFile, openFile, readText } from './read-file';

interface Paths {
  readonly base: string;
  readonly ours: string;
  readonly theirs: string;
}

/** Merges into the file `ours`, and returns whether that needs no person. `name` is what messages call it. */
export function mergeFiles(paths: Paths, name: string, kinds: Kinds): boolean {
  const refusals: string[] = [];
  function open(side: keyof Paths): OpenFile | undefined {
    try {
      const text = readText(paths[side]);
      // Git gives an empty base when both branches added the file.
      return side === 'base' && text.trim() === '' ? undefined : openFile(text);
    } catch (error) {
      if (!(error instanceof MidplayError)) throw error;
      refusals.push(describeRefusal(`${name} (${side})`, error));
      return undefined;
    }
  }
  const base = open('base');
  const ours = open('ours');
  const theirs = open('theirs');
  if (!ours || !theirs || refusals.length > 0) return mergeLines(paths, name, refusals);
  if (!ours.level !== !theirs.level) return mergeLines(paths, name, [`${name}: one side is a level, and one a mod.`]);

  const sides = { base: base?.json, mine: ours.json, theirs: theirs.json };
  const { json, conflicts } = ours.level ? mergeLevels(sides, kinds) : mergeMods(sides);
  if (conflicts.length === 0) {
    const id = typeof json.id === 'string' ? json.id : 'main';
    writeFileSync(paths.ours, ours.level ? writeLevel({ id, json }, []) : writeJson(json));
    return true;
  }
  writeFileSync(paths.ours, writeWithMarkers(json, withTheirs(json, conflicts)));
  for (const conflict of conflicts) console.error(`${name}: ${describeConflict(conflict)}`);
  console.error(`${name}: the rest is merged. Keep one side of each conflict, and delete the markers.`);
  return false;
}

function withTheirs(json: JsonObject, conflicts: readonly Conflict[]): JsonObject {
  const entries = conflicts.map(({ path, theirs }) => entryAt(path, theirs));
  const changed = applyEntries(json, entries, () => true);
  return isObject(changed) ? changed : json;
}

function describeConflict({ path, base, mine, theirs, advice }: Conflict): string {
  const values = `ours ${brief(mine)}, theirs ${brief(theirs)}${base === undefined ? '' : ` (it was ${brief(base)})`}`;
  return `conflict at ${spellPath(path)}: ${values}.${advice ? ` ${advice}` : ''}`;
}

function brief(value: Json | undefined, most = 160): string {
  const text = value === undefined ? 'removed' : writeLine(value);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** What git would do without the driver, so that both sides are in the file. A person must then look at it. */
export function mergeLines({ base, ours, theirs }: Paths, name: string, reasons: readonly string[]): false {
  const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
  const { status } = spawnSync('git', ['merge-file', ...labels, '--', ours, base, theirs]);
  // Up to 127, the status is the number of conflicts.
  const outcome =
    status !== null && status <= 127
      ? 'it is merged line by line instead. Mend it, and run `midplay check` on it.'
      : 'it is left as ours, without their changes. `git checkout --theirs` gives their file.';
  for (const reason of reasons) console.error(reason);
  console.error(`${name}: ${outcome}`);
  return false;
}
