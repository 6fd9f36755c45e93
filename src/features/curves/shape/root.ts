/**
 * Where a function crosses zero between `low`, where it is below, and `high`, where it is above. If it jumps across
 * instead, the answer is just before the jump. This is false position with the Illinois rule.
 */
export function findRoot(
  error: (at: number) => number,
  low: number,
  below: number,
  high: number,
  above: number,
  tolerance: number,
): number {
  if (above <= tolerance) return high;
  let side = 0;
  for (let round = 0; round < 40; round++) {
    const at = low + ((high - low) * below) / (below - above);
    if (!(at > low && at < high)) break;
    const found = error(at);
    if (Math.abs(found) <= tolerance) return at;
    if (found < 0) {
      low = at;
      below = found;
      if (side < 0) above /= 2;
    } else {
      high = at;
      above = found;
      if (side > 0) below /= 2;
    }
    side = found;
  }
  return low;
}
