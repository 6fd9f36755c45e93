function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** What one spot of a rule draws its numbers from. It depends on no other spot. Saved levels rely on these bits. */
export const diceFor = (seed: number, spot: number): number =>
  mix(mix(seed + 0x632be5ab) ^ Math.imul(spot, 0x9e3779b1));

/** A number from -1 up to 1. */
export const roll = (dice: number, from: number): number =>
  mix((dice + Math.imul(from + 1, 0x9e3779b9)) | 0) / 0x80000000;

/** A number from 0 up to 1. */
export const chance = (dice: number, from: number): number => (roll(dice, from) + 1) / 2;

/** The sine of up to a quarter turn, by its series: quicker than Math.sin, and the same in every browser. */
export function sine(angle: number): number {
  const square = angle * angle;
  const tail = 1 / 362880 - square * (1 / 39916800);
  return angle * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square * tail))));
}
