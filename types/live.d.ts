export { AnyOptions } from './shared/field-options.js';
export { FieldRule, FieldType, heldToRule, ruleFor } from './shared/field-rules.js';
import { Json } from './index.js';

/** As much of THREE.Color as is needed here. Its hex methods speak sRGB, whatever the working colour space. */
interface ThreeColor {
    readonly r: number;
    readonly g: number;
    readonly b: number;
    getHexString(): string;
    setHex(hex: number): ThreeColor;
    clone(): ThreeColor;
    multiplyScalar(factor: number): ThreeColor;
}
/** `#rrggbb` or `#rrggbbaa`, and for a colour that is brighter than white, by how much: `#ffbc63*4`. */
declare const brightColorPattern: RegExp;
/** A stored colour's `#rrggbb` or `#rrggbbaa`, and its brightness, which is 1 unless it is brighter than white. */
declare function splitColor(stored: string): {
    hex: string;
    brightness: number;
};
/** The reverse of `splitColor`. */
declare const joinColor: (hex: string, brightness: number) => string;
/** A colour as it is stored. `least` is the brightness to keep to, so that a bright colour which is dimmed can be brightened again. */
declare function readColor(color: ThreeColor, least?: number): string;
/** A stored colour as a hex number, without its alpha or brightness. */
declare const hexNumberOf: (stored: string) => number;
/** Sets a colour in place, from its stored form. */
declare function writeColor(color: ThreeColor, stored: string): void;

/** A value that the game holds in `owner[key]`, read and written as a record would hold it. */
interface LiveValue {
    readonly owner: object;
    readonly key: string;
    /** The colour or vector that is changed in place, which other owners may hold too. */
    readonly held?: object;
    /** Whether `write` changes more than the value, or builds on the game's own, which must then be put back first. */
    readonly buildsOnOwn?: boolean;
    read(): Json;
    write(value: Json): void;
    /** Returns what puts back today's value exactly. */
    snapshot(): () => void;
}

/** Who edits, weakest first. An object's edit is one level's own, where a tuned value is often shared by all. */
type OverrideSource = 'values' | 'objects' | 'deletion' | 'editor';
/** What a field read as after Midplay last wrote to it, while any edit of it is in effect. */
declare const lastWritten: (owner: object, key: string) => Json | undefined;
/** The game's own value, whatever edits are in effect. */
declare const ownValue: (live: LiveValue) => Json;
/** Runs `look` while every field of these owners has the game's own value again. */
declare const withoutOverrides: <Result>(owners: readonly object[], look: () => Result) => Result;
/** One record's edit of one of the game's values. The game's own value is back once the last edit of it is dropped. */
declare class Override {
    #private;
    readonly live: LiveValue;
    /** `id` settles which of one source's edits wins, so that the result doesn't depend on who came first. */
    constructor(live: LiveValue, source: OverrideSource, id: string);
    /** What it was last set to. */
    get value(): Json;
    /** Whose edit shows in place of this one, if another source's does. */
    get outrankedBy(): OverrideSource | undefined;
    /** Whether the game has changed the value since it was written. */
    get isOverwritten(): boolean;
    /** Whether the game has put its own value back. */
    get isUndone(): boolean;
    /** Writes a value into the game's object, unless a stronger edit shows there. */
    set(value: Json): void;
    /** With `keepsChange`, a value that the game has changed since is left as it is. */
    drop({ keepsChange }?: {
        keepsChange?: boolean | undefined;
    }): void;
}

export { Override, brightColorPattern, hexNumberOf, joinColor, lastWritten, ownValue, readColor, splitColor, withoutOverrides, writeColor };
export type { LiveValue, OverrideSource, ThreeColor };
