import { readFileSync } from 'node:fs';
import { decodeText } from '../../document/decode';
import { FileError } from '../../document/file-error';
import type { JsonObject } from '../../document/json';
import { type LevelFile, readLevel } from '../../document/level-file';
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
  if (!(error instanceof FileError)) return `${name}: ${messageOf(error)}`;
  const line = error.line ?? 1;
  return `${name}:${line}: ${error.message.replace(`line ${line}: `, '')}`;
}
