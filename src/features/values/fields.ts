export interface FieldOptions {
  /** Shown in place of the field's name. */
  readonly label?: string;
  /** Its tooltip. */
  readonly hint?: string;
  /** With `false`, edits go straight to the object: they are never stored, undone or modded. */
  readonly save?: boolean;
  /** Shows a button or an unsaved field to players too. */
  readonly players?: boolean;
}

interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

interface Choices<Value> {
  /** The values to choose from, as a list or by label. */
  readonly options?: readonly Value[] | Readonly<Record<string, Value>>;
}

interface MaybeColor {
  /** Edits a hex number or a colour's name as a colour. `#…`, `rgb(…)` and `hsl(…)` need no flag. */
  readonly color?: boolean;
}

interface MaybeGradient {
  /** The text is a gradient's id, and is edited with the gradient picker. */
  readonly gradient?: boolean;
}

interface Graph {
  /** Draws the value over time, read-only, between `min` and `max`. */
  readonly graph?: boolean;
}

/** Every option that some sort of field takes. */
export type AnyOptions = FieldOptions & Range & Choices<string | number> & MaybeColor & MaybeGradient & Graph;

type OptionsFor<Value> = [Value] extends [boolean | (() => unknown) | { isColor: true }]
  ? FieldOptions
  : [Value] extends [number]
    ? FieldOptions & Range & Choices<Value> & MaybeColor & Graph
    : [Value] extends [string]
      ? FieldOptions & Choices<Value> & MaybeColor & MaybeGradient
      : [Value] extends [readonly number[]]
        ? FieldOptions & Range
        : [Value] extends [{ x: number; y: number }]
          ? (FieldOptions & Range) | TunedFields<Value>
          : TunedFields<Value>;

/**
 * The fields of an object to expose, each with its options. The sort of control follows from the value: a method
 * becomes a button, and a nested object takes its own fields in place of options.
 */
export type TunedFields<Target> = { readonly [Key in keyof Target]?: OptionsFor<NonNullable<Target[Key]>> };
