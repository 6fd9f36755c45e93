import type { Changes } from '../document/changes';
import { newId } from '../document/id';
import type { JsonObject } from '../document/json';
import { emptyLevel } from '../document/level-file';
import { moddableNames } from '../document/moddable';
import type { ModList } from './mods';

/** A level that a mod adds, or that the player is making. */
export interface ModLevel {
  readonly id: string;
  /** A stranger's text: show it as text. */
  readonly name: string;
  /** The id of the mod that adds it. One that is only in the player's draft has none. */
  readonly mod?: string;
  /** What `midplay.loadLevel` takes. */
  readonly file: JsonObject;
}

/**
 * Such a level is an empty file, and all that is in it are changes to that. So its id, which holds its name, is all
 * that marks it, and it is limited, stored and undone as any other change is.
 */
const pattern = /^mod:[a-z\d]+:(.{1,64})$/su;

/** A listed level costs a row in the game's menu. */
const mostPerMod = 100;

export const newModLevelId = (name: string): string => `mod:${newId()}:${name}`;

export const isModLevel = (id: string): boolean => pattern.test(id);

/** What a person calls any level. */
export const nameOfLevel = (id: string): string => pattern.exec(id)?.[1] ?? id;

export const allowsLevels = ({ moddable }: Pick<ModList, 'moddable'>): boolean =>
  moddableNames(moddable, 'levels') === true;

/** The levels that some changes make, if the game allows any. */
export function levelsMadeBy(mods: ModList, changes: Changes): ModLevel[] {
  const ids = allowsLevels(mods) ? [...new Set(changes.all().map(({ file }) => file))].filter(isModLevel) : [];
  return ids.slice(0, mostPerMod).map((id) => ({ id, name: nameOfLevel(id), file: emptyLevel(mods.game, id) }));
}

/** Those of the mods that apply, in their order, and then the draft's. */
export function listModLevels(mods: ModList): ModLevel[] {
  const ofMods = mods.list().flatMap(({ id: mod, enabled, problem }, index) => {
    const file = mods.stored[index]?.file;
    const applies = enabled && !problem && typeof file === 'object';
    return applies ? levelsMadeBy(mods, file.changes).map((level) => ({ ...level, mod })) : [];
  });
  const byId = new Map<string, ModLevel>();
  for (const level of [...ofMods, ...levelsMadeBy(mods, mods.document.draft)]) {
    if (!byId.has(level.id)) byId.set(level.id, level);
  }
  return [...byId.values()];
}
