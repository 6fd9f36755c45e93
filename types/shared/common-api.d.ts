import { Vec3 } from './schema.js';
import { TunedOptions, TunedNumberOptions, TunedTextOptions, TunedRangeOptions } from './field-options.js';

/** What any field takes. */
type FieldLabels = Pick<TunedOptions, 'label' | 'hint'>;
interface NumberField extends Omit<TunedNumberOptions, 'save' | 'players' | 'graph'> {
    readonly default: number;
    /** Draws it round the entity, as a ring with a handle. It is in the scene's units. */
    readonly radius?: boolean;
}
interface TextField extends Omit<TunedTextOptions, 'save' | 'players' | 'gradient'> {
    readonly default: string;
}
interface SwitchField extends FieldLabels {
    readonly default: boolean;
}
interface VectorField extends Omit<TunedRangeOptions, 'save' | 'players'> {
    readonly default: readonly [number, number] | Vec3;
}
/** A point with a handle. It is stored, and its default given, relative to the entity. The game gets it in the scene's space. */
interface PointField extends FieldLabels {
    readonly point: true;
    readonly default?: Vec3;
}
/** An entity's id: one of this type, of one of these, or with `true` of any. */
interface EntityField extends FieldLabels {
    readonly entity: true | string | readonly string[];
    readonly default?: string;
}
/** The id of a curve, a room, a gradient or a prefab: `{ curve: true }`. */
type ReferenceField<Sort extends 'curve' | 'room' | 'gradient' | 'prefab'> = FieldLabels & {
    readonly [Key in Sort]: true;
} & {
    readonly default?: string;
};
/** The id of one of the level's assets of this type. A model is a prefab, so that takes `prefab: true`. */
interface AssetField extends FieldLabels {
    readonly asset: 'image' | 'font' | 'sound';
    readonly default?: string;
}
/** A list of any other sort of field. The `default` inside `list` is what a new item starts as. */
interface ListField<Item = SingleField, Value = unknown> extends FieldLabels {
    readonly list: Item;
    readonly default?: readonly Value[];
    /** The most items: 256 unless given. */
    readonly most?: number;
}
type SingleField = NumberField | TextField | SwitchField | VectorField | PointField | EntityField | AssetField | ReferenceField<'curve'> | ReferenceField<'room'> | ReferenceField<'gradient'> | ReferenceField<'prefab'>;
/** The sort of declaration, other than a list, that one is meant to be. */
type SortOfField<Given> = Given extends {
    point: unknown;
} ? PointField : Given extends {
    entity: unknown;
} ? EntityField : Given extends {
    asset: unknown;
} ? AssetField : [keyof Given & ('curve' | 'room' | 'gradient' | 'prefab')] extends [never] ? Given extends {
    default: number;
} ? NumberField : Given extends {
    default: string;
} ? TextField : Given extends {
    default: readonly unknown[];
} ? VectorField : SwitchField : ReferenceField<keyof Given & ('curve' | 'room' | 'gradient' | 'prefab')>;
/** A declaration with no option that its sort lacks. */
type CheckedField<Given, Sort = SortOfField<Given>> = Sort & {
    readonly [Key in Exclude<keyof Given, keyof Sort>]: never;
};
type CheckedFields<Fields> = {
    readonly [Name in keyof Fields]: Fields[Name] extends {
        list: infer Item;
    } ? CheckedField<Fields[Name], ListField<CheckedField<Item>, FieldValue<Item>>> : CheckedField<Fields[Name]>;
};
/** What the game gets for a field. A reference that names nothing is undefined, and is left out of a list. */
type FieldValue<Given, Point = Vec3> = Given extends {
    list: infer Item;
} ? readonly NonNullable<FieldValue<Item, Point>>[] : Given extends {
    point: unknown;
} ? Point : Given extends {
    gradient: unknown;
    default: string;
} ? string : [keyof Given & ('entity' | 'asset' | 'curve' | 'room' | 'gradient' | 'prefab')] extends [never] ? Given extends {
    options: infer Options;
} ? Options extends readonly (infer Choice)[] ? Choice : Options[keyof Options] : Given extends {
    default: infer Value;
} ? PlainValue<Value> : unknown : string | undefined;
/** The type of a default, without its literals. */
type PlainValue<Value> = Value extends number ? number : Value extends string ? string : Value extends boolean ? boolean : {
    readonly [Axis in keyof Value]: number;
};
/** What `entity.fields` holds, for these declarations. */
type FieldValues<Fields, Point = Vec3> = {
    readonly [Name in keyof Fields]: FieldValue<Fields[Name], Point>;
};

