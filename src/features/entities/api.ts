import type { Vec3 } from 'midplay';
import type { Prefab } from 'midplay/world';
import type { Light, Object3D, Vector3Like } from 'three';
import type { CheckedFields, FieldValues } from './fields/declarations';

/** The fields of an entity whose type isn't known. */
export type AnyValues = Readonly<Record<string, unknown>>;

/** One entity in play. It lasts until it is deleted, changes type or is respawned. Nothing done to it is saved. */
export interface Entity<Values = AnyValues, Type = string> {
  readonly id: string;
  readonly type: Type;
  /** Empty unless it was given one. */
  readonly name: string;
  /** As they are now, with defaults filled in. It is the same object until one changes. */
  readonly fields: Values;
  /** Its own, in the scene's space. The game may move it, and its volume, collider, light and sound go along. */
  readonly object: Object3D;
  /** While false it is hidden, and has no collider or volume. Its wires still work. */
  isEnabled: boolean;
  /** Whether physics is given its prefab's collider. */
  isSolid: boolean;
  /** Tells its listeners, and then fires its wires. Those with no delay have acted by the time that this returns. */
  emit(event: string, detail?: unknown): void;
  /** Hears its own events. For `entered` and `left`, `detail` is the physics engine's. Returns what stops listening. */
  on(event: string, listener: (detail: unknown) => void): () => void;
}

/** What `spawn` may return. */
export interface Behaviour {
  /** Its record has changed, or a parent has moved. `name`, `fields` and `object` are already up to date. */
  update?(): void;
  dispose?(): void;
}

/** A sort of entity. `Fields` is the type of its declarations. */
export interface EntityType<Fields = unknown> {
  /** Shown in place of its name. */
  readonly label?: string;
  /** Its tooltip. */
  readonly hint?: string;
  /** The id of the prefab that it shows. Each entity has a copy, which shares the geometry and materials. */
  readonly prefab?: string;
  /** What only the editor draws: an SVG path on a 16 × 16 grid, or a character or two. */
  readonly icon?: string;
  /** A `#rrggbb` colour for its icon, volume and wires. */
  readonly color?: string;
  /** A unit cube about its position, or the sphere or upright cylinder that fits that, scaled by the record. */
  readonly volume?: 'box' | 'sphere' | 'cylinder';
  /** The scale that the editor gives a new one. */
  readonly size?: Vec3;
  /** Whether its prefab has a collider. By default it has, unless the type has a volume. */
  readonly solid?: boolean;
  /** How many a level must and may have. */
  readonly count?: { readonly min?: number; readonly max?: number };
  readonly fields?: Fields & NoInfer<CheckedFields<Fields>>;
  /** What wires may start from. A volume also has `entered` and `left`. */
  readonly events?: readonly string[];
  /** What wires may make it do. `source` is the entity that the wire comes from, unless that is the HUD. */
  readonly actions?: Readonly<Record<string, (entity: Entity<NoInfer<FieldValues<Fields>>>, source?: Entity) => void>>;
  /** Makes a light to put in each one's `object`. Like a prefab's lights, it shines through the world's pool. */
  light?(): Light;
  /** Every entity is in `cast` by then, though some have yet to spawn. What it emits is fired once all have. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives void, not undefined
  spawn?(entity: Entity<NoInfer<FieldValues<Fields>>>, cast: Cast): Behaviour | void;
  /** Runs once for the whole type in every `midplay.update`. `seconds` is 0 while the game is paused. */
  tick?(seconds: number): void;
}

export interface EntitiesOptions<Types = AnyValues> {
  /** Where they go. Records are in this object's space. By default, the one that the game gave `world`. */
  readonly scene?: Object3D;
  /** By id. They come before those that the game gave `world`, and are never changed or disposed. */
  readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
  /** By name, which records store. */
  readonly types: { readonly [Name in keyof Types]: EntityType<Types[Name]> };
}

/** The fields of the other types, so that one can be read before `type` is tested. */
export type OtherFields<Types, Name extends keyof Types> = string extends Name
  ? AnyValues
  : {
      readonly [Field in Exclude<
        { [Other in keyof Types]: keyof Types[Other] }[keyof Types],
        keyof Types[Name]
      >]?: undefined;
    };

/** An entity of any of some types. Testing its `type` tells what its `fields` are. */
export type EntityOf<Types> = {
  [Name in keyof Types & string]: Entity<FieldValues<Types[Name]> & OtherFields<Types, Name>, Name>;
}[keyof Types & string];

/** The entities in play, as of the last `midplay.update`. Lists are in the order of their ids, and are the caller's. */
export interface Cast<Types = AnyValues> {
  get(id: string): EntityOf<Types> | undefined;
  all<Name extends keyof Types & string>(
    type: Name,
  ): string extends Name ? Entity[] : Entity<FieldValues<Types[Name]>, Name>[];
  all(type?: keyof Types & string): EntityOf<Types>[];
  /** Those whose volume holds a point of the scene's space, wherever the game has moved them. */
  at(point: Vector3Like): EntityOf<Types>[];
  /**
   * For a game whose physics doesn't: emits `entered` and `left`, with `visitor` as their detail, for the volumes that a
   * point has come into and out of since the last call for that visitor. Without a point, it leaves them all. It does
   * nothing while the editor has paused the game.
   */
  visit(visitor: object, point?: Vector3Like): void;
  /** Disposes every entity and spawns it afresh from its record. Wires forget what has fired and what is waiting. */
  respawn(): void;
  /** Hears the ids of those that have spawned, been updated or gone. Returns what stops listening. */
  on(event: 'change', listener: (ids: readonly string[]) => void): () => void;
}
