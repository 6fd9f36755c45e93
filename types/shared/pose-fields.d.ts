import * as v from 'valibot';
import { Vec3 } from './schema.js';

/** The names of the kinds whose records can be parents. */
declare const parentKinds: readonly ["rooms", "groups", "props", "entities", "planets"];
/** The record that another stands relative to, and is copied and deleted with. */
interface Parent {
    readonly kind: (typeof parentKinds)[number];
    readonly id: string;
}
/** The schemas of the fields that stand a record somewhere, by their names. */
interface PoseFields {
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    /** Degrees, in three.js's XYZ order. */
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    /** x per y, x per z and y per z. It keeps a baked upright piece on its slope, and a child still in a stretched parent. */
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
}
/** Spread it into the schema of a kind whose records stand in the world, perhaps relative to a parent. */
declare function poseFields(): PoseFields;
/** The id of one of the game's prefabs, or of a model or a prefab that was made in the editor, which then follows a copy. */
declare const prefabId: () => v.GenericSchema<string>;
/** Marks text as the name of something that the game lends, or else the id of an asset, which then follows a copy. */
declare const assetId: (text?: v.GenericSchema<string>) => v.GenericSchema<string>;

export { assetId, parentKinds, poseFields, prefabId };
export type { Parent, PoseFields };
