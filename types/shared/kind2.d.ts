import { AssetType, Decoded } from '../media.js';
import { Mods } from './mods.js';
import { RecordOf, Kind, KindOptions } from './schema.js';

/** What one mod may bring, in all. */
interface ModLimits {
    /** Unpacked: 50. */
    readonly megabytes?: number;
    /** In its zip: 1,000. */
    readonly files?: number;
    /** 64 million, which is nearly four pictures of 4096 × 4096. */
    readonly pixels?: number;
    /** 2 million. */
    readonly vertices?: number;
    /** Those of its models: 20,000. */
    readonly nodes?: number;
    /** Of sound: 10. */
    readonly minutes?: number;
}

interface AssetOptions {
    /** The address of the folder that the game's own asset files are served from. By default, `midplay-assets/` beside the page. */
    readonly folder?: string;
    /** How much one mod may bring. It may bring nothing unless `moddable` allows `assets`. */
    readonly modLimits?: ModLimits;
}
/** The level's models, pictures, fonts and sounds. */
interface AssetLibrary {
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

/** Models, pictures, fonts and sounds that were imported. Their bytes lie apart from the records. */
declare const assetKind: Kind<{
    name: string;
    folder: string;
    type: "font" | "image" | "model" | "sound";
    hash: string;
    file: string;
    source: string;
    missing: string[];
    part?: string | undefined;
    frame?: {
        box: [number, number, number, number];
        turned?: boolean | undefined;
        trim?: [number, number, number, number] | undefined;
    } | undefined;
    scale: number;
    up: "x" | "y" | "z";
    pivot: "centre" | "file" | "foot";
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    shadows: boolean;
    drawDistance: number;
    levels: number;
    levelDistance: number;
}, {
    name?: string | undefined;
    folder?: string | undefined;
    type: "font" | "image" | "model" | "sound";
    hash: string;
    file: string;
    source?: string | undefined;
    missing?: string[] | undefined;
    part?: string | undefined;
    frame?: {
        box: [number, number, number, number];
        turned?: boolean | undefined;
        trim?: [number, number, number, number] | undefined;
    } | undefined;
    scale?: number | undefined;
    up?: "x" | "y" | "z" | undefined;
    pivot?: "centre" | "file" | "foot" | undefined;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    shadows?: boolean | undefined;
    drawDistance?: number | undefined;
    levels?: number | undefined;
    levelDistance?: number | undefined;
}> & Pick<KindOptions<{
    name: string;
    folder: string;
    type: "font" | "image" | "model" | "sound";
    hash: string;
    file: string;
    source: string;
    missing: string[];
    part?: string | undefined;
    frame?: {
        box: [number, number, number, number];
        turned?: boolean | undefined;
        trim?: [number, number, number, number] | undefined;
    } | undefined;
    scale: number;
    up: "x" | "y" | "z";
    pivot: "centre" | "file" | "foot";
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    shadows: boolean;
    drawDistance: number;
    levels: number;
    levelDistance: number;
}, {
    name?: string | undefined;
    folder?: string | undefined;
    type: "font" | "image" | "model" | "sound";
    hash: string;
    file: string;
    source?: string | undefined;
    missing?: string[] | undefined;
    part?: string | undefined;
    frame?: {
        box: [number, number, number, number];
        turned?: boolean | undefined;
        trim?: [number, number, number, number] | undefined;
    } | undefined;
    scale?: number | undefined;
    up?: "x" | "y" | "z" | undefined;
    pivot?: "centre" | "file" | "foot" | undefined;
    collider?: "box" | "hull" | "mesh" | "none" | undefined;
    shadows?: boolean | undefined;
    drawDistance?: number | undefined;
    levels?: number | undefined;
    levelDistance?: number | undefined;
}>, "schema">;
type Asset = RecordOf<typeof assetKind>;

export { assetKind };
export type { Asset, AssetLibrary, AssetOptions, ModLimits };
