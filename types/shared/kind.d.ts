import { Problem, Kind, Vec3, KindOptions } from './schema.js';
import { FeatureContext } from './feature.js';
import { Parent } from './pose-fields.js';

/** The faults of a feature's records, as problems. Past a hundred, one more problem counts the rest. */
declare class FaultList {
    #private;
    private readonly report;
    constructor(report: FeatureContext['report']);
    set(key: string, problem?: Problem): void;
    flush(): void;
}

/** Parents that show nothing themselves. */
declare const groupKind: Kind<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    edits?: {
        prefab: string;
        wasPlaced: boolean;
    } | undefined;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    edits?: {
        prefab: string;
        wasPlaced?: boolean | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    edits?: {
        prefab: string;
        wasPlaced: boolean;
    } | undefined;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    edits?: {
        prefab: string;
        wasPlaced?: boolean | undefined;
    } | undefined;
}>, "schema">;

export { FaultList, groupKind };
