import { PlacementsOptions, Placements, InstanceFilter, WorldInstance, PickOptions, WorldHit, PlacedBy } from './shared/props.js';
export { HeightBelow, Packed, PlaceOptions, Placed, PlacementsEvents, Planned, Prefabs, Props, useProps } from './shared/props.js';
import { FeatureContext, Feature, FeatureLink } from './index.js';
import { Prefab } from './shared/model.js';
export { Model, measureModel } from './shared/model.js';
import { Object3D, Matrix4, Ray } from 'three';
import { Prop } from './shared/kind2.js';
export { propKind } from './shared/kind2.js';
import './shared/json.js';
import './shared/kind.js';
import 'valibot';
import './shared/schema.js';
import './shared/midplay-events.js';
import './shared/copy.js';

/** A node's transform in its prefab. The prefab's own turn and scale count; where it happens to stand doesn't. */
declare const matrixInPrefab: (node: Object3D, prefab: Object3D) => Matrix4;

/**
 * Lets a feature put prefabs in the world, which then draws, culls, lights and picks them, within the budget. Throws
 * without a `scene`, unless the game already uses `world`.
 */
declare function usePlacements(context: FeatureContext, options?: PlacementsOptions): Placements;

/** The fields that stand a prop somewhere. Those that have their default are left out. */
type PropPose = Pick<Prop, 'position'> & Partial<Pick<Prop, 'rotation' | 'scale' | 'shear'>>;
/** The pose of a prop that stands at a matrix. */
declare function propPose(matrix: Matrix4): PropPose;

interface WorldOptions {
    /** Where the props go. Records are in this object's space. */
    readonly scene: Object3D;
    /** By id, for every feature that places things. They stay the game's, and are never changed or disposed. */
    readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
    /** How many of the prefabs' lights shine at once, of each type: 8. Each lengthens every lit shader. */
    readonly lights?: number;
}
/** What a game can ask of all that is placed, by whichever feature. The answers are as of the last update. */
interface World {
    /** Everything, or what a kind, a record or one part of that placed. */
    instances(of?: InstanceFilter): WorldInstance[];
    /** The nearest thing that is drawn on a world ray. */
    pick(ray: Ray, options?: PickOptions): WorldHit | undefined;
    /** Runs inside `midplay.update`, with the sources whose instances changed. Returns what stops it. */
    on(event: 'change', listener: (sources: readonly PlacedBy[]) => void): () => void;
    /** Adds or replaces a prefab. What uses it is placed again in the next update. */
    registerPrefab(id: string, prefab: Object3D | Prefab): void;
}
/** Draws the level's props, and holds the prefabs that every feature can place. */
declare const world: ((options: WorldOptions) => Feature<World>) & FeatureLink<World>;

export { InstanceFilter, PickOptions, PlacedBy, Placements, PlacementsOptions, Prefab, Prop, WorldHit, WorldInstance, matrixInPrefab, propPose, usePlacements, world };
export type { PropPose, World, WorldOptions };
