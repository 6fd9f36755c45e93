/** A curve's bank, in degrees by which its right side dips, and its width, as a factor. */
export interface Blend {
  readonly bank: number;
  readonly width: number;
}

export const isPlain = ({ bank = 0, width = 1 }: Partial<Blend>): boolean => bank === 0 && width === 1;

/** From 0 to 1 as `share` is, and level at both ends. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** At a share of the distance between two knots. Easing keeps it smooth across a knot, with no overshoot. */
export function blendBetween(from: Partial<Blend>, to: Partial<Blend>, share: number): Blend {
  const mix = (start: number, end: number) => start + (end - start) * eased(share);
  return { bank: mix(from.bank ?? 0, to.bank ?? 0), width: mix(from.width ?? 1, to.width ?? 1) };
}
