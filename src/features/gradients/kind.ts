import { defineKind, type RecordOf } from 'midplay';
import { color } from 'midplay/schema';
import * as v from 'valibot';

export const gradientSpaces = ['srgb', 'linear', 'oklab'] as const;
export const gradientSteps = ['constant', 'linear', 'smooth'] as const;
export const maxKeys = 1024;
export const maxNameLength = 200;

const key = v.object({
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  color: color(),
  /** How the colour goes from this key to the next in time. */
  step: v.optional(v.picklist(gradientSteps), 'linear'),
});

/**
 * Colours along a line from 0 to 1. Keys may be stored in any order. Two keys at one time make a hard edge, with the
 * one stored first on its left.
 */
export const gradientKind = /* @__PURE__ */ defineKind({
  name: 'gradients',
  gameWide: true,
  resource: true,
  schema: v.object({
    name: v.optional(v.pipe(v.string(), v.maxLength(maxNameLength)), 'Gradient'),
    space: v.optional(v.picklist(gradientSpaces), 'srgb'),
    keys: v.pipe(v.array(key), v.minLength(1), v.maxLength(maxKeys)),
  }),
});

export type Gradient = RecordOf<typeof gradientKind>;
export type GradientKey = Gradient['keys'][number];

/** A gradient whose defaults may be left out. */
export interface GradientInput {
  readonly space?: Gradient['space'];
  readonly keys: readonly (Omit<GradientKey, 'step'> & Partial<GradientKey>)[];
}
