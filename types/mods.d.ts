import { JsonObject } from './index.js';
import { Mods } from './index.js';
import './shared/read-json.js';

/** Two mods that set one field. The later wins. */
interface ModConflict {
    /** The mods' ids. */
    readonly winner: string;
    readonly loser: string;
    /** Names both mods and the field. */
    readonly message: string;
}

/** A level that a mod adds, or that the player is making. */
interface ModLevel {
    readonly id: string;
    /** A stranger's text: show it as text. */
    readonly name: string;
    /** The id of the mod that adds it. One that is only in the player's draft has none. */
    readonly mod?: string;
    /** What `midplay.loadLevel` takes. */
    readonly file: JsonObject;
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
/** The levels that enabled mods add, and those that the player is making. It has none unless `moddable` allows `levels`. */
declare const modLevels: (mods: Mods) => ModLevel[];
/**
 * Shows what a mod would change and asks before installing it, as the editor does, for a game that ships none. Without
 * a file, it offers the mod in the page's address, if there is one. Resolves to whether a mod was installed.
 */
declare function offerMod(mods: Mods, file?: File): Promise<boolean>;

export { modConflicts, modLevels, modLink, offerMod, readModLink };
export type { ModConflict, ModLevel };
