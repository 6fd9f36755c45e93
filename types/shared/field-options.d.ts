/** What any tuned field takes. */
interface TunedOptions {
    /** Shown in place of the field's name. */
    readonly label?: string;
    /** Its tooltip. */
    readonly hint?: string;
    /** With `false`, edits go straight to the object: they are never stored, undone or modded. */
    readonly save?: boolean;
    /** Shows a button or an unsaved field to players too. */
    readonly players?: boolean;
}
/** What a number or a vector takes. */
interface TunedRangeOptions extends TunedOptions {
    readonly min?: number;
    readonly max?: number;
    readonly step?: number;
}
interface TunedNumberOptions<Value = number> extends TunedRangeOptions {
    /** The values to choose from, as a list or by label. */
    readonly options?: readonly Value[] | Readonly<Record<string, Value>>;
    /** Edits a hex number as a colour. */
    readonly color?: boolean;
    /** Draws the value over time, read-only, between `min` and `max`. */
    readonly graph?: boolean;
}
interface TunedTextOptions<Value = string> extends TunedOptions {
    /** The values to choose from, as a list or by label. */
    readonly options?: readonly Value[] | Readonly<Record<string, Value>>;
    /** Edits a colour's name as a colour. `#…`, `rgb(…)` and `hsl(…)` need no flag. */
    readonly color?: boolean;
    /** The text is a gradient's id, and is edited with the gradient picker. */
    readonly gradient?: boolean;
}
/** Every option that some sort of field takes. */
type AnyOptions = TunedNumberOptions<string | number> & Omit<TunedTextOptions, 'options'>;
/** What a field takes, by the type of its value. */
type TunedOptionsFor<Value> = [Value] extends [boolean | (() => unknown) | {
    isColor: true;
}] ? TunedOptions : [Value] extends [number] ? TunedNumberOptions<Value> : [Value] extends [string] ? TunedTextOptions<Value> : [Value] extends [readonly number[]] ? TunedRangeOptions : [Value] extends [{
    x: number;
    y: number;
}] ? TunedRangeOptions | TunedFields<Value> : TunedFields<Value>;
/**
 * The fields of an object to expose, each with its options. The sort of control follows from the value: a method
 * becomes a button, and a nested object takes its own fields in place of options.
 */
type TunedFields<Target> = {
    readonly [Key in keyof Target]?: TunedOptionsFor<NonNullable<Target[Key]>>;
};

export type { AnyOptions, TunedFields, TunedNumberOptions, TunedOptions, TunedOptionsFor, TunedRangeOptions, TunedTextOptions };
