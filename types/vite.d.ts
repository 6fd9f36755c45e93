import { Plugin } from 'vite';

interface MidplayPluginOptions {
    /** Globs, from Vite's root, of the level files that the editor may list, write and create. */
    readonly files: readonly string[];
}
/** Lets the editor save into the game's source tree while the development server runs. It adds nothing to a build. */
declare function midplay({ files: patterns }: MidplayPluginOptions): Plugin;

export { midplay };
export type { MidplayPluginOptions };
