import * as v from 'valibot';

export type ParamValue = number | boolean | string | readonly number[] | readonly (readonly number[])[];

/** One parameter of a node type: what a file may hold, and how a panel offers it. */
export interface Param<Value = ParamValue> {
  readonly control: 'number' | 'toggle' | 'quality' | 'curve' | 'levels';
  readonly label: string;
  readonly help: string;
  readonly schema: v.GenericSchema<Value | undefined, Value>;
  /** What a new node starts with, for a parameter that has no default. */
  readonly start?: Value;
  readonly range?: { readonly min?: number; readonly max?: number; readonly step?: number };
}

export const qualities = ['fast', 'standard', 'best'] as const;
export const maxControlPoints = 256;

export function number(label: string, fallback: number, help: string): Param<number> {
  return { control: 'number', label, help, schema: v.optional(v.number(), fallback) };
}

export function whole(label: string, fallback: number, min: number, max: number, help: string): Param<number> {
  const schema = v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), fallback);
  return { control: 'number', label, help, schema, range: max > 100 ? { step: 1 } : { min, max, step: 1 } };
}

export function toggle(label: string, help: string): Param<boolean> {
  return { control: 'toggle', label, help, schema: v.optional(v.boolean(), false) };
}

export function quality(): Param<(typeof qualities)[number]> {
  const help = 'How smoothly the noise crosses its grid. Fast shows creases; best hides them in lighting too.';
  return { control: 'quality', label: 'Quality', help, schema: v.optional(v.picklist(qualities), 'standard') };
}

function distinct<Point>(point: v.GenericSchema<Point>, atLeast: number, placeOf: (point: Point) => number) {
  return v.pipe(
    v.array(point),
    v.minLength(atLeast),
    v.maxLength(maxControlPoints),
    v.check((points) => new Set(points.map(placeOf)).size === points.length, 'two points are at one input; move one'),
  );
}

export function curvePoints(): Param<readonly (readonly [number, number])[]> {
  return {
    control: 'curve',
    label: 'Points',
    help: 'What comes in runs across, and what goes out runs up.',
    schema: distinct(v.strictTuple([v.number(), v.number()]), 4, ([input]) => input),
    start: [-1, -0.4, 0.4, 1].map((input) => [input, input]),
  };
}

export function terraceLevels(): Param<readonly number[]> {
  return {
    control: 'levels',
    label: 'Levels',
    help: 'The heights at which the ground flattens.',
    schema: distinct(v.number(), 2, (level) => level),
    start: [-1, -0.5, 0, 0.5, 1],
  };
}
