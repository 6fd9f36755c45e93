import type { ModList } from '../../mods/mods';
import { download } from '../files/download';

/** Hands the user a mod: a zip if it brings files, and else its text. */
export async function downloadMod(mods: ModList, name: string, text: string, isSound = true): Promise<void> {
  const zipping = isSound ? mods.zips?.pack(text) : undefined;
  if (zipping) download(`${name}.mod.zip`, await zipping);
  else download(`${name}.mod.json`, text);
}
