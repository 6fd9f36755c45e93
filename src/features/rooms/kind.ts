import { defineKind, type Frozen } from 'midplay';
import { between, label, prefabId, vec3Between } from 'midplay/schema';
import * as v from 'valibot';

const roomSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    prefab: prefabId(),
    position: v.optional(vec3Between(), [0, 0, 0]),
    /** three.js's `rotation.y`, in degrees. */
    yaw: v.optional(between(-1e6, 1e6), 0),
    /** Flips its own x, before it is turned. */
    mirrored: v.optional(v.boolean()),
    /** Distances are counted from it. With several, they are from the nearest. */
    start: v.optional(v.boolean()),
    /** It stays when the other rooms are generated again. */
    pinned: v.optional(v.boolean()),
  });

/** Placed room prefabs. Their joins are worked out from where they stand. */
export const roomKind = /* @__PURE__ */ defineKind({ name: 'rooms', schema: /* @__PURE__ */ roomSchema() });

export type Room = Frozen<v.InferOutput<ReturnType<typeof roomSchema>>>;
/** A room as it may be written, with any defaults left out. */
export type RoomInput = Frozen<v.InferInput<ReturnType<typeof roomSchema>>>;
