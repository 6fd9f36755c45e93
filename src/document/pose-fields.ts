import * as v from 'valibot';
import { label, vec3Between } from './bounded';
import { referenceMarks } from './references';
import { reference, type Vec3 } from './schema';

/** The names of the kinds whose records can be parents. */
export const parentKinds = ['rooms', 'groups', 'props', 'entities', 'planets'] as const;

/** The record that another stands relative to, and is copied and deleted with. */
export interface Parent {
  readonly kind: (typeof parentKinds)[number];
  readonly id: string;
}

/** The schemas of the fields that stand a record somewhere, by their names. */
export interface PoseFields {
  readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
  /** Degrees, in three.js's XYZ order. */
  readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
  readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
  /** x per y, x per z and y per z. It keeps a baked upright piece on its slope, and a child still in a stretched parent. */
  readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
  readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
}

/** Spread it into the schema of a kind whose records stand in the world, perhaps relative to a parent. */
export function poseFields(): PoseFields {
  const parents = parentKinds.map((kind) => v.object({ kind: v.literal(kind), id: reference(kind, { owner: true }) }));
  return {
    position: v.optional(vec3Between(), [0, 0, 0]),
    rotation: v.optional(vec3Between(-1e6, 1e6), [0, 0, 0]),
    scale: v.optional(vec3Between(1e-6, 1e6), [1, 1, 1]),
    shear: v.optional(vec3Between(-1e3, 1e3), [0, 0, 0]),
    parent: v.optional(v.variant('kind', parents)),
  };
}

/** The id of one of the game's prefabs, or of a model or a prefab that was made in the editor, which then follows a copy. */
export const prefabId = (): v.GenericSchema<string> => naming(label(), 'prefabs', 'assets');

/** Marks text as the name of something that the game lends, or else the id of an asset, which then follows a copy. */
export const assetId = (text = label()): v.GenericSchema<string> => naming(text, 'assets');

function naming(text: v.GenericSchema<string>, ...kinds: string[]): v.GenericSchema<string> {
  referenceMarks.set(
    text,
    kinds.map((kind) => ({ kind, isOwner: false })),
  );
  return text;
}
