import { Plugin } from 'vite';

interface MidplayPluginOptions {
    /** Globs, from Vite's root, of the level files that the editor may list, write and create. */
    readonly files: readonly string[];
    /** The folder of the assets' files, from Vite's root. By default it is `midplay-assets` in the first glob's folder. */
    readonly assets?: string;
}
/**
 * Lets the editor save into the game's source tree while the development server runs. To a build it adds only the
 * asset files that the levels name, and their address.
 */
declare function midplay({ files: patterns, assets }: MidplayPluginOptions): Plugin;

export { midplay };
export type { MidplayPluginOptions };
