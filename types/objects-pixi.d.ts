import { Feature, FeatureLink } from './index.js';
import { Container, Texture } from 'pixi.js';
import { Kind, KindOptions } from './index.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

/**
 * What is done to one of a PixiJS game's own objects, on top of whatever the game sets. The id is its path of labels
 * such as `/menu/logo`, with a signature where others share that, or `#` and the game's id for it.
 */
declare const stageObjectKind: Kind<{
    name?: string | undefined;
    offset?: readonly [x: number, y: number] | undefined;
    angle?: number | undefined;
    scale?: readonly [x: number, y: number] | undefined;
    tint?: string | undefined;
    alpha?: number | undefined;
    visible?: boolean | undefined;
    order?: number | undefined;
    texture?: string | undefined;
    text?: string | undefined;
    style?: {
        font?: string | undefined;
        size?: number | undefined;
        color?: string | undefined;
        bold?: boolean | undefined;
        italic?: boolean | undefined;
        align?: "center" | "left" | "right" | undefined;
        letterSpacing?: number | undefined;
        wrap?: number | undefined;
        outlineColor?: string | undefined;
        outlineWidth?: number | undefined;
    } | undefined;
}, {
    name?: string | undefined;
    offset?: readonly [x: number, y: number] | undefined;
    angle?: number | undefined;
    scale?: readonly [x: number, y: number] | undefined;
    tint?: string | undefined;
    alpha?: number | undefined;
    visible?: boolean | undefined;
    order?: number | undefined;
    texture?: string | undefined;
    text?: string | undefined;
    style?: {
        font?: string | undefined;
        size?: number | undefined;
        color?: string | undefined;
        bold?: boolean | undefined;
        italic?: boolean | undefined;
        align?: "center" | "left" | "right" | undefined;
        letterSpacing?: number | undefined;
        wrap?: number | undefined;
        outlineColor?: string | undefined;
        outlineWidth?: number | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    name?: string | undefined;
    offset?: readonly [x: number, y: number] | undefined;
    angle?: number | undefined;
    scale?: readonly [x: number, y: number] | undefined;
    tint?: string | undefined;
    alpha?: number | undefined;
    visible?: boolean | undefined;
    order?: number | undefined;
    texture?: string | undefined;
    text?: string | undefined;
    style?: {
        font?: string | undefined;
        size?: number | undefined;
        color?: string | undefined;
        bold?: boolean | undefined;
        italic?: boolean | undefined;
        align?: "center" | "left" | "right" | undefined;
        letterSpacing?: number | undefined;
        wrap?: number | undefined;
        outlineColor?: string | undefined;
        outlineWidth?: number | undefined;
    } | undefined;
}, {
    name?: string | undefined;
    offset?: readonly [x: number, y: number] | undefined;
    angle?: number | undefined;
    scale?: readonly [x: number, y: number] | undefined;
    tint?: string | undefined;
    alpha?: number | undefined;
    visible?: boolean | undefined;
    order?: number | undefined;
    texture?: string | undefined;
    text?: string | undefined;
    style?: {
        font?: string | undefined;
        size?: number | undefined;
        color?: string | undefined;
        bold?: boolean | undefined;
        italic?: boolean | undefined;
        align?: "center" | "left" | "right" | undefined;
        letterSpacing?: number | undefined;
        wrap?: number | undefined;
        outlineColor?: string | undefined;
        outlineWidth?: number | undefined;
    } | undefined;
}>, "schema">;

interface StageObjectsOptions {
    /** `app.stage`, or the part of it that may be edited. */
    readonly stage: Container;
    /** Textures that an edit may name, beside all that PixiJS's `Assets` has loaded. They stay the game's. */
    readonly textures?: Readonly<Record<string, Texture>>;
    /** The game's own permanent id for an object, text or a number, if it has one. */
    idOf?(object: Container): unknown;
}
interface StageObjects {
    /** The id of an object's record in `stageObjectKind`, or undefined if the last update didn't find it on the stage. */
    idOf(object: Container): string | undefined;
    /** Reads the stage afresh, after the game has relabelled objects or removed all of a container's listeners. */
    refresh(): void;
}
/** Applies the level's edits to a PixiJS game's own objects, whenever they arrive on the stage. */
declare const stageObjects: ((options: StageObjectsOptions) => Feature<StageObjects>) & FeatureLink<StageObjects>;

export { stageObjectKind, stageObjects };
export type { StageObjects, StageObjectsOptions };
