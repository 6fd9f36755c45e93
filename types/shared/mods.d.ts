import { Source } from './read-json.js';

/** What a mod says about itself. All of it is a stranger's text: show it as text. */
interface ModDetails {
    readonly id: string;
    readonly name: string;
    readonly author?: string;
    /** The author's own version, such as "1.2". */
    readonly modVersion?: string;
    readonly description?: string;
    /** The ids of mods that must be on. They come before it in the list. */
    readonly requires: readonly string[];
}

interface InstalledMod extends ModDetails {
    readonly enabled: boolean;
    /** Why none of it applies although it is enabled. */
    readonly problem?: string;
}
/** The player's mods. They apply in order, live, and are kept across reloads. */
interface Mods {
    list(): InstalledMod[];
    /** The draft as the text of a mod file, under a random id unless one is given. It changes nothing. */
    export(details: Partial<ModDetails> & {
        name: string;
    }): string;
    /**
     * Adds a mod and enables it, or replaces the one with its id in place. A game that uses `assets` can also pass the
     * bytes of a zip. A refusal rejects and changes nothing.
     */
    install(mod: Source | Uint8Array | ArrayBuffer): Promise<{
        id: string;
    }>;
    setEnabled(id: string, enabled: boolean): Promise<void>;
    /** Puts a mod at an index of the list, though never before one that it requires. Later mods win. */
    move(id: string, index: number): Promise<void>;
    remove(id: string): Promise<void>;
}

export type { InstalledMod, ModDetails, Mods };
