import { defineKind, type Frozen } from 'midplay';
import { valueAt } from 'midplay/json';
import { keyed, label, poseFields, prefabId } from 'midplay/schema';
import * as v from 'valibot';
import { roomMarkupSchema } from './room-markup';

export const colliderChoices = ['box', 'hull', 'mesh', 'none'] as const;

/** The kinds that a prefab can hold, by their names. */
export const partKinds = ['props', 'groups', 'entities'] as const;

/** How many uses of prefabs, at any depth, are followed in looking for a cycle. */
const mostNested = 2000;

function prefabSchema() {
  const part = {
    name: v.optional(label(), ''),
    ...poseFields(),
    /** Another part of the same prefab, and so no reference to a record of the level. */
    parent: v.optional(v.object({ kind: v.picklist(partKinds), id: v.string() })),
  };
  return v.object({
    name: v.optional(label(), ''),
    collider: v.optional(v.picklist(colliderChoices)),
    room: v.optional(roomMarkupSchema()),
    props: v.optional(keyed(v.object({ prefab: prefabId(), ...part })), {}),
    groups: v.optional(keyed(v.object(part)), {}),
    /** Their other fields are checked by the feature that spawns them. */
    entities: v.optional(keyed(v.looseObject(part)), {}),
  });
}

export type StoredPrefab = Frozen<v.InferOutput<ReturnType<typeof prefabSchema>>>;

const nestedIds = new WeakMap<StoredPrefab, readonly string[]>();

/** The prefabs that one holds props of, each once. */
export function nestedIn(prefab: StoredPrefab): readonly string[] {
  const ids = nestedIds.get(prefab) ?? [...new Set(Object.values(prefab.props).map((prop) => prop.prefab))];
  nestedIds.set(prefab, ids);
  return ids;
}

/** Prefabs that were made in the editor. A record with the id of one of the game's own gives that one its `collider` and `room`. */
export const prefabKind = /* @__PURE__ */ defineKind({
  name: 'prefabs',
  gameWide: true,
  resource: 'kept',
  givesWay: true,
  schema: /* @__PURE__ */ prefabSchema(),
  makes: (stored) => partKinds.some((kind) => valueAt(stored, [kind]) !== undefined),
  check(record, id, get) {
    const reached = new Set([record]);
    let uses = 0;
    for (const outer of reached) {
      for (const innerId of nestedIn(outer)) {
        if (innerId === id) return 'it would hold itself; take out the prop that leads back to it.';
        if (++uses > mostNested) return `it is made of more than ${mostNested} prefabs; unpack some of them.`;
        const inner = get(innerId);
        if (inner) reached.add(inner);
      }
    }
    return undefined;
  },
});
