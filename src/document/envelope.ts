import { messageOf } from '../errors';
import { isObject, type Json, type JsonObject, type Path, spellPath, valueAt } from './json';
import { readJson, type Source } from './read-json';

export interface Format {
  readonly name: string;
  /** What a person calls such a file. */
  readonly noun: string;
  readonly maxMegabytes: number;
}

/** Reads what levels and mods have in common, then `readBody`. Any refusal says which sort of file, and why. */
export function readEnvelope<T>(source: Source, format: Format, game: string, readBody: (json: JsonObject) => T): T {
  try {
    const json = readJson(source, format.maxMegabytes);
    if (!isObject(json) || json.format !== format.name) throw new Error(`its "format" is not "${format.name}"`);
    const version = versionAt(json, ['version']);
    if (version > 1) throw new Error(`it is in a newer format (version ${version}); update the game`);
    if (textAt(json, 'game') !== game) throw new Error(`it is for the game "${json.game}", not "${game}"`);
    for (const [kind] of fieldsAt(json, ['kinds'])) versionAt(json, ['kinds', kind]);
    return readBody(json);
  } catch (error) {
    throw new Error(`The ${format.noun} can’t be opened: ${messageOf(error)}.`);
  }
}

/** The fields of the object at a path, which may be absent. */
export function fieldsAt(json: Json, path: Path): [string, Json][] {
  const object = valueAt(json, path) ?? {};
  if (!isObject(object)) throw new Error(`${spellPath(path)} must be an object`);
  return Object.entries(object);
}

export function textAt(json: JsonObject, key: string, fallback?: string): string {
  const text = json[key] ?? fallback;
  if (typeof text !== 'string') throw new Error(`"${key}" must be text`);
  return text;
}

export function versionAt(json: Json, path: Path): number {
  const version = valueAt(json, path) ?? 1;
  if (typeof version === 'number' && Number.isInteger(version) && version > 0) return version;
  throw new Error(`${spellPath(path)} must be a whole number above 0`);
}
