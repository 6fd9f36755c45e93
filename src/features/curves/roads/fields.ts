import { layerCount } from 'midplay/land';
import { between, reference, worldSize } from 'midplay/schema';
import * as v from 'valibot';
import { flag, oneOf, whole } from '../field-schemas';

export const profileNames = { road: 'Road', wall: 'Wall', pipe: 'Pipe', river: 'River' } as const;

export type ProfileId = keyof typeof profileNames;

export const widthLimits = { min: 0.01, max: 100 } as const;

/** The fields of a rule that only `bend` reads. */
export const bendFields = () => ({
  /** What it bends while it has no prefabs. */
  profile: v.optional(oneOf('road', 'wall', 'pipe', 'river'), 'road'),
});

export const knotFields = () => ({
  /** How far the curve's right side dips here, in degrees. 0 if absent. */
  bank: v.optional(between(-360, 360)),
  /** Multiplies whatever lies across the curve here. 1 if absent. */
  width: v.optional(between(widthLimits.min, widthLimits.max)),
  /** Snaps an end to a curve. `at` counts that one's knots from 0, so 1.5 is between its second and third. */
  junction: v.optional(v.object({ curve: reference('curves'), at: between(0, 10_000) })),
});

/** What a curve and the terrain do to each other. */
export const terrainField = () =>
  v.optional(
    v.object({
      /** Makes its knots' heights count from the terrain, as that is before any curve levels it. */
      follow: v.optional(flag(), false),
      /** While it follows, its knots' heights count from at least this far above the water. */
      aboveWater: v.optional(between(-worldSize, worldSize)),
      level: v.optional(flag(), false),
      /** The layer that it paints, or 0 for none. */
      paint: v.optional(whole(0, layerCount), 0),
      /** Of the strip that it levels and paints. With 0, that of what is bent along it. */
      width: v.optional(between(0, 1000), 0),
      shoulder: v.optional(between(0, 1000), 6),
    }),
    {},
  );
