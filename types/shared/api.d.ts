import { Vector3Like, Object3D, Light } from 'three';
import { Prefab } from './model.js';
import { AnyValues, CommonCast, CommonEntity, FieldValues, OtherFields, CommonEntityType, Behaviour } from './common-api.js';

/** One entity in play. It lasts until it is deleted, changes type or is respawned. Nothing done to it is saved. */
interface Entity<Values = AnyValues, Type = string> extends CommonEntity<Values, Type> {
    /** Its own, in the scene's space. The game may move it, and its volume, collider, light and sound go along. */
    readonly object: Object3D;
    /** Whether physics is given its prefab's collider. */
    isSolid: boolean;
}
/** A sort of entity. `Fields` is the type of its declarations. */
interface EntityType<Fields = unknown> extends CommonEntityType<Fields> {
    /** Whether its prefab has a collider. By default it has, unless the type has a volume. */
    readonly solid?: boolean;
    /** What wires may make it do. `source` is the entity that the wire comes from, unless that is the HUD. */
    readonly actions?: Readonly<Record<string, (entity: Entity<NoInfer<FieldValues<Fields>>>, source?: Entity) => void>>;
    /** Makes a light to put in each one's `object`. Like a prefab's lights, it shines through the world's pool. */
    light?(): Light;
    /** Every entity is in `cast` by then, though some have yet to spawn. What it emits is fired once all have. */
    spawn?(entity: Entity<NoInfer<FieldValues<Fields>>>, cast: Cast): Behaviour | void;
}
interface EntitiesOptions<Types = AnyValues> {
    /** Where they go. Records are in this object's space. By default, the one that the game gave `world`. */
    readonly scene?: Object3D;
    /** By id. They come before those that the game gave `world`, and are never changed or disposed. */
    readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
    /** By name, which records store. */
    readonly types: {
        readonly [Name in keyof Types]: EntityType<Types[Name]>;
    };
}
/** An entity of any of some types. Testing its `type` tells what its `fields` are. */
type EntityOf<Types> = {
    [Name in keyof Types & string]: Entity<FieldValues<Types[Name]> & OtherFields<Types, Name>, Name>;
}[keyof Types & string];
/** The entities in play, as of the last `midplay.update`. Lists are in the order of their ids, and are the caller's. */
interface Cast<Types = AnyValues> extends CommonCast<Vector3Like> {
    get(id: string): EntityOf<Types> | undefined;
    all<Name extends keyof Types & string>(type: Name): string extends Name ? Entity[] : Entity<FieldValues<Types[Name]>, Name>[];
    all(type?: keyof Types & string): EntityOf<Types>[];
    /** Those whose volume holds a point of the scene's space, wherever the game has moved them. */
    at(point: Vector3Like): EntityOf<Types>[];
}

export type { Cast, EntitiesOptions, Entity, EntityOf, EntityType };
