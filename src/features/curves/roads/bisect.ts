/** The index of the last of the first `count` rising values that is at or before `value`, or 0 if none is. */
export function lastAtOrBefore(values: readonly number[], value: number, count = values.length): number {
  let low = 0;
  for (let high = count; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return low;
}
