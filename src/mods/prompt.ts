import { decodeText } from '../document/decode';
import { messageOf } from '../plumbing/errors';
import { thirdPartyWarning } from '../storage/third-party';
import { describeChange, isModdable } from './describe';
import { readModLink } from './link';
import { maxModMegabytes, oversizeModError, readMod } from './mod-file';
import type { ModList } from './mods';
import { describeOffer } from './offer';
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
  if (file.size > maxModMegabytes * 1e6 + 3) throw oversizeModError();
  return decodeText(await file.arrayBuffer());
}

/** Shows what a mod would change, and installs it if the player agrees. A refusal is shown. Resolves to whether it was installed. */
export async function offerMod(mods: ModList, source: string | Promise<string>): Promise<boolean> {
  try {
    const text = await source;
    const file = readMod(text, mods.game);
    const { id, author, modVersion, description, requires } = file.details;
    const { title, accept, warning } = describeOffer(mods, file);
    const installed = mods.list();
    const missing = requires.filter((required) => !installed.some((mod) => mod.id === required));
    const off = installed.filter((mod) => !mod.enabled && requires.includes(mod.id)).map(({ name }) => `“${name}”`);
    const all = file.changes.all();
    const refused = all.filter((change) => !change.entries.every((entry) => isModdable(mods, change, entry)));

    const isAccepted = await showDialog({
      title,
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
        warning,
        missing.length > 0 && `It needs mods that you don’t have: ${missing.slice(0, 5).join(', ')}.`,
        off.length > 0 && `It needs mods that are off: ${off.slice(0, 5).join(', ')}.`,
        refused.length > 0 && `This game doesn’t allow ${refused.length} of these changes, so those won’t apply.`,
        thirdPartyWarning(),
      ].flatMap((sentence) => sentence || []),
      accept,
    });
    if (!isAccepted) return false;
    await mods.install(text);
    // An update keeps its switch as it was, but whoever opens a mod wants to see it.
    if (installed.some((mod) => mod.id === id && !mod.enabled)) await mods.setEnabled(id, true);
    return true;
  } catch (error) {
    return showDialog({ title: 'Nothing was installed', text: messageOf(error) });
  }
}
