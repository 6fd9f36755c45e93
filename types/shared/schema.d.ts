import * as v from 'valibot';
import { Path, Json } from './json.js';

/** The keys, and the indices in lists, that lead to a value. */
type FieldPath = readonly (string | number)[];
/** What has gone wrong. Later releases may add to these. */
type ErrorCode = 'encoding' | 'size' | 'depth' | 'syntax' | 'merge-markers' | 'repeated-key' | 'content' | 'invalid' | 'missing' | 'exists' | 'misspelt' | 'not-moddable' | 'set-aside' | 'upgrade' | 'rests-on-mod' | 'requirement' | 'budget' | 'usage' | 'unmet' | 'storage' | 'disk' | 'conflict' | 'feature' | 'editor';
/**
 * Something that is set aside or missing. It leaves the list once it is mended. The message is for people, and the
 * other fields are for code. Each is there if it applies.
 */
interface Problem {
    readonly message: string;
    /** A feature may use codes of its own. */
    readonly code?: ErrorCode | (string & {});
    /** The name of the kind, and the id of the record, that it concerns. */
    readonly kind?: string;
    readonly id?: string;
    /** The field at fault: from the record if there is a `kind`, else from the top of the file. */
    readonly path?: FieldPath;
    /** The id of the level file that holds the fault. */
    readonly file?: string;
    /** From 1, when the fault has a place in a file's text. */
    readonly line?: number;
    /** The id of the mod that it concerns. */
    readonly mod?: string;
    /** The message on either side of where it spells the field or the line, for whoever names that place another way. */
    readonly aroundPlace?: {
        readonly before: string;
        readonly after: string;
    };
}
/** Why Midplay refused a file, an edit or a call. Its fields are those of a `Problem`. */
declare class MidplayError extends Error implements Problem {
    readonly code: ErrorCode;
    readonly kind?: string;
    readonly id?: string;
    readonly path?: FieldPath;
    readonly file?: string;
    readonly line?: number;
    readonly mod?: string;
    readonly aroundPlace?: Problem['aroundPlace'];
    constructor({ message, ...fields }: Problem & {
        readonly code: ErrorCode;
    });
}

/** One change that a layer makes to a record: a value at a path, or its removal. */
type Entry = {
    readonly path: Path;
    /** The version of its kind that it was written for. 1 when absent. */
    readonly version?: number;
} & ({
    readonly value: Json;
    readonly remove?: undefined;
} | {
    readonly value?: undefined;
    readonly remove: true;
});

/** One change to a kind's format. It works on entries, so that it serves a mod's partial records as well as a file's. */
type UpgradeStep = (entry: Entry) => Entry;
/** Renames the field at `path` to `to`. In a path, `*` stands for any id or any item of a list. */
declare function rename(path: Path, to: string): UpgradeStep;
/**
 * Replaces the value at `path` with what `change` returns for it. Aim it at a value that is always stored whole, such
 * as a number or a list: a mod's change to one field inside the value can't be converted, and is set aside.
 */
declare function convert(path: Path, change: (value: Json) => Json): UpgradeStep;

/** A record as `get` gives it: read-only all the way down. */
type Frozen<T> = {
    readonly [Key in keyof T]: Frozen<T[Key]>;
};
interface KindOptions<Value, Input> {
    /** The key of its records in files. It is permanent. */
    readonly name: string;
    /**
     * A valibot schema of one record. A default is part of the file format, so never change a released one. Default a
     * nested object to `{}` and give its fields their own defaults: only the fields that were written are stored.
     */
    readonly schema: v.GenericSchema<Input, Value>;
    /** 1 unless given. */
    readonly version?: number;
    /** By version, the steps that bring the version before up to it. */
    readonly upgrades?: Readonly<Record<number, readonly UpgradeStep[]>>;
    /** New records go to the shared file, if the game has one. */
    readonly gameWide?: boolean;
    /**
     * Records are there for others to use, as gradients are. The editor copies one along with what refers to it, and
     * deletes it with the last of those, unless this is `'kept'`.
     */
    readonly resource?: boolean | 'kept';
    /**
     * Records hold only differences from something that the game owns. Any id and any nested field can be changed
     * without being added first, and a record that becomes empty is dropped.
     */
    readonly sparse?: boolean;
    /**
     * Whether a stored record makes something of its own, where others only change something of the game's. In a sparse
     * kind, a merge then takes its absence for a deletion. Of a resource, any other goes along with a copy only to a level that has none.
     */
    makes?(stored: Json): boolean;
    /** Why a record can't stand beside the others of its kind, if it can't. It may read nothing but records. */
    check?(record: Frozen<Value>, id: string, get: (id: string) => Frozen<Value> | undefined): string | undefined;
}
/** A type of record. `Value` has its defaults filled in, and `Input` is what may be written. */
interface Kind<Value = unknown, Input = unknown> extends Omit<KindOptions<Value, Input>, 'schema'> {
    readonly schema?: v.GenericSchema<Input, Value>;
    readonly version: number;
    /** A frozen copy with defaults filled in. Throws a `MidplayError` that names the path at fault. */
    parse(json: unknown, id?: string): Frozen<Value>;
}
/** The records of a kind, as `get` gives them. */
type RecordOf<K extends Kind> = ReturnType<K['parse']>;
/** Describes a type of record, which then has undo, saving and mods. */
declare function defineKind<Value, Input>(options: KindOptions<Value, Input>): Kind<Value, Input> & Pick<KindOptions<Value, Input>, 'schema'>;
/** Says where a value failed its valibot schema, what it is and what would do. `place` leads to the value. */
declare const describeIssue: (issue: v.BaseIssue<unknown>, place: FieldPath) => string;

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

export { MidplayError, color, convert, defineKind, describeIssue, keyed, markReferences, reference, relinked, rename, usedBy, vec3 };
export type { Document, DocumentChange, Entry, ErrorCode, FieldPath, Fields, Frozen, Gesture, Kind, KindOptions, Origin, Problem, RecordOf, Reference, Relink, Transaction, UpgradeStep, Vec3 };
