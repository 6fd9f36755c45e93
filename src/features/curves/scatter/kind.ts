import { defineKind, type Frozen } from 'midplay';
import { tilesSchema } from 'midplay/land';
import { between, label, poseFields } from 'midplay/schema';
import * as v from 'valibot';
import { oneOf } from '../field-schemas';
import type { Rule } from '../kind';
import { ruleSchema } from '../rule-schema';

/** The most tiles on the ground, and in each sheet above it. */
const maxTiles = 4096;

/** A grid point holds paint on as many surfaces above the ground as there are sheets. */
export const sheetNames = ['1', '2', '3', '4'] as const;

const sheetSchema = () => v.optional(tilesSchema(maxTiles), {});

const fillFields = [
  ...['prefabs', 'pick', 'seed', 'density', 'minDistance', 'origin', 'lift', 'scale', 'random'],
  ...['maxSlope', 'minHeight', 'maxHeight', 'aboveWater', 'byNoise', 'byLayer', 'fade'],
  ...['keepClear', 'clearOfRoads', 'clearOfRooms', 'clearOfProps'],
] as const;

const scatterSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    ...poseFields(),
    /** The settings of a fill. */
    rule: v.optional(
      v.object({
        ...v.pick(ruleSchema(), fillFields).entries,
        ground: v.optional(oneOf('upright', 'normal'), 'upright'),
      }),
      {},
    ),
    /** How far apart the paint's grid points are. */
    cell: v.optional(between(0.01, 100), 1),
    /** On the ground, whatever its height. */
    paint: sheetSchema(),
    /** On anything else, each point with the height at which it was painted. */
    raised: v.optional(v.object(v.entriesFromList(sheetNames, sheetSchema())), {}),
  });

/** Painted areas, each with the rule that scatters props over it. */
export const scatterKind = /* @__PURE__ */ defineKind({ name: 'scatters', schema: /* @__PURE__ */ scatterSchema() });

export type Scatter = Frozen<v.InferOutput<ReturnType<typeof scatterSchema>>>;
/** A scatter as it may be written, with any defaults left out. */
export type ScatterInput = Frozen<v.InferInput<ReturnType<typeof scatterSchema>>>;

let plainFill: Rule | undefined;

/** A scatter's settings as the whole rule of a fill. */
export function fillOf({ rule }: Scatter): Rule {
  plainFill ??= v.parse(ruleSchema(), { mode: 'fill' });
  return { ...plainFill, ...rule };
}
