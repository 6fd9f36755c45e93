import { usageError } from '../document/problem';
import type { ModList, Mods } from './mods';

const lists = new WeakMap<Mods, ModList>();

/** The mods as a game gets them: the members that `Mods` declares, and no way to the rest. */
export function createPublicMods(list: ModList): Mods {
  const mods: Mods = {
    list: () => list.list(),
    export: (details) => list.export(details),
    install: (mod) => list.install(mod),
    setEnabled: (id, enabled) => list.setEnabled(id, enabled),
    move: (id, index) => list.move(id, index),
    remove: (id) => list.remove(id),
  };
  lists.set(mods, list);
  return mods;
}

/** For `midplay/mods`, whose functions are apart from `Mods` only so that a game ships those that it calls. */
export function listBehind(mods: Mods): ModList {
  const list = lists.get(mods);
  if (!list) throw usageError('Pass `midplay.mods`.');
  return list;
}
