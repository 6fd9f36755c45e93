import { defineKind, type RecordOf } from 'midplay';
import { label, poseFields, prefabId } from 'midplay/schema';
import * as v from 'valibot';

const groupSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    ...poseFields(),
    /** The prefab whose parts it holds while they are being edited. */
    edits: v.optional(prefabId()),
  });

/** Parents that show nothing themselves. */
export const groupKind = /* @__PURE__ */ defineKind({
  name: 'groups',
  givesWay: true,
  schema: /* @__PURE__ */ groupSchema(),
});

export type Group = RecordOf<typeof groupKind>;
