import { AnyValues, CommonCast, CommonEntity, FieldValues, OtherFields, CommonEntityType, Behaviour } from './shared/common-api.js';
export { AssetField, CheckedField, CheckedFields, EntityField, FieldLabels, FieldValue, ListField, NumberField, PlainValue, PointField, ReferenceField, SingleField, SortOfField, SwitchField, TextField, VectorField } from './shared/common-api.js';
export { EntityRecord, Wire, entityKind } from './shared/kind4.js';
import { PointData, Container } from 'pixi.js';
import { SpritesOptions } from './world-pixi.js';
import { Feature } from './index.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/field-options.js';
import './shared/pose-fields.js';
import './shared/midplay-events.js';

/** One entity on a PixiJS stage. Its point fields are `{ x, y }`, and those and its radii are in the stage's pixels. */
interface Entity<Values = AnyValues, Type = string> extends CommonEntity<Values, Type> {
    /** Its own, which holds its prefab and is destroyed when it goes. The game may move it, and its volume goes along. */
    readonly object: Container;
}
/** A sort of entity in 2D. A box is a rectangle here, and a sphere or a cylinder an ellipse. */
interface EntityType<Fields = unknown> extends CommonEntityType<Fields> {
    /** What wires may make it do. `source` is the entity that the wire comes from, unless that is the HUD. */
    readonly actions?: Readonly<Record<string, (entity: Entity<NoInfer<FieldValues<Fields, PointData>>>, source?: Entity) => void>>;
    /** Every entity is in `cast` by then, though some have yet to spawn. What it emits is fired once all have. */
    spawn?(entity: Entity<NoInfer<FieldValues<Fields, PointData>>>, cast: Cast): Behaviour | void;
}
interface EntitiesOptions<Types = AnyValues> extends SpritesOptions {
    /** By name, which records store. */
    readonly types: {
        readonly [Name in keyof Types]: EntityType<Types[Name]>;
    };
}
/** A 2D entity of any of some types. Testing its `type` tells what its `fields` are. */
type EntityOf<Types> = {
    [Name in keyof Types & string]: Entity<FieldValues<Types[Name], PointData> & OtherFields<Types, Name>, Name>;
}[keyof Types & string];
/** The entities on the stage, as of the last `midplay.update`. Lists are in the order of their ids, and are the caller's. */
interface Cast<Types = AnyValues> extends CommonCast<PointData> {
    get(id: string): EntityOf<Types> | undefined;
    all<Name extends keyof Types & string>(type: Name): string extends Name ? Entity[] : Entity<FieldValues<Types[Name], PointData>, Name>[];
    all(type?: keyof Types & string): EntityOf<Types>[];
    /** Those whose volume holds a point of the stage, whatever their height, and wherever the game has moved them. */
    at(point: PointData): EntityOf<Types>[];
}

/** Spawns the level's entities on a PixiJS stage, as seen from above, and carries events along their wires. */
declare function entities<const Types = AnyValues>(options: EntitiesOptions<Types>): Feature<Cast<Types>>;
/** Gives back a type that is declared apart from `entities`, so that its fields are typed there too. */
declare const entityType: <const Fields = unknown>(type: EntityType<Fields>) => EntityType<Fields>;

export { AnyValues, Behaviour, CommonCast, CommonEntity, CommonEntityType, FieldValues, OtherFields, entities, entityType };
export type { Cast, EntitiesOptions, Entity, EntityOf, EntityType };
