import { decodeText } from '../document/decode';
import { messageOf } from '../plumbing/errors';
import { thirdPartyWarning } from '../storage/third-party';
import { describeChange, isModdable } from './describe';
import { allowsLevels, isModLevel, levelsMadeBy, type ModLevel } from './levels';
import { readModLink } from './link';
import { assertAlone, maxModMegabytes, oversizeModError, readMod } from './mod-file';
import type { ModList, OpenedMod } from './mods';
import { describeOffer } from './offer';
import { showDialog } from './prompt-dialog';

const maxListed = 60;

const spellThings = (count: number) => (count === 1 ? 'one thing' : `${count.toLocaleString('en')} things`);

/** Offers a dropped file, or without one the mod in the page's address. */
export function offerFileOrLink(mods: ModList, file?: File): Promise<boolean> {
  if (file) return offerMod(mods, readModFile(mods, file));
  const link = location.hash;
  // Otherwise every reload would ask again.
  history.replaceState(history.state, '', location.pathname + location.search);
  return offerMod(mods, readModLink(link));
}

export const isZipFile = async (file: Blob): Promise<boolean> => (await file.slice(0, 2).text()) === 'PK';

async function readModFile(mods: ModList, file: File): Promise<string | OpenedMod> {
  if (await isZipFile(file)) return mods.openZip(file);
  if (!/\.json$/i.test(file.name) && !/^\s*{/.test(await file.slice(0, 1000).text())) {
    throw new Error(`${file.name} is no mod. A mod is a .json or a .zip file.`);
  }
  // A byte-order mark takes three bytes.
  if (file.size > maxModMegabytes * 1e6 + 3) throw oversizeModError();
  return decodeText(await file.arrayBuffer());
}

/** Shows what a mod would change, and installs it if the player agrees. A refusal is shown. Resolves to whether it was installed. */
export async function offerMod(mods: ModList, source: string | Promise<string | OpenedMod>): Promise<boolean> {
  try {
    const given = await source;
    const { text, brings, install }: OpenedMod =
      typeof given === 'string' ? { text: given, install: () => mods.install(given) } : given;
    const file = readMod(text, mods.game);
    if (typeof given === 'string') assertAlone(file);
    const { id, author, modVersion, description, requires } = file.details;
    const { title, accept, warning } = describeOffer(mods, file);
    const installed = mods.list();
    const missing = requires.filter((required) => !installed.some((mod) => mod.id === required));
    const off = installed.filter((mod) => !mod.enabled && requires.includes(mod.id)).map(({ name }) => `“${name}”`);
    const changes = file.changes.all();
    const refused = changes.filter((change) => !change.entries.every((entry) => isModdable(mods, change, entry)));
    const levels = levelsMadeBy(mods, file.changes);
    const [playable] = missing.length + off.length === 0 ? levels : [];
    const countIn = (level: string) => changes.filter((change) => change.file === level).length;
    const all = changes.filter((change) => !isModLevel(change.file));

    const isInstalled = accept === undefined;
    // The browser may have lost its files since.
    if (isInstalled && brings) await install();

    const isAccepted = await showDialog({
      title,
      byline: [modVersion && `Version ${modVersion}`, author && `by ${author}`].filter(Boolean).join(' '),
      text: [description?.slice(0, 1800), brings].filter(Boolean).join('\n'),
      rows: [
        ...levels.map(({ id, name }) => [`Level: ${name}`, `added, with ${spellThings(countIn(id))}`]),
        ...all.slice(0, maxListed).map((change) => {
          const words = describeChange(mods, change, file.changes);
          return [words.record, change.entries.slice(0, 6).map(words.entry).join(', ')];
        }),
        ...(all.length > maxListed ? [[`And ${all.length - maxListed} more`, '']] : []),
        ...(changes.length === 0 ? [['It changes nothing.', '']] : []),
      ],
      warnings: [
        warning,
        missing.length > 0 && `It needs mods that you don’t have: ${missing.slice(0, 5).join(', ')}.`,
        off.length > 0 && `It needs mods that are off: ${off.slice(0, 5).join(', ')}.`,
        refused.length > 0 && `This game doesn’t allow ${refused.length} of these changes, so those won’t apply.`,
        all.length < changes.length && !allowsLevels(mods) && 'It adds a level, and this game takes none from mods.',
        thirdPartyWarning(),
      ].flatMap((sentence) => sentence || []),
      accept: accept ?? (playable && 'Play'),
    });
    if (isAccepted && isInstalled && playable) await mods.loadLevel?.(playable.file);
    if (!isAccepted || isInstalled) return false;
    await install();
    // An update keeps its switch as it was, but whoever opens a mod wants to see it.
    if (installed.some((mod) => mod.id === id && !mod.enabled)) await mods.setEnabled(id, true);
    if (playable) void offerToPlay(mods, playable);
    return true;
  } catch (error) {
    return showDialog({ title: 'Nothing was installed', text: messageOf(error) });
  }
}

async function offerToPlay(mods: ModList, { name, file }: ModLevel): Promise<void> {
  if (await showDialog({ title: `Play “${name}” now?`, accept: 'Play' })) await mods.loadLevel?.(file);
}
