import { Kind } from './index.js';
import { WritableLink, FeatureContext } from './index.js';
// @ts-ignore
import { Object3D, Texture } from 'three';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

type AssetType = 'model' | 'image' | 'font' | 'sound';
/** An asset as a feature uses it, by its type. It stays the library's, and is the same object until it changes. */
interface Decoded {
    readonly model: {
        readonly object: Object3D;
        readonly drawDistance?: number;
        readonly collider?: 'box' | 'hull' | 'mesh' | 'none';
        /** Its record. What is placed of it counts as a mod's while a mod sets that. */
        readonly record?: {
            readonly kind: Kind;
            readonly id: string;
        };
    };
    /** `texture` is in sRGB, repeats, and is the right way up on three's own geometries. `forGltf` is, on a glTF's. */
    readonly image: {
        readonly canvas: HTMLCanvasElement;
        texture(options?: {
            readonly forGltf?: boolean;
        }): Texture;
    };
    /** A CSS font family. */
    readonly font: string;
    readonly sound: AudioBuffer;
}
/** The level's assets, and the textures that the game lends beside them. */
interface AssetSource {
    /** In the order of their names. */
    ids(type: AssetType): readonly string[];
    /** Undefined for an id that no asset has. */
    nameOf(id: string): string | undefined;
    /** Asking is what has an asset loaded. Until it is, this gives its last version, a stand-in for a model, or nothing. */
    find<Type extends AssetType>(type: Type, id: string): Decoded[Type] | undefined;
    /** The same, without having it loaded. */
    peek<Type extends AssetType>(type: Type, id: string): Decoded[Type] | undefined;
    /** The file of a picture that has loaded, unless it is one frame of that, for what a canvas would lose. Don't change it. */
    fileOf(id: string): Uint8Array | undefined;
    /** Whether an asset has been asked for, and is on its way. */
    isLoading(id: string): boolean;
    /** Resolves once whatever the level uses is decoded, or reported. */
    ready(): Promise<void>;
}
/** Where assets meet the features that show them, so that neither imports the other. */
interface Media {
    /** Undefined while the game doesn't use `assets`. */
    source: AssetSource | undefined;
    /** Hears the ids of the assets that have come, gone or changed. Returns what stops it. */
    onChange(listener: (ids: ReadonlySet<string>) => void): () => void;
    /** For the source to call. What it gave for these before may be freed once this frame is drawn. */
    announce(ids: ReadonlySet<string>): void;
}
/** How a tool finds the media. */
declare const mediaLink: WritableLink<Media>;
/** Lets a feature use assets, whether the game starts `assets` before it, after it or never. */
declare function useMedia(context: FeatureContext, onChange?: (ids: ReadonlySet<string>) => void): Media;

export { mediaLink, useMedia };
export type { AssetSource, AssetType, Decoded, Media };
