import type { ModList } from '../../mods/mods';
import { offerFileOrLink, offerMod } from '../../mods/prompt';
import { showDialog } from '../../mods/prompt-dialog';
import type { DroppedEntries } from '../../runtime/editor-host';
import { filesDropped } from '../files/dropped';

/** Asks whether to install what was dropped on the closed game, or without a drop the mod in the page's address. */
export async function offerDropped(
  mods: ModList,
  files?: readonly File[],
  entries: DroppedEntries = [],
): Promise<void> {
  if (!files) await offerFileOrLink(mods);
  else if (entries.some((entry) => entry?.isDirectory)) await offerFolder(mods, files, entries);
  else for (const file of files) await offerFileOrLink(mods, file);
}

async function offerFolder(mods: ModList, files: readonly File[], entries: DroppedEntries): Promise<unknown> {
  const unzipped = mods.zips?.openUnzipped(await filesDropped(files, entries));
  if (unzipped) return offerMod(mods, unzipped);
  return showDialog({ title: 'Nothing was installed', text: 'That folder is no mod that this game takes.' });
}
