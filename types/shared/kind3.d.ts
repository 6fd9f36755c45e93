import * as v from 'valibot';
import { Vec3 } from './schema.js';
import { Frozen, Kind, KindOptions } from './kind2.js';
import { Parent } from './pose-fields.js';

declare const propSchema: () => v.ObjectSchema<{
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    readonly prefab: v.GenericSchema<string>;
}, undefined>;
/** Single placed prefabs. */
declare const propKind: Kind<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    prefab: string;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    prefab: string;
}> & Pick<KindOptions<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    prefab: string;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    prefab: string;
}>, "schema">;
type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;

export { propKind };
export type { Prop };
