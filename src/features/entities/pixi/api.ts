import type { SpritesOptions } from 'midplay/world/pixi';
import type { Container, PointData } from 'pixi.js';
import type { AnyValues, Behaviour, CommonCast, CommonEntity, CommonEntityType, OtherFields } from '../common-api';
import type { FieldValues } from '../fields/declarations';

/** One entity on a PixiJS stage. Its point fields are `{ x, y }`, and those and its radii are in the stage's pixels. */
export interface Entity<Values = AnyValues, Type = string> extends CommonEntity<Values, Type> {
  /** Its own, which holds its prefab and is destroyed when it goes. The game may move it, and its volume goes along. */
  readonly object: Container;
}

/** A sort of entity in 2D. A box is a rectangle here, and a sphere or a cylinder an ellipse. */
export interface EntityType<Fields = unknown> extends CommonEntityType<Fields> {
  /** What wires may make it do. `source` is the entity that the wire comes from, unless that is the HUD. */
  readonly actions?: Readonly<
    Record<string, (entity: Entity<NoInfer<FieldValues<Fields, PointData>>>, source?: Entity) => void>
  >;
  /** Every entity is in `cast` by then, though some have yet to spawn. What it emits is fired once all have. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives void, not undefined
  spawn?(entity: Entity<NoInfer<FieldValues<Fields, PointData>>>, cast: Cast): Behaviour | void;
}

export interface EntitiesOptions<Types = AnyValues> extends SpritesOptions {
  /** By name, which records store. */
  readonly types: { readonly [Name in keyof Types]: EntityType<Types[Name]> };
}

/** A 2D entity of any of some types. Testing its `type` tells what its `fields` are. */
export type EntityOf<Types> = {
  [Name in keyof Types & string]: Entity<FieldValues<Types[Name], PointData> & OtherFields<Types, Name>, Name>;
}[keyof Types & string];

/** The entities on the stage, as of the last `midplay.update`. Lists are in the order of their ids, and are the caller's. */
export interface Cast<Types = AnyValues> extends CommonCast<PointData> {
  get(id: string): EntityOf<Types> | undefined;
  all<Name extends keyof Types & string>(
    type: Name,
  ): string extends Name ? Entity[] : Entity<FieldValues<Types[Name], PointData>, Name>[];
  all(type?: keyof Types & string): EntityOf<Types>[];
  /** Those whose volume holds a point of the stage, whatever their height, and wherever the game has moved them. */
  at(point: PointData): EntityOf<Types>[];
}
