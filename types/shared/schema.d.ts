import * as v from 'valibot';
import { Kind, Frozen } from './kind2.js';
import { Json, Path } from './json.js';

/** JSON Merge Patch: objects merge, `null` removes a field, and an array is replaced whole. */
type Fields<T> = T extends readonly unknown[] ? Frozen<T> : T extends object ? {
    readonly [Key in keyof T]?: Fields<T[Key]> | null;
} : T;
/** The changes of one edit. If the result is invalid or the function throws, none of them is made. */
interface Transaction {
    /** Adds a record under an id that is free. */
    add<Input>(kind: Kind<unknown, Input>, id: string, record: NoInfer<Frozen<Input>>): void;
    /** Merges fields into a record. */
    change<Input>(kind: Kind<unknown, Input>, id: string, fields: NoInfer<Fields<Input>>): void;
    /** Replaces what is at a path, or removes it when `value` is undefined. The path `[]` adds or replaces a record. */
    set(kind: Kind, id: string, path: Path, value: unknown): void;
    remove(kind: Kind, id: string): void;
    /**
     * Gives the level its own copy of a record of the shared file. The copy wins, and takes later edits. A record that
     * this same edit added goes to the level alone.
     */
    copyToLevel(kind: Kind, id: string): void;
    /**
     * Drops the draft's changes to a record, or to one path in it, so that the file and the mods show again. Here and in
     * `origin`, a path may lead into a list: `['keys', '1', 'time']`.
     */
    revert(kind: Kind, id: string, path?: Path): void;
}
/** An edit in progress, such as a drag. Undo, another edit or a change of level cancels it. */
interface Gesture {
    /** Shows a change in place of the last preview. An invalid one throws, and the last preview stays. */
    preview(change: (tx: Transaction) => void): void;
    /** Keeps the last preview as one undo step. */
    commit(): void;
    cancel(): void;
}
/** The layer that gave a field its value. */
interface Origin {
    readonly layer: 'file' | 'mod' | 'draft';
    /** The mod's id and name, when the layer is a mod. */
    readonly mod?: string;
    readonly name?: string;
}
/** The level, its mods and the draft, seen as one set of records. */
interface Document {
    /** The kinds in use. */
    readonly kinds: readonly Kind[];
    /** A number for the gesture under way, if any. A view may show something rougher for as long as it stays the same. */
    readonly gestureId: number | undefined;
    /** A frozen record with its defaults filled in. It stays the same object until the record changes. */
    get<Value>(kind: Kind<Value>, id: string): Frozen<Value> | undefined;
    /** The ids of a kind's records, sorted. The array stays the same object until one is added or removed. */
    ids(kind: Kind): readonly string[];
    /** A record as it was written: no defaults, and with the fields that this build doesn't know. Copy from this. */
    stored(kind: Kind, id: string): Json | undefined;
    /** Where a record or a field got its value, or undefined if nothing is stored there. */
    origin(kind: Kind, id: string, path?: Path): Origin | undefined;
    /** Makes one undo step. Throws, changing nothing, when the result would be invalid or isn't allowed. */
    edit(label: string, change: (tx: Transaction) => void): void;
    begin(label: string): Gesture;
    undo(): void;
    redo(): void;
    /** The text of the level with the draft applied, without mods. It changes nothing. */
    save(): string;
    /** The same for the shared file, if the game has one. */
    saveShared(): string | undefined;
}
/** Records that now read differently, through an edit, a preview, undo, a mod or a new level. */
interface DocumentChange {
    readonly records: readonly {
        readonly kind: string;
        readonly id: string;
    }[];
}

/** A record that another refers to, by its kind's name. */
interface Reference {
    readonly kind: string;
    readonly id: string;
    /** Whether the record that holds the reference is a part of this one. */
    readonly isOwner: boolean;
}
/** Gives a copy of a record, with each id that it refers to replaced. */
type Relink = (record: unknown, replace: (reference: Reference) => string) => unknown;
/** A copy of a record, with each id that it refers to replaced. */
declare function relinked(kind: Kind, record: Json, replace: (reference: Reference) => string): Json;
declare function relinked(kind: Kind, record: unknown, replace: (reference: Reference) => string): unknown;

type Vec3 = readonly [x: number, y: number, z: number];
/** Three numbers: world units, or degrees. */
declare const vec3: () => v.GenericSchema<Vec3>;
/** An sRGB colour, as `#rrggbb` or `#rrggbbaa`. */
declare const color: () => v.GenericSchema<string>;
/**
 * The id of a record of the named kind. It shows in `usedBy`, follows a copy of that record, and may dangle. With
 * `owner`, the record that holds it is a part of that one: it is kept in the same file, and copied and deleted with it.
 */
declare function reference(kindName: string, { owner }?: {
    owner?: boolean;
}): v.GenericSchema<string>;
/**
 * For references that only a running feature knows of, such as those in fields that the game declares. They then count
 * as if `reference` had marked them, until the feature ends. `relink` is given stored records and parsed ones alike.
 */
declare function markReferences(context: {
    onDispose(cleanUp: () => void): void;
}, kind: Kind, relink: Relink): void;
/** Parts that are edited apart, under ids of their own, so that two mods can each change one. */
declare function keyed<Input, Output>(part: v.GenericSchema<Input, Output>): v.GenericSchema<Record<string, Input>, Record<string, Output>>;
/** The records, of the kinds in use, that refer to this one. */
declare function usedBy(document: Document, target: Kind, targetId: string): {
    kind: Kind;
    id: string;
}[];

export { color, keyed, markReferences, reference, relinked, usedBy, vec3 };
export type { Document, DocumentChange, Fields, Gesture, Origin, Reference, Relink, Transaction, Vec3 };
