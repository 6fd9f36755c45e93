export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

/** The nearest number that a control with this range gives: a multiple of the step, or one of the ends. */
export function nearestIn({ min = -Infinity, max = Infinity, step }: NumberRange, value: number): number {
  if (value <= min || value >= max) return Math.min(Math.max(value, min), max);
  const stepped = step ? Number((Math.round(value / step) * step).toPrecision(12)) : value;
  return Math.min(Math.max(stepped, min), max);
}
