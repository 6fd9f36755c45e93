import { FeatureContext } from './feature.js';
import { Kind, Frozen } from './schema.js';
import { Parent } from './pose-fields.js';
import { Matrix4, Object3D } from 'three';
import { Prop, Placements } from './kind5.js';

/** The fields that stand a prop somewhere. Those that have their default are left out. */
type PropPose = Pick<Prop, 'position'> & Partial<Pick<Prop, 'rotation' | 'scale' | 'shear'>>;
/** A prop's transform: scaled, then sheared, turned and moved. */
declare function propMatrix({ position, rotation, scale, shear }: Partial<PropPose>): Matrix4;
/** The pose of a prop that stands at a matrix. */
declare function propPose(matrix: Matrix4): PropPose;

/** A record whose schema has `poseFields`. */
type Posed = Required<PropPose> & {
    readonly parent?: Parent;
};
/** Where the records of a kind stand, with their parents' poses. It reads the records as they are now. */
interface Poses<Value = Posed> {
    readonly kind: Kind<Value>;
    /** The object whose space the matrices are in. */
    readonly root: Object3D;
    /** Undefined for a record that isn't there. */
    matrixOf(id: string): Matrix4 | undefined;
    /** What its own pose is relative to. */
    parentMatrixOf(id: string): Matrix4;
    /** From its parent upwards. */
    ancestorsOf(id: string): readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** Whether what moves now, of any kind, moves because a planet turns. */
    readonly isCarrying: boolean;
}
interface PosesOptions<Value = Posed> {
    /** Records with no parent are in this object's space. */
    readonly root: Object3D;
    /** As for `context.watch`, but also with those that have moved because something above them has. */
    show(ids: ReadonlySet<string>, poses: Poses<Value>): void;
    /** Moves those on a planet that has turned, at once. Without it, they are left behind, and that is reported. */
    carry?(ids: ReadonlySet<string>, poses: Poses<Value>): void;
    /** What carrying one takes from the budget's `riders`: 1 by default. */
    weightOf?(id: string): number;
}
/** Lets a kind's records stand relative to parents. Use it in place of `context.watch`. */
declare function usePoses<Value extends Partial<Posed>>(context: FeatureContext, kind: Kind<Value>, options: NoInfer<PosesOptions<Value>>): Poses<Value>;
/** What stands relative to the records of a kind, as of the last update. */
interface Children {
    /** Those whose parent it is. */
    in(id: string): {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** At any depth, each after its parent. */
    under(ids: readonly string[]): {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** A record, and then all that is under it. */
    withAllUnder(record: {
        readonly kind: Kind;
        readonly id: string;
    }): {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** Moves records whose parent's `matrixOf` has changed with no edit, as that of a planet does. */
    carry(records: readonly {
        readonly kind: Kind;
        readonly id: string;
    }[]): void;
    /** What that takes for one, as a number of plain props, or undefined if it can't be done. */
    weightOf(record: {
        readonly kind: Kind;
        readonly id: string;
    }): number | undefined;
}
/** Lets the records of a kind that has poses of its own sort be parents. `matrixOf` is in the space of `root`. */
declare function allowChildren<Value>(context: FeatureContext, kind: Kind<Value>, { root, matrixOf }: {
    readonly root: Object3D;
    matrixOf(record: Frozen<Value>, id: string): Matrix4;
}): Children;

/** The level's single props. */
interface Props {
    /** Those that draw them now: the game's `world`'s if it uses one, and otherwise the feature's own. */
    readonly placements: Placements;
    readonly poses: Poses;
    /** Hears the ids of those that have come, gone or moved. Returns what stops it. */
    on(event: 'change', listener: (ids: readonly string[]) => void): () => void;
}
/** Draws the level's props among a feature's placements, except while the game's `world` draws them. */
declare function useProps(context: FeatureContext, placements: Placements): Props;

export { allowChildren, propMatrix, propPose, usePoses, useProps };
export type { Children, Posed, Poses, PosesOptions, PropPose, Props };
