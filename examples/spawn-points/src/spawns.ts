import { defineFeature, defineKind } from 'midplay';
import { vec3 } from 'midplay/schema';
import { usePlacements } from 'midplay/world';
import { Matrix4, Vector3 } from 'three';
import * as v from 'valibot';

export const spawnKind = defineKind({
  name: 'spawns',
  schema: v.object({
    name: v.optional(v.string(), 'Spawn point'),
    creature: v.optional(v.string(), 'slime'),
    position: vec3(),
    radius: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(50)), 3),
    count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(30)), 5),
  }),
});

/** Stands a herd round each spawn point. The world draws it, and keeps it to the budget. */
export const spawns = defineFeature('spawns', (context) => {
  const placements = usePlacements(context);
  context.each(spawnKind, ({ name, creature, position, radius, count }, id) => {
    const herd = Array.from({ length: count }, (_, index) => {
      const angle = index * 2.4;
      const spot = new Vector3().setFromCylindricalCoords(radius * Math.sqrt((index + 0.5) / count), angle, 0);
      return {
        prefab: creature,
        matrix: new Matrix4().makeRotationY(angle).setPosition(spot.add(new Vector3(...position))),
      };
    });
    return placements.set({ kind: spawnKind, id }, herd, { title: `"${name}"` });
  });
  return placements;
});
