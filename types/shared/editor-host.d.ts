import { Source } from './read-json.js';
import { View } from './midplay-events.js';

interface EditorOptions<Camera = object> extends View<Camera> {
    /** Called on first use: `() => import('midplay/editor')`, or a module of the game's own. */
    load(): Promise<{
        default: Editor;
    }>;
    /** A designer may change everything. A player may change only what is `moddable`. */
    readonly access: 'designer' | 'player';
    /** A three.js renderer. A game with no 3D passes `canvas` instead. */
    readonly renderer?: {
        readonly domElement: HTMLElement;
    };
    readonly canvas?: HTMLElement;
    /** Turns on debug mode when the page's address has this in its query: `'debug'` for `?debug`. */
    readonly urlFlag?: string;
    /** With `false`, the game runs on when the editor opens. */
    readonly pause?: boolean;
    /**
     * Other keys for commands: `{ toggle: 'F2', undo: 'Mod+U' }`. `U` is the key that types that letter, and `KeyU`, or
     * any `event.code`, the key in that place. The help lists the commands' names. A held key takes a code, and so does
     * `toggle`, with no modifier. Null is no key.
     */
    readonly keys?: Readonly<Record<string, string | null>>;
    /** The page that a mod's link opens, for a game that runs in another site's frame. By default it is this page. */
    readonly linkAddress?: string;
    /** The levels that the overlay offers, by id: each file, or a function that fetches it. */
    readonly levels?: Readonly<Record<string, Source | (() => Source | Promise<Source>)>>;
}
/** What `createEditor` makes. Only Midplay itself calls into it. */
interface Editor {
    readonly isEditor: true;
}

export type { Editor, EditorOptions };
