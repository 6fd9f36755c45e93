import type { Frozen } from 'midplay';
import { layerCount } from 'midplay/land';
import { between, label, prefabId, reference, vec3Between, worldSize } from 'midplay/schema';
import * as v from 'valibot';
import { flag, listOf, oneOf, whole } from './field-schemas';
import { bendFields } from './roads/fields';

/** The most instances that one rule may place. */
export const maxInstances = 200_000;

/** The fields that leave spots out, besides `maxSlope`. None of them moves a prop that remains. */
function maskFields() {
  const height = v.optional(between(-worldSize, worldSize));
  const clearedCurve = v.object({
    curve: reference('curves'),
    distance: v.optional(between(0.01, worldSize), 2),
    /** Of a closed curve, all that it encloses too. */
    inside: v.optional(flag()),
  });
  const clearedProp = v.object({ prop: reference('props'), distance: v.optional(between(0, worldSize), 1) });
  return {
    keepClear: v.optional(listOf(clearedCurve, 32), []),
    /** How far it keeps from the edge of every bent mesh and levelled strip. */
    clearOfRoads: v.optional(between(0, worldSize)),
    /** How far it keeps from every room. */
    clearOfRooms: v.optional(between(0, worldSize)),
    clearOfProps: v.optional(listOf(clearedProp, 256)),
    minHeight: height,
    maxHeight: height,
    /** The least height above the terrain's water. */
    aboveWater: height,
    byNoise: v.optional(
      v.object({
        graph: reference('noise'),
        featureSize: v.optional(between(1e-3, worldSize), 40),
        /** Props stay where the graph is above this, and thin out over a range of `softness` around it. */
        threshold: v.optional(between(-1e6, 1e6), 0),
        softness: v.optional(between(0, 1e6), 0.3),
        invert: v.optional(flag(), false),
      }),
    ),
    byLayer: v.optional(v.object({ layer: whole(1, layerCount), invert: v.optional(flag(), false) })),
    /** How far from its edges it thins out. */
    fade: v.optional(between(0, worldSize)),
  };
}

export function ruleSchema() {
  const length = v.optional(between(0, worldSize), 0);
  const shift = v.optional(between(-worldSize, worldSize), 0);
  return v.object({
    name: v.optional(label(), ''),
    order: v.optional(between(-1e15, 1e15), 0),
    mode: v.optional(oneOf('count', 'spacing', 'fit', 'fill', 'bend'), 'count'),
    prefabs: v.optional(listOf(v.object({ id: prefabId(), weight: v.optional(between(0, 1e6), 1) }), 256), []),
    pick: v.optional(oneOf('random', 'turn'), 'random'),
    seed: v.optional(whole(-(2 ** 53), 2 ** 53), 1),

    count: v.optional(whole(0, maxInstances), 10),
    spacing: v.optional(between(1e-9, 1e9), 2),
    density: v.optional(between(0, 1e6), 0.05),
    minDistance: length,
    gap: shift,
    stretch: v.optional(flag(), true),
    post: v.optional(prefabId()),
    ...bendFields(),

    align: v.optional(oneOf('+x', '-x', '+y', '-y', '+z', '-z', 'none'), '+x'),
    upright: v.optional(flag(), false),
    /** What of a model goes on the spot. Without it, fitted and bent pieces go by their foot and props by their pivot. */
    origin: v.optional(oneOf('foot', 'pivot')),
    marginStart: length,
    marginEnd: length,
    offset: shift,
    sides: v.optional(oneOf('one', 'both', 'facing'), 'one'),
    lift: shift,
    scale: v.optional(between(1e-4, 1e4), 1),
    random: v.optional(
      v.object({
        rotation: v.optional(vec3Between(0, 180), [0, 0, 0]),
        horizontal: length,
        vertical: length,
        scale: v.optional(between(0, 0.99), 0),
      }),
      {},
    ),

    ground: v.optional(oneOf('none', 'upright', 'normal'), 'none'),
    /** What it drops onto: the game's ground, or also the rooms, props and other rules' instances under the curve. */
    onto: v.optional(oneOf('ground', 'anything'), 'ground'),
    maxSlope: v.optional(between(0, 90), 90),
    ...maskFields(),
    struck: v.optional(listOf(whole(-(2 ** 31), 2 ** 31), maxInstances), []),
  });
}

/** A rule as it may be written, with any defaults left out. */
export type RuleInput = Frozen<v.InferInput<ReturnType<typeof ruleSchema>>>;
