import { Vec3, Kind } from './schema.js';
import { FeatureContext } from './feature.js';
import { Parent } from './pose-fields.js';
import { Matrix } from 'pixi.js';

/** A record whose schema has `poseFields`. */
interface FlatPosed {
    readonly position?: Vec3;
    readonly rotation?: Vec3;
    readonly scale?: Vec3;
    readonly shear?: Vec3;
    readonly parent?: Parent;
}
/** A pose seen from above, in units: a record's x and z are the plane's x and y. */
interface Stand {
    readonly matrix: Matrix;
    /** The record's y. What is higher is drawn on top. */
    readonly height: number;
    /** Whether it leans, which squashes it when seen from above. */
    readonly isTilted: boolean;
}
/** Where the records of a kind stand, with their parents' poses. It reads the records as they are now. */
interface FlatPoses<Value = FlatPosed> {
    readonly kind: Kind<Value>;
    /** Of a record of this kind, or of another that has poses. Undefined for one that isn't there. */
    standOf(id: string, kind?: Kind): Stand | undefined;
    /** What its own pose is relative to. */
    parentStandOf(id: string): Stand;
    /** From its parent upwards. */
    ancestorsOf(id: string, kind?: Kind): readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
}
/** Lets a kind's records stand relative to parents. `show` is as for `context.watch`, with those whose parents moved too. */
declare function useFlatPoses<Value extends FlatPosed>(context: FeatureContext, kind: Kind<Value>, show: NoInfer<(ids: ReadonlySet<string>, poses: FlatPoses<Value>) => void>): FlatPoses<Value>;

export { useFlatPoses };
export type { FlatPosed, FlatPoses, Stand };
