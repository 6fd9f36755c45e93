import * as v from 'valibot';

type Json = string | number | boolean | null | readonly Json[] | JsonObject;
interface JsonObject {
    readonly [key: string]: Json;
}
/** The keys that lead to a field of a record. `[]` is the whole record. */
type Path = readonly string[];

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
     * deletes it with the last of those.
     */
    readonly resource?: boolean;
    /**
     * Records hold only differences from something that the game owns. Any id and any nested field can be changed
     * without being added first, and a record that becomes empty is dropped.
     */
    readonly sparse?: boolean;
    /** Of a sparse kind: whether a stored record makes something of its own. A merge then takes its absence for a deletion. */
    makes?(stored: Json): boolean;
    /** Why a record can't stand beside the others of its kind, if it can't. It may read nothing but records. */
    check?(record: Frozen<Value>, id: string, get: (id: string) => Frozen<Value> | undefined): string | undefined;
}
/** A type of record. `Value` has its defaults filled in, and `Input` is what may be written. */
interface Kind<Value = unknown, Input = unknown> extends Omit<KindOptions<Value, Input>, 'schema'> {
    readonly schema?: v.GenericSchema<Input, Value>;
    readonly version: number;
    /** A frozen copy with defaults filled in. Throws an error that names the path at fault. */
    parse(json: unknown, id?: string): Frozen<Value>;
}
/** The records of a kind, as `get` gives them. */
type RecordOf<K extends Kind> = ReturnType<K['parse']>;
/** Describes a type of record, which then has undo, saving and mods. */
declare function defineKind<Value, Input>(options: KindOptions<Value, Input>): Kind<Value, Input> & Pick<KindOptions<Value, Input>, 'schema'>;

export { convert, defineKind, rename };
export type { Frozen, Json, Kind, KindOptions, Path, RecordOf };