/** The fields of an entity whose type isn't known. */
type AnyValues = Readonly<Record<string, unknown>>;
/** What an entity has in 3D and in 2D alike. */
interface CommonEntity<Values = AnyValues, Type = string> {
    readonly id: string;
    readonly type: Type;
    /** Empty unless it was given one. */
    readonly name: string;
    /** As they are now, with defaults filled in. It is the same object until one changes. */
    readonly fields: Values;
    /** While false it is hidden, and has no collider or volume. Its wires still work. */
    isEnabled: boolean;
    /** Tells its listeners, and then fires its wires. Those with no delay have acted by the time that this returns. */
    emit(event: string, detail?: unknown): void;
    /** Hears its own events. For `entered` and `left`, `detail` is the physics engine's. Returns what stops listening. */
    on(event: string, listener: (detail: unknown) => void): () => void;
}
/** What `spawn` may return. */
interface Behaviour {
    /** Its record has changed, or a parent has moved. `name`, `fields` and `object` are already up to date. */
    update?(): void;
    dispose?(): void;
}
/** What a type says in 3D and in 2D alike. */
interface CommonEntityType<Fields = unknown> {
    /** Shown in place of its name. */
    readonly label?: string;
    /** Its tooltip. */
    readonly hint?: string;
    /** The id of the prefab that it shows. Each entity has a copy, which shares the geometry, materials and textures. */
    readonly prefab?: string;
    /** What only the editor draws: an SVG path on a 16 × 16 grid, or a character or two. */
    readonly icon?: string;
    /** A `#rrggbb` colour for its icon, volume and wires. */
    readonly color?: string;
    /** A unit cube about its position, or the sphere or upright cylinder that fits that, scaled by the record. */
    readonly volume?: 'box' | 'sphere' | 'cylinder';
    /** The scale that the editor gives a new one. */
    readonly size?: Vec3;
    /** How many a level must and may have. */
    readonly count?: {
        readonly min?: number;
        readonly max?: number;
    };
    readonly fields?: Fields & NoInfer<CheckedFields<Fields>>;
    /** What wires may start from. A volume also has `entered` and `left`. */
    readonly events?: readonly string[];
    /** Runs once for the whole type in every `midplay.update`. `seconds` is 0 while the game is paused. */
    tick?(seconds: number): void;
}
/** The fields of the other types, so that one can be read before `type` is tested. */
type OtherFields<Types, Name extends keyof Types> = string extends Name ? AnyValues : {
    readonly [Field in Exclude<{
        [Other in keyof Types]: keyof Types[Other];
    }[keyof Types], keyof Types[Name]>]?: undefined;
};
/** What the entities in play do in 3D and in 2D alike. */
interface CommonCast<Point> {
    /**
     * For a game whose physics doesn't: emits `entered` and `left`, with `visitor` as their detail, for the volumes that a
     * point has come into and out of since the last call for that visitor. Without a point, it leaves them all. It does
     * nothing while the editor has paused the game.
     */
    visit(visitor: object, point?: Point): void;
    /** Disposes every entity and spawns it afresh from its record. Wires forget what has fired and what is waiting. */
    respawn(): void;
    /** Hears the ids of those that have spawned, been updated or gone. Returns what stops listening. */
    on(event: 'change', listener: (ids: readonly string[]) => void): () => void;
}

export type { AnyValues, AssetField, Behaviour, CheckedField, CheckedFields, CommonCast, CommonEntity, CommonEntityType, EntityField, FieldLabels, FieldValue, FieldValues, ListField, NumberField, OtherFields, PlainValue, PointField, ReferenceField, SingleField, SortOfField, SwitchField, TextField, VectorField };
