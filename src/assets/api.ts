import type { AssetType, Decoded } from '../media/media';
import type { Mods } from '../mods/mods';
import type { ModLimits } from './mods/limits';

export interface AssetOptions {
  /** The address of the folder that the game's own asset files are served from. By default, `midplay-assets/` beside the page. */
  readonly folder?: string;
  /** How much one mod may bring. It may bring nothing unless `moddable` allows `assets`. */
  readonly modLimits?: ModLimits;
}

/** The level's models, pictures, fonts and sounds. */
export interface AssetLibrary {
  /**
   * Imports a file in one undo step, and resolves to the id that now names it as a prefab, a texture, a font or a
   * sound. A file that is there already gives its id again. A refusal rejects and changes nothing.
   */
  add(bytes: Uint8Array, name: string): Promise<string>;
  /** Gives an asset another file in one undo step. Every use of it follows. */
  replace(id: string, bytes: Uint8Array): Promise<void>;
  /** Resolves once whatever the level uses is decoded, or reported. It shows in the next `midplay.update`. */
  ready(): Promise<void>;
  /**
   * For the game's own code: an asset as it is now, or undefined until it is loaded, which this starts and `ready`
   * awaits. A model has a stand-in meanwhile. It stays the library's, and is freed when the asset changes or goes.
   */
  find<Type extends AssetType>(type: Type, id: string): Decoded[Type] | undefined;
  /** The draft as a zip with its assets' files, which `midplay.mods.install` takes. It changes nothing. */
  exportMod(details: Parameters<Mods['export']>[0]): Promise<Uint8Array<ArrayBuffer>>;
}
