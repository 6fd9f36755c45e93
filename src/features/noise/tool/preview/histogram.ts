/** How much of some values falls in each of `bins` equal parts of a range. Each weighs 1, unless `weightOf` says otherwise. */
export function binned(
  values: ArrayLike<number>,
  { min, max }: { readonly min: number; readonly max: number },
  bins: number,
  weightOf?: (index: number) => number,
): Float64Array {
  const totals = new Float64Array(bins);
  const scale = bins / (max - min || 1);
  for (let index = 0; index < values.length; index++) {
    const bin = Math.min(Math.max(Math.floor(((values[index] ?? 0) - min) * scale), 0), bins - 1);
    totals[bin] = (totals[bin] ?? 0) + (weightOf?.(index) ?? 1);
  }
  return totals;
}
