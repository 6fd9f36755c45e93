import { Source } from './read-json.js';
import { Document, Problem } from './schema.js';
import { TunedFields } from './field-options.js';
import { Mods } from './mods.js';
import { EditorOptions } from './editor-host.js';
import { Feature } from './feature.js';
import { View, MidplayEvents } from './midplay-events.js';

/**
 * What mods and players may change: everything, or by kind name either all of a kind or some of its ids. Only `true`
 * allows adding and deleting. A tuned value is named with its field, as `"player.speed"`.
 */
type Moddable = true | Readonly<Record<string, true | readonly string[]>>;

interface MidplayOptions<Camera extends object = never> {
    /** A permanent name for the game. Its files carry it, and its drafts and mods are stored under it. */
    readonly game: string;
    /** A level file's text or its parsed JSON. Without one, the level is empty and has the id "main". */
    readonly level?: Source;
    /** A file that stays loaded beside every level. It takes new records of game-wide kinds. */
    readonly shared?: Source;
    /** Leave it out to ship no editor. The level and the mods still show. */
    readonly editor?: EditorOptions<Camera>;
    /** What mods may change, and edits too under `access: 'player'`. Nothing, by default. */
    readonly moddable?: Moddable;
    /**
     * Starts with every mod turned off, and a player's own edits put away as one more. By default, whether the page's
     * address has `?nomods`, which a player can add when a mod keeps them from the game's menu.
     */
    readonly withoutMods?: boolean;
    /** Where the draft and the mods are kept. `'memory'` lasts as long as this instance. */
    readonly storage?: 'indexeddb' | 'memory';
}
interface Midplay<Camera extends object = never> {
    readonly document: Document;
    readonly mods: Mods;
    /** Whatever is set aside or missing now. */
    readonly problems: readonly Problem[];
    /** Whether any mod is on or any edit is in the draft. It is no protection against cheating. */
    readonly isModded: boolean;
    /** Whether the hotkey works. Under `access: 'player'` it doesn't until the game sets this or calls `open`. */
    debugMode: boolean;
    readonly isOpen: boolean;
    /** Whether the game should hold its simulation still. */
    readonly paused: boolean;
    /** Whether the editor has the pointer and the keys. A game that polls a gamepad checks this. */
    readonly capturesInput: boolean;
    /** Whether the designer wants the HUD out of the way. Midplay's own HUD heeds it, and a game's own can. */
    readonly hidesHud: boolean;
    /** The camera to render with while a designer is flying, else undefined. */
    readonly editorCamera: Camera | undefined;
    /** Starts a feature, which shows its records at once and runs until `remove` or `dispose`. */
    use<Api>(feature: Feature<Api>): Api;
    /**
     * Ends the feature that `use` returned `api` for, as if it had never been used: what it showed, its problems and
     * its tool all go. Its records are kept, and are still saved. Removing twice is harmless.
     */
    remove(api: unknown): void;
    /**
     * Exposes fields of a live object, and applies their stored edits now. Several objects may share an id.
     * Returns what lets the object go again, with the game's own values back in it.
     */
    tune<Target extends object>(id: string, object: Target, fields: NoInfer<TunedFields<Target>>): () => void;
    /** Call once a frame, paused or not, before rendering. */
    update(seconds: number): void;
    /** Call after rendering the game. It draws the gizmos. */
    renderOverlay(): void;
    /** Replaces the level and clears the history. A refusal rejects and changes nothing. */
    loadLevel(level: Source): Promise<void>;
    /**
     * Tells the editor that the game has swapped its scene, its camera or its renderer, or has only now made them.
     * A `renderer` of null puts the editor away until there is another.
     */
    setView(view: View<Camera> & {
        readonly renderer?: EditorOptions['renderer'] | null;
    }): void;
    /** Resolves once the editor has loaded. Rejects when it can't, or when there is no `editor` option. */
    open(): Promise<void>;
    close(): void;
    /** Returns what stops listening. A listener that throws is logged, and stops nothing else. */
    on<Name extends keyof MidplayEvents>(name: Name, listener: (event: MidplayEvents[Name]) => void): () => void;
    /** Takes out everything that Midplay added, and restores what it changed. Disposing twice is harmless. */
    dispose(): void;
}

export type { Midplay, MidplayOptions, Moddable };
