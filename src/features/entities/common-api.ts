import type { Vec3 } from 'midplay';
import type { CheckedFields } from './fields/declarations';

/** The fields of an entity whose type isn't known. */
export type AnyValues = Readonly<Record<string, unknown>>;

/** What an entity has in 3D and in 2D alike. */
export interface CommonEntity<Values = AnyValues, Type = string> {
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
export interface Behaviour {
  /** Its record has changed, or a parent has moved. `name`, `fields` and `object` are already up to date. */
  update?(): void;
  dispose?(): void;
}

/** What a type says in 3D and in 2D alike. */
export interface CommonEntityType<Fields = unknown> {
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
  readonly count?: { readonly min?: number; readonly max?: number };
  readonly fields?: Fields & NoInfer<CheckedFields<Fields>>;
  /** What wires may start from. A volume also has `entered` and `left`. */
  readonly events?: readonly string[];
  /** Runs once for the whole type in every `midplay.update`. `seconds` is 0 while the game is paused. */
  tick?(seconds: number): void;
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

/** What the entities in play do in 3D and in 2D alike. */
export interface CommonCast<Point> {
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
