import * as v from 'valibot';
import { defineKind, type Frozen } from '../../document/kind';
import { keyed, reference } from '../../document/schema';
import { between, label, list, oneOf, point, vec3Between, whole, worldSize } from '../../world/fields';

/** The most instances that one rule may place. */
export const maxInstances = 200_000;

const knotSchema = () =>
  v.object({
    position: point(),
    in: v.optional(point(), [0, 0, 0]),
    out: v.optional(point(), [0, 0, 0]),
    /** Only guides editing: `in` and `out` always define the shape. */
    handles: v.optional(oneOf('auto', 'mirrored', 'aligned', 'free'), 'free'),
  });

function ruleSchema() {
  const length = v.optional(between(0, worldSize), 0);
  const shift = v.optional(between(-worldSize, worldSize), 0);
  return v.object({
    name: v.optional(label(), ''),
    order: v.optional(between(-1e15, 1e15), 0),
    mode: v.optional(oneOf('count', 'spacing', 'fit', 'fill'), 'count'),
    prefabs: v.optional(list(v.object({ id: label(), weight: v.optional(between(0, 1e6), 1) }), 256), []),
    pick: v.optional(oneOf('random', 'turn'), 'random'),
    seed: v.optional(whole(-(2 ** 53), 2 ** 53), 1),

    count: v.optional(whole(0, maxInstances), 10),
    spacing: v.optional(between(1e-9, 1e9), 2),
    density: v.optional(between(0, 1e6), 0.05),
    minDistance: length,
    gap: shift,
    stretch: v.optional(oneOf(true, false), true),
    post: v.optional(label()),

    align: v.optional(oneOf('+x', '-x', '+y', '-y', '+z', '-z', 'none'), '+x'),
    upright: v.optional(oneOf(true, false), false),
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
    maxSlope: v.optional(between(0, 90), 90),
    keepClear: v.optional(
      list(v.object({ curve: reference('curves'), distance: v.optional(between(0.01, worldSize), 2) }), 32),
      [],
    ),
    struck: v.optional(list(whole(-(2 ** 31), 2 ** 31), maxInstances), []),
  });
}

type RuleInput = v.InferInput<ReturnType<typeof ruleSchema>>;

const curveSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    closed: v.optional(oneOf(true, false), false),
    knots: v.optional(list(knotSchema(), 10_000), []),
    rules: v.optional(
      v.pipe(
        v.custom<Record<string, RuleInput>>(
          (rules) => Object.keys(Object(rules)).length <= 64,
          'a curve may have at most 64 rules',
        ),
        keyed(ruleSchema()),
      ),
      {},
    ),
  });

const propSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    prefab: label(),
    position: v.optional(point(), [0, 0, 0]),
    /** Degrees, in three.js's XYZ order. */
    rotation: v.optional(vec3Between(-1e6, 1e6), [0, 0, 0]),
    scale: v.optional(vec3Between(1e-6, 1e6), [1, 1, 1]),
    /** x per y, x per z and y per z. It keeps a baked upright piece on its slope. */
    shear: v.optional(vec3Between(-1e3, 1e3), [0, 0, 0]),
  });

/** Cubic Bezier curves, each with the rules that dress it. */
export const curveKind = /* @__PURE__ */ defineKind({ name: 'curves', schema: /* @__PURE__ */ curveSchema() });

/** Single placed prefabs. */
export const propKind = /* @__PURE__ */ defineKind({ name: 'props', schema: /* @__PURE__ */ propSchema() });

export type Curve = Frozen<v.InferOutput<ReturnType<typeof curveSchema>>>;
/** A curve as it may be written, with any defaults left out. */
export type CurveInput = Frozen<v.InferInput<ReturnType<typeof curveSchema>>>;
export type Knot = Curve['knots'][number];
export type Rule = Curve['rules'][string];
export type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;

/** The part of a curve that gives it its shape. */
export type Shape = Pick<Curve, 'knots' | 'closed'>;
