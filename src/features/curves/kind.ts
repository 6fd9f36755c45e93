import { defineKind, type Frozen } from 'midplay';
import { between, keyed, label, poseFields, prefabId, reference, vec3Between, worldSize } from 'midplay/schema';
import * as v from 'valibot';

/** The most instances that one rule may place. */
export const maxInstances = 200_000;

const whole = (min: number, max: number) => v.pipe(between(min, max), v.integer('use a whole number'));
const flag = () => v.boolean('use one of true, false');

const oneOf = <const Choice extends string>(...choices: Choice[]) =>
  v.picklist(choices, `use one of ${choices.join(', ')}`);

/** Its length is checked first, so that a huge list is refused at once. */
function listOf<Input, Output>(item: v.GenericSchema<Input, Output>, most: number) {
  const remedy = `use a list of at most ${most}`;
  return v.pipe(v.custom<Input[]>(Array.isArray, remedy), v.maxLength(most, remedy), v.array(item));
}

const knotSchema = () =>
  v.object({
    position: vec3Between(),
    in: v.optional(vec3Between(), [0, 0, 0]),
    out: v.optional(vec3Between(), [0, 0, 0]),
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

    align: v.optional(oneOf('+x', '-x', '+y', '-y', '+z', '-z', 'none'), '+x'),
    upright: v.optional(flag(), false),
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
    keepClear: v.optional(
      listOf(v.object({ curve: reference('curves'), distance: v.optional(between(0.01, worldSize), 2) }), 32),
      [],
    ),
    struck: v.optional(listOf(whole(-(2 ** 31), 2 ** 31), maxInstances), []),
  });
}

/** A rule as it may be written, with any defaults left out. */
export type RuleInput = Frozen<v.InferInput<ReturnType<typeof ruleSchema>>>;

/** A curve has a pose of its own only once it has been put inside something. Its knots are relative to that. */
function frameFields() {
  const { position, rotation, scale, shear, parent } = poseFields();
  const withNoDefault = ({ wrapped }: typeof position) => v.optional(wrapped);
  return {
    position: withNoDefault(position),
    rotation: withNoDefault(rotation),
    scale: withNoDefault(scale),
    shear: withNoDefault(shear),
    parent,
  };
}

const curveSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    ...frameFields(),
    closed: v.optional(flag(), false),
    knots: v.optional(listOf(knotSchema(), 10_000), []),
    rules: v.optional(
      v.pipe(
        v.custom<Record<string, v.InferInput<ReturnType<typeof ruleSchema>>>>(
          (rules) => Object.keys(Object(rules)).length <= 64,
          'a curve may have at most 64 rules',
        ),
        keyed(ruleSchema()),
      ),
      {},
    ),
  });

/** Cubic Bezier curves, each with the rules that dress it. */
export const curveKind = /* @__PURE__ */ defineKind({ name: 'curves', schema: /* @__PURE__ */ curveSchema() });

export type Curve = Frozen<v.InferOutput<ReturnType<typeof curveSchema>>>;
/** A curve as it may be written, with any defaults left out. */
export type CurveInput = Frozen<v.InferInput<ReturnType<typeof curveSchema>>>;
export type Knot = Curve['knots'][number];
export type Rule = Curve['rules'][string];

/** The part of a curve that gives it its shape. */
export type Shape = Pick<Curve, 'knots' | 'closed'>;

export const isStacked = ({ ground, onto }: Rule): boolean => ground !== 'none' && onto === 'anything';

/** What panels and messages call a rule. Its id is random, if the editor made it. */
export const titleOf = ({ name, prefabs: [first] }: Rule, prefabs: { nameOf(id: string): string }): string =>
  name || (first && prefabs.nameOf(first.id)) || 'New rule';
