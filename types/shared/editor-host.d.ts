import { Source } from './read-json.js';
import { View } from './feature.js';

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
     * Other keys for commands, by `event.code`: `{ toggle: 'F2', undo: 'Mod+KeyU' }`. The help lists the commands'
     * names. `toggle` takes one key with no modifier, or null for none.
     */
    readonly keys?: Readonly<Record<string, string | null>>;
    /** The levels that the overlay offers, by id: each file, or a function that fetches it. */
    readonly levels?: Readonly<Record<string, Source | (() => Source | Promise<Source>)>>;
}
/** What `createEditor` makes. Only Midplay itself calls into it. */
interface Editor {
    readonly isEditor: true;
}

export type { Editor, EditorOptions };
