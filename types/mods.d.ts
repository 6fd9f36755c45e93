import { Mods } from './index.js';
import './shared/read-json.js';
import './shared/json.js';

/** Two mods that set one field. The later wins. */
interface ModConflict {
    /** The mods' ids. */
    readonly winner: string;
    readonly loser: string;
    /** Names both mods and the field. */
    readonly message: string;
}

/**
 * An address that offers a mod to whoever opens it. `?nomods` and `?debug` are left out of it. Rejects when the mod is
 * too large for one.
 */
declare function modLink(mod: string, page?: string): Promise<string>;
/** The text of the mod in a link. It stops unpacking as soon as that passes the limit of a mod's size. */
declare function readModLink(link: string): Promise<string>;

/** Where enabled mods set the same field. */
declare const modConflicts: (mods: Mods) => ModConflict[];
/**
 * Shows what a mod would change and asks before installing it, as the editor does, for a game that ships none. Without
 * a file, it offers the mod in the page's address, if there is one. Resolves to whether a mod was installed.
 */
declare function offerMod(mods: Mods, file?: File): Promise<boolean>;

export { modConflicts, modLink, offerMod, readModLink };
export type { ModConflict };
