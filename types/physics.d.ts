import { Feature, FeatureLink } from './index.js';
import { Collider, VolumeEvent, NearOptions } from './shared/types5.js';
export { BoxShape, ColliderShape, TriangleShape } from './shared/types5.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';
import 'three';

interface CollidersOptions {
    /**
     * Called for each collider that appears: at once, and then inside `midplay.update`. It returns what to call when that
     * one goes or changes. What either throws is listed among the problems.
     */
    add(collider: Collider): (() => void) | void;
    readonly near?: NearOptions;
}
/** What a game can ask of the colliders that it has been given. */
interface Colliders {
    /** Those that have been added and not removed. */
    list(): Collider[];
    /** Fires `entered` or `left` on the entity whose sensor this is, for an engine that has found something in it. */
    touch(sensor: Collider, event: VolumeEvent, other?: unknown): void;
}
/** Gives any physics engine the colliders of all that is placed, and entities' volumes as sensors. */
declare const colliders: ((options: CollidersOptions) => Feature<Colliders>) & FeatureLink<Colliders>;

export { Collider, NearOptions, VolumeEvent, colliders };
export type { Colliders, CollidersOptions };
