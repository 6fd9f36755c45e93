import { conflictsIn, type ModConflict } from './describe';
import { listModLevels, type ModLevel } from './levels';
import { linkPrefix } from './link';
import type { Mods } from './mods';
import { listBehind } from './public-mods';

export type { ModConflict } from './describe';
export type { ModLevel } from './levels';
export { modLink, readModLink } from './link';

/** Where enabled mods set the same field. */
export const modConflicts = (mods: Mods): ModConflict[] => conflictsIn(listBehind(mods));

/** The levels that enabled mods add, and those that the player is making. It has none unless `moddable` allows `levels`. */
export const modLevels = (mods: Mods): ModLevel[] => listModLevels(listBehind(mods));

/**
 * Shows what a mod would change and asks before installing it, as the editor does, for a game that ships none. Without
 * a file, it offers the mod in the page's address, if there is one. Resolves to whether a mod was installed.
 */
export async function offerMod(mods: Mods, file?: File): Promise<boolean> {
  if (!file && !location.hash.startsWith(linkPrefix)) return false;
  const { offerFileOrLink } = await import('./prompt');
  return offerFileOrLink(listBehind(mods), file);
}
