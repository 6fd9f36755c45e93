// Browsers may round Math.sin, Math.atan2 and Math.hypot differently, and a seed must give one dungeon on all of them.
// These use only the four operations and the square root, which are exact everywhere.

const radians = Math.PI / 180;

/** For up to an eighth of a turn. The sum begins with `term`, in which the angle has the power `power`. */
function series(angle: number, term: number, power: number): number {
  let sum = 0;
  for (; power < 20; power += 2) {
    sum += term;
    term *= -(angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}

/** Exact for quarter turns. */
export function sineAndCosine(degrees: number): { sin: number; cos: number } {
  const quarters = Math.round((degrees % 360) / 90);
  const rest = ((degrees % 360) - quarters * 90) * radians;
  const sin = rest && series(rest, rest, 1);
  const cos = rest ? series(rest, 1, 0) : 1;
  if ((quarters & 3) === 0) return { sin, cos };
  if ((quarters & 3) === 1) return { sin: cos, cos: -sin };
  return (quarters & 3) === 2 ? { sin: -sin, cos: -cos } : { sin: -cos, cos: sin };
}

/** In degrees, for a slope from -1 to 1. */
function arctangent(slope: number): number {
  if (slope === 0) return 0;
  // Halving the angle twice makes the series short.
  const halve = (of: number) => of / (1 + Math.sqrt(1 + of * of));
  const quarter = halve(halve(slope));
  let sum = 0;
  for (let power = 1, term = quarter; power < 26; power += 2, term *= -quarter * quarter) sum += term / power;
  return (4 * sum) / radians;
}

/** `Math.atan2` in degrees. */
export function angleOf(across: number, along: number): number {
  if (Math.abs(across) > Math.abs(along)) return Math.sign(across) * 90 - arctangent(along / across);
  if (along === 0) return 0;
  const angle = arctangent(across / along);
  return along > 0 ? angle : angle + (across < 0 ? -180 : 180);
}

/** The smaller angle between two yaws, in degrees. */
export const turnBetween = (a: number, b: number): number => Math.abs(((((a - b) % 360) + 540) % 360) - 180);
