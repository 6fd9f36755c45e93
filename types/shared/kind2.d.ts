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

export { MidplayError, convert, defineKind, describeIssue, rename };
export type { Entry, ErrorCode, FieldPath, Frozen, Kind, KindOptions, Problem, RecordOf, UpgradeStep };
