import { isEqual } from '../document/json';
import type { ModFile } from './mod-file';
import type { InstalledMod, ModList } from './mods';

/** What taking a mod would do, given the one with its id that the player may have. */
export interface Offer {
  readonly title: string;
  /** The label of the button that agrees. There is none when nothing would change. */
  readonly accept?: string;
  readonly warning?: string;
}

export function describeOffer(mods: ModList, file: ModFile): Offer {
  const { id, name, modVersion } = file.details;
  const quoted = `“${name.slice(0, 100)}”`;
  const old = mods.list().find((mod) => mod.id === id);
  if (!old) return { title: `Install ${quoted}?`, accept: 'Install' };

  const held = mods.stored.find((mod) => mod.id === id)?.file;
  if (typeof held === 'object' && isEqual(held.json, file.json)) {
    if (old.enabled) return { title: `${quoted} is already installed and on` };
    return { title: `Switch on ${quoted}?`, accept: 'Switch on', warning: 'You already have this mod, but it is off.' };
  }
  const andOn = old.enabled ? '' : ' and switch on';
  if (!isOlder(modVersion, old.modVersion)) {
    return { title: `Update ${quoted}?`, accept: `Update${andOn}`, warning: `It replaces your ${spell(old)}.` };
  }
  return {
    title: `Install an older ${quoted}?`,
    accept: `Replace${andOn}`,
    warning: `Version ${modVersion} is older than your ${spell(old)}, which it replaces.`,
  };
}

const spell = ({ name, modVersion }: InstalledMod) => `“${name}”${modVersion ? ` ${modVersion}` : ''}`;

/** A version is any text, so only its first dotted number counts: "v1.9 beta" is older than "1.10". */
function isOlder(version = '', than = ''): boolean {
  const partsOf = (text: string) => /\d+(\.\d+)*/.exec(text)?.[0].split('.').map(Number);
  const mine = partsOf(version);
  const other = partsOf(than);
  if (!mine || !other) return false;
  const differing = other.findIndex((part, index) => part !== (mine[index] ?? 0));
  return differing >= 0 && (mine[differing] ?? 0) < (other[differing] ?? 0);
}
