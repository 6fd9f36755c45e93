import { Frozen, Kind, KindOptions } from './kind.js';
import { Vec3 } from './schema.js';
import * as v from 'valibot';

declare const propSchema: () => v.ObjectSchema<{
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    readonly prefab: v.GenericSchema<string>;
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [0, 0, 0]>;
    /** Degrees, in three.js's XYZ order. */
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [0, 0, 0]>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [1, 1, 1]>;
    /** x per y, x per z and y per z. It keeps a baked upright piece on its slope. */
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [0, 0, 0]>;
}, undefined>;
/** Single placed prefabs. */
declare const propKind: Kind<{
    name: string;
    prefab: string;
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
}> & Pick<KindOptions<{
    name: string;
    prefab: string;
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
}, {
    name?: string | undefined;
    prefab: string;
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
}>, "schema">;
type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;

export { propKind };
export type { Prop };
