import { FeatureContext } from './feature.js';
import { Texture, Container, Rectangle, Renderer } from 'pixi.js';
import { Kind } from './schema.js';

/** A texture, shown about its `defaultAnchor` or else its middle, or a function that makes a new container each time. */
type SpritePrefab = Texture | (() => Container);
/** A prefab, measured. It is the same object until the prefab changes. */
interface SpriteModel {
    /** What it covers about its pivot, in pixels. Don't change it. */
    readonly box: Rectangle;
    /** How many PixiJS objects each copy has. */
    readonly weight: number;
    /** If that is all that it is. */
    readonly texture?: Texture;
    /** A new copy, whose own transform is free for the caller to set. */
    make(): Container;
    /** Destroys a copy, and no texture or shared context of the game's. */
    release(copy: Container): void;
}

/** The game's prefabs by id, and after them the level's imported pictures, by id or else by name. */
interface SpritePrefabs {
    readonly ids: readonly string[];
    /** Goes up whenever an id names something else. */
    readonly version: number;
    /** What shows in place of one that is missing. */
    readonly placeholder: SpriteModel;
    /** Asking is what has a picture loaded. It is blank until then. */
    get(id: string): SpriteModel | undefined;
    nameOf(id: string): string;
    /** A sentence, for an id that `get` gives nothing for. */
    whyMissing(id: string): string;
    /** The records that decide what an id shows, for a claim on the budget. */
    restsOn(id: string): readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** Adds or replaces one. */
    register(id: string, prefab: SpritePrefab): void;
    /** Hears the ids that now name something else. Replace their copies by the end of the next update. */
    onChange(listener: (ids: ReadonlySet<string>) => void): () => void;
}

interface SpritesOptions {
    /** Where they go: the game's world, say. Points and lengths in play are in this container's pixels. */
    readonly stage: Container;
    /** By id. The game's textures are never changed or destroyed. */
    readonly prefabs?: Readonly<Record<string, SpritePrefab>>;
    /** How many pixels a record's unit is: 64 by default. */
    readonly pixelsPerUnit?: number;
    /** Lets the editor's palettes picture the prefabs that are functions. */
    readonly renderer?: Renderer;
}
/** What one feature has on a PixiJS stage. It goes when the feature ends. */
interface Sprites {
    /** It shares the space of `stage`, and draws its children by `zIndex` and then by label. */
    readonly root: Container;
    readonly prefabs: SpritePrefabs;
    readonly pixelsPerUnit: number;
    readonly renderer: Renderer | undefined;
}
/** Adds a layer to the game's stage, labelled `midplay:` and then `name`. Throws for options that make no sense. */
declare function useSprites(context: FeatureContext, name: string, options: SpritesOptions): Sprites;

export { useSprites };
export type { SpriteModel, SpritePrefab, SpritePrefabs, Sprites, SpritesOptions };
