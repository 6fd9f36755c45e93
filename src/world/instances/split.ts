/**
 * Sorts points in place into runs of near neighbours, by halving each run across its longest side until none is longer
 * than `most`. `order` holds the points' indices, and `points` three numbers for each. Returns where each run ends.
 */
export function splitIntoRuns(order: Uint32Array, points: Float32Array, most: number): number[] {
  const ends: number[] = [];
  (function split(start: number, end: number) {
    if (end - start <= most) {
      ends.push(end);
      return;
    }
    const run = order.subarray(start, end);
    const half = run.length >> 1;
    partitionAt(run, points.subarray(longestAxis(run, points)), half);
    split(start, start + half);
    split(start + half, end);
  })(0, order.length);
  return ends;
}

/** Judged from a sample, since a wrong guess costs only a little tightness. */
function longestAxis(run: Uint32Array, points: Float32Array): number {
  const stride = Math.ceil(run.length / 61);
  const sizes = [0, 1, 2].map((axis) => {
    let min = Infinity;
    let max = -Infinity;
    for (let at = 0; at < run.length; at += stride) {
      const value = points[(run[at] ?? 0) * 3 + axis] ?? 0;
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
    return max - min;
  });
  return Math.max(sizes.indexOf(Math.max(...sizes)), 0);
}

/** Hoare's selection: afterwards, no point before `middle` lies further along the axis than any from there on. */
function partitionAt(run: Uint32Array, along: Float32Array, middle: number): void {
  const valueAt = (at: number) => along[(run[at] ?? 0) * 3] ?? 0;
  let first = 0;
  let last = run.length - 1;
  while (first < last) {
    // Not the middle one: a closed curve has its extreme there, again and again.
    const pivot = valueAt(first + Math.floor((last - first) * 0.382));
    let low = first;
    let high = last;
    while (low <= high) {
      while (valueAt(low) < pivot) low++;
      while (valueAt(high) > pivot) high--;
      if (low > high) break;
      const kept = run[low] ?? 0;
      run[low++] = run[high] ?? 0;
      run[high--] = kept;
    }
    if (middle <= high) last = high;
    else if (middle >= low) first = low;
    else return;
  }
}
