import { defineFeature, defineKind, type RecordOf } from 'midplay';
import { vec3 } from 'midplay/schema';
import * as v from 'valibot';

export const spawnKind = defineKind({
  name: 'spawns',
  schema: v.object({
    name: v.optional(v.string(), 'Spawn point'),
    position: vec3(),
    radius: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(50)), 3),
    count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(30)), 5),
  }),
});

/** `populate` is called for each spawn point, and again when it changes. It returns what clears its creatures. */
export const spawns = defineFeature(
  'spawns',
  (context, populate: (spawn: RecordOf<typeof spawnKind>) => () => void) => {
    context.each(spawnKind, populate);
  },
);
