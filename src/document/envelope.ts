import { messageOf } from '../plumbing/errors';
import { isObject, type Json, type JsonObject, type Path, valueAt } from './json';
import { linesOf } from './lines';
import { type CodedProblem, type FieldPath, MidplayError, problemOf, spellPath, withWords } from './problem';
import { readJson, type Source } from './read-json';

export interface Format {
  readonly name: string;
  /** What a person calls such a file. */
  readonly noun: string;
  readonly maxMegabytes: number;
}

/**
 * Reads what levels and mods have in common, then `readBody`. Any refusal is a `MidplayError`, and says why.
 * Without `game`, the file may be any game's.
 */
export function readEnvelope<T>(
  source: Source,
  format: Format,
  game: string | undefined,
  readBody: (json: JsonObject) => T,
): T {
  try {
    const json = readJson(source, format.maxMegabytes);
    if (!isObject(json) || json.format !== format.name) {
      throw contentError(`its "format" is not "${format.name}"`, ['format']);
    }
    const version = versionAt(json, ['version']);
    if (version > 1) throw contentError(`it is in a newer format (version ${version}); update the game`, ['version']);
    if (textAt(json, 'game') !== game && game !== undefined)
      throw contentError(`it is for the game "${json.game}", not "${game}"`, ['game']);
    for (const [kind] of fieldsAt(json, ['kinds'])) versionAt(json, ['kinds', kind]);
    return readBody(json);
  } catch (error) {
    const problem: CodedProblem = problemOf(error) ?? { code: 'content', message: messageOf(error) };
    const [line = problem.line] = problem.path && typeof source === 'string' ? linesOf(source, [problem.path]) : [];
    throw new MidplayError(withWords(`The ${format.noun} can’t be opened: `, { ...problem, line }, '.'));
  }
}

/** Sound JSON that isn't what a level or a mod holds at `path`. */
export const contentError = (message: string, path: FieldPath): MidplayError =>
  new MidplayError({ code: 'content', message, path });

/** The object at a path, which may be absent. */
export function objectAt(json: Json, path: Path): JsonObject {
  const object = valueAt(json, path) ?? {};
  if (!isObject(object)) throw contentError(`${spellPath(path)} must be an object`, path);
  return object;
}

export const fieldsAt = (json: Json, path: Path): [string, Json][] => Object.entries(objectAt(json, path));

export function textAt(json: JsonObject, key: string, fallback?: string): string {
  const text = json[key] ?? fallback;
  if (typeof text !== 'string') throw contentError(`"${key}" must be text`, [key]);
  return text;
}

export function versionAt(json: Json, path: Path): number {
  const version = valueAt(json, path) ?? 1;
  if (typeof version === 'number' && Number.isInteger(version) && version > 0) return version;
  throw contentError(`${spellPath(path)} must be a whole number above 0`, path);
}
