import { defineKind, type Frozen } from 'midplay';
import { label, poseFields, prefabId } from 'midplay/schema';
import * as v from 'valibot';

const propSchema = () => v.object({ name: v.optional(label(), ''), prefab: prefabId(), ...poseFields() });

/** Single placed prefabs. */
export const propKind = /* @__PURE__ */ defineKind({ name: 'props', schema: /* @__PURE__ */ propSchema() });

export type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;
