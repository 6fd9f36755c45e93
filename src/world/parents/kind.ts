import { defineKind, type RecordOf } from 'midplay';
import { label, poseFields, prefabId } from 'midplay/schema';
import * as v from 'valibot';

/** How many parents there may be above a record. */
export const maxDepth = 64;

const groupSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    ...poseFields(),
    /** It holds a prefab's parts while they are edited. If it `wasPlaced`, it stands for a prop, and becomes one again. */
    edits: v.optional(v.object({ prefab: prefabId(), wasPlaced: v.optional(v.boolean(), false) })),
  });

/** Parents that show nothing themselves. */
export const groupKind = /* @__PURE__ */ defineKind({
  name: 'groups',
  givesWay: true,
  schema: /* @__PURE__ */ groupSchema(),
});

export type Group = RecordOf<typeof groupKind>;
