import { defineKind, type Frozen } from 'midplay';
import { keyed, label, poseFields, vec3Between } from 'midplay/schema';
import * as v from 'valibot';
import { flag, listOf, oneOf } from './field-schemas';
import { knotFields, profileNames, terrainField } from './roads/fields';
import { ruleSchema } from './rule-schema';

export { maxInstances, type RuleInput } from './rule-schema';

const knotSchema = () =>
  v.object({
    position: vec3Between(),
    in: v.optional(vec3Between(), [0, 0, 0]),
    out: v.optional(vec3Between(), [0, 0, 0]),
    /** Only guides editing: `in` and `out` always define the shape. */
    handles: v.optional(oneOf('auto', 'mirrored', 'aligned', 'free'), 'free'),
    ...knotFields(),
  });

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
    terrain: terrainField(),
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

/** The fields that decide how long a curve is, and so what anything along it costs. */
export const shapePaths = [['knots'], ['closed'], ['scale'], ['shear'], ['parent']];

/** In the order in which panels list them. */
export const rulesOf = ({ rules }: Curve): [string, Rule][] =>
  Object.entries(rules).sort(([a, first], [b, second]) => first.order - second.order || (a < b ? -1 : 1));

export const shapesLand = ({ level, paint }: Curve['terrain']): boolean => level || paint > 0;

export const isStacked = ({ ground, onto }: Rule): boolean => ground !== 'none' && onto === 'anything';

/** What panels and messages call a rule. Its id is random, if the editor made it. */
export const titleOf = (rule: Rule, prefabs: { nameOf(id: string): string }): string => {
  const [first] = rule.prefabs;
  return (
    rule.name || (first && prefabs.nameOf(first.id)) || (rule.mode === 'bend' ? profileNames[rule.profile] : 'New rule')
  );
};
