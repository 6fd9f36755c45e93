import { defineKind, type RecordOf } from 'midplay';
import { between, keyed, label, poseFields, reference } from 'midplay/schema';
import * as v from 'valibot';

export const mostWires = 256;
/** In seconds. */
export const longestDelay = 3600;

const wireSchema = () =>
  v.object({
    /** The event that sets it off: the entity's own, unless it is `fromHud` or `fromScene`. */
    on: label(),
    fromHud: v.optional(v.boolean(), false),
    /** A HUD scene, whose events are "shown" and "hidden". */
    fromScene: v.optional(reference('hudScenes')),
    /** The entity that does the action. With no `target`, `scene` or `event`, it is the one that holds the wire. */
    target: v.optional(reference('entities')),
    /** A HUD scene, whose actions are "show", "hide" and "push". */
    scene: v.optional(reference('hudScenes')),
    /** A HUD event, whose action is "emit". */
    event: v.optional(label()),
    action: label(),
    /** Seconds of game time. */
    delay: v.optional(between(0, longestDelay), 0),
    once: v.optional(v.boolean(), false),
  });

const entitySchema = () =>
  v.object({
    name: v.optional(label(), ''),
    type: label(),
    ...poseFields(),
    /** Those that differ from their defaults. Only the game knows their rules, so the feature checks them. */
    fields: v.optional(keyed(v.unknown()), {}),
    wires: v.optional(
      v.pipe(
        keyed(wireSchema()),
        v.check((wires) => Object.keys(wires).length <= mostWires, `use at most ${mostWires} wires`),
      ),
      {},
    ),
  });

/** The things of a level that the game gives behaviour to. */
export const entityKind = /* @__PURE__ */ defineKind({
  name: 'entities',
  schema: /* @__PURE__ */ entitySchema(),
});

export type EntityRecord = RecordOf<typeof entityKind>;
export type Wire = EntityRecord['wires'][string];
