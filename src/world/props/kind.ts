import { defineKind, type Frozen } from 'midplay';
import { label, vec3Between } from 'midplay/schema';
import * as v from 'valibot';

const propSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    prefab: label(),
    position: v.optional(vec3Between(), [0, 0, 0]),
    /** Degrees, in three.js's XYZ order. */
    rotation: v.optional(vec3Between(-1e6, 1e6), [0, 0, 0]),
    scale: v.optional(vec3Between(1e-6, 1e6), [1, 1, 1]),
    /** x per y, x per z and y per z. It keeps a baked upright piece on its slope. */
    shear: v.optional(vec3Between(-1e3, 1e3), [0, 0, 0]),
  });

/** Single placed prefabs. */
export const propKind = /* @__PURE__ */ defineKind({ name: 'props', schema: /* @__PURE__ */ propSchema() });

export type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;
