import type { TunedNumberOptions, TunedOptions, TunedRangeOptions, TunedTextOptions, Vec3 } from 'midplay';

/** What any field takes. */
export type FieldLabels = Pick<TunedOptions, 'label' | 'hint'>;

export interface NumberField extends Omit<TunedNumberOptions, 'save' | 'players' | 'graph'> {
  readonly default: number;
  /** Draws it round the entity, as a ring with a handle. It is in the scene's units. */
  readonly radius?: boolean;
}

export interface TextField extends Omit<TunedTextOptions, 'save' | 'players' | 'gradient'> {
  readonly default: string;
}

export interface SwitchField extends FieldLabels {
  readonly default: boolean;
}

export interface VectorField extends Omit<TunedRangeOptions, 'save' | 'players'> {
  readonly default: readonly [number, number] | Vec3;
}

/** A point with a handle. It is stored, and its default given, relative to the entity. The game gets it in the scene's space. */
export interface PointField extends FieldLabels {
  readonly point: true;
  readonly default?: Vec3;
}

/** An entity's id: one of this type, of one of these, or with `true` of any. */
export interface EntityField extends FieldLabels {
  readonly entity: true | string | readonly string[];
  readonly default?: string;
}

/** The id of a curve, a room, a gradient or a prefab: `{ curve: true }`. */
export type ReferenceField<Sort extends 'curve' | 'room' | 'gradient' | 'prefab'> = FieldLabels & {
  readonly [Key in Sort]: true;
} & { readonly default?: string };

/** The id of one of the level's assets of this type. A model is a prefab, so that takes `prefab: true`. */
export interface AssetField extends FieldLabels {
  readonly asset: 'image' | 'font' | 'sound';
  readonly default?: string;
}

/** A list of any other sort of field. The `default` inside `list` is what a new item starts as. */
export interface ListField<Item = SingleField, Value = unknown> extends FieldLabels {
  readonly list: Item;
  readonly default?: readonly Value[];
  /** The most items: 256 unless given. */
  readonly most?: number;
}

export type SingleField =
  | NumberField
  | TextField
  | SwitchField
  | VectorField
  | PointField
  | EntityField
  | AssetField
  | ReferenceField<'curve'>
  | ReferenceField<'room'>
  | ReferenceField<'gradient'>
  | ReferenceField<'prefab'>;

export type FieldDeclaration = SingleField | ListField;

/** The sort of declaration, other than a list, that one is meant to be. */
export type SortOfField<Given> = Given extends { point: unknown }
  ? PointField
  : Given extends { entity: unknown }
    ? EntityField
    : Given extends { asset: unknown }
      ? AssetField
      : [keyof Given & ('curve' | 'room' | 'gradient' | 'prefab')] extends [never]
        ? Given extends { default: number }
          ? NumberField
          : Given extends { default: string }
            ? TextField
            : Given extends { default: readonly unknown[] }
              ? VectorField
              : SwitchField
        : ReferenceField<keyof Given & ('curve' | 'room' | 'gradient' | 'prefab')>;

/** A declaration with no option that its sort lacks. */
export type CheckedField<Given, Sort = SortOfField<Given>> = Sort & {
  readonly [Key in Exclude<keyof Given, keyof Sort>]: never;
};

export type CheckedFields<Fields> = {
  readonly [Name in keyof Fields]: Fields[Name] extends { list: infer Item }
    ? CheckedField<Fields[Name], ListField<CheckedField<Item>, FieldValue<Item>>>
    : CheckedField<Fields[Name]>;
};

/** What the game gets for a field. A reference that names nothing is undefined, and is left out of a list. */
export type FieldValue<Given, Point = Vec3> = Given extends { list: infer Item }
  ? readonly NonNullable<FieldValue<Item, Point>>[]
  : Given extends { point: unknown }
    ? Point
    : Given extends { gradient: unknown; default: string }
      ? string
      : [keyof Given & ('entity' | 'asset' | 'curve' | 'room' | 'gradient' | 'prefab')] extends [never]
        ? Given extends { options: infer Options }
          ? Options extends readonly (infer Choice)[]
            ? Choice
            : Options[keyof Options]
          : Given extends { default: infer Value }
            ? PlainValue<Value>
            : unknown
        : string | undefined;

/** The type of a default, without its literals. */
export type PlainValue<Value> = Value extends number
  ? number
  : Value extends string
    ? string
    : Value extends boolean
      ? boolean
      : { readonly [Axis in keyof Value]: number };

/** What `entity.fields` holds, for these declarations. */
export type FieldValues<Fields, Point = Vec3> = { readonly [Name in keyof Fields]: FieldValue<Fields[Name], Point> };
