import { readFileSync } from 'node:fs';
import { decodeText } from '../../document/decode';
import type { JsonObject } from '../../document/json';
import { type LevelFile, readLevel } from '../../document/level-file';
import { MidplayError } from '../../document/problem';
import { type ModFile, readMod } from '../../mods/mod-file';
import { messageOf } from '../../plumbing/errors';

/** A level or a mod, which the game would open. */
export type OpenFile = { readonly text: string; readonly json: JsonObject } & (
  | { readonly level: LevelFile; readonly mod?: undefined }
  | { readonly level?: undefined; readonly mod: ModFile }
);

export const readText = (path: string): string => decodeText(readFileSync(path));

/** Opens a level or a mod of any game, or throws as that game would. */
export function openFile(text: string): OpenFile {
  if (/"format"\s*:\s*"midplay-mod"/.test(text)) {
    const mod = readMod(text, undefined);
    return { text, json: mod.json, mod };
  }
  const level = readLevel(text, undefined);
  return { text, json: level.json, level };
}

/** A refusal as `file:line: message`. */
export function describeRefusal(name: string, error: unknown): string {
  if (!(error instanceof MidplayError)) return `${name}: ${messageOf(error)}`;
  const { line = 1, message, aroundPlace } = error;
  return `${name}:${line}: ${aroundPlace ? aroundPlace.before + aroundPlace.after : message}`;
}
