import { decodeText } from '../document/decode';
import { messageOf } from '../errors';
import { thirdPartyWarning } from '../storage/third-party';
import { describeChange, isModdable } from './describe';
import { readModLink } from './link';
import { maxModMegabytes, readMod } from './mod-file';
import type { ModList } from './mods';
import { showDialog } from './prompt-dialog';

const maxListed = 60;

/** Offers a dropped file, or without one the mod in the page's address. */
export function offerFileOrLink(mods: ModList, file?: File): Promise<boolean> {
  if (file) return offerMod(mods, readModFile(file));
  const link = location.hash;
  // Otherwise every reload would ask again.
  history.replaceState(history.state, '', location.pathname + location.search);
  return offerMod(mods, readModLink(link));
}

async function readModFile(file: File): Promise<string> {
  // A byte-order mark takes three bytes.
  if (file.size > maxModMegabytes * 1e6 + 3)
    throw new Error(`The mod can’t be opened: it is over ${maxModMegabytes} MB.`);
  return decodeText(await file.arrayBuffer());
}

/** Shows what a mod would change, and installs it if the player agrees. A refusal is shown. Resolves to whether it was installed. */
export async function offerMod(mods: ModList, source: string | Promise<string>): Promise<boolean> {
  try {
    const text = await source;
    const { details, changes } = readMod(text, mods.game);
    const { id, name, author, modVersion, description, requires } = details;
    const installed = mods.list();
    const old = installed.find((mod) => mod.id === id);
    const missing = requires.filter((required) => !installed.some((mod) => mod.id === required));
    const all = changes.all();
    const refused = all.filter((change) => !change.entries.every((entry) => isModdable(mods, change, entry)));

    const isAccepted = await showDialog({
      title: `${old ? 'Update' : 'Install'} “${name.slice(0, 100)}”?`,
      byline: [modVersion && `Version ${modVersion}`, author && `by ${author}`].filter(Boolean).join(' '),
      text: description,
      rows: [
        ...all.slice(0, maxListed).map((change) => {
          const words = describeChange(mods, change);
          return [words.record, change.entries.slice(0, 6).map(words.entry).join(', ')];
        }),
        ...(all.length > maxListed ? [[`And ${all.length - maxListed} more`, '']] : []),
        ...(all.length === 0 ? [['It changes nothing.', '']] : []),
      ],
      warnings: [
        old && `It replaces your “${old.name}”${old.modVersion ? ` ${old.modVersion}` : ''}.`,
        missing.length > 0 && `It needs mods that you don’t have: ${missing.slice(0, 5).join(', ')}.`,
        refused.length > 0 && `This game doesn’t allow ${refused.length} of these changes, so those won’t apply.`,
        thirdPartyWarning(),
      ].flatMap((warning) => warning || []),
      accept: old ? 'Update' : 'Install',
    });
    if (isAccepted) await mods.install(text);
    return isAccepted;
  } catch (error) {
    return showDialog({ title: 'Nothing was installed', text: messageOf(error) });
  }
}
