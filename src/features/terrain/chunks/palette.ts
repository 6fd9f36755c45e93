import { clamp } from '../shape/grid';

/** A gradient as evenly spaced colours: linear red, green and blue, and straight alpha. */
export type Ramp = Float32Array;

export interface LayerLook {
  /** Linear red, green and blue. */
  readonly color: readonly number[];
  /** The width of its texture, while it shows one. */
  readonly textureSize: number | undefined;
}

/** All that decides a terrain's colours, as a worker can be sent it. */
export interface Palette {
  readonly byHeight: Ramp;
  readonly heightRange: readonly [low: number, high: number];
  readonly bySlope: Ramp;
  readonly layers: readonly LayerLook[];
  readonly water: { readonly level: number; readonly depth: number; readonly byDepth: Ramp } | undefined;
}

/** Where the colour for a time from 0 to 1 starts in a ramp. */
export const indexIn = (ramp: Ramp, time: number): number =>
  4 * Math.round(clamp(time || 0, 0, 1) * (ramp.length / 4 - 1));

/** Writes the ground's red, green and blue at `start`, under any textures. `shares` is how much of each layer shows. */
export function paintGround(
  { byHeight, heightRange: [low, high], bySlope, layers }: Palette,
  vertex: { readonly height: number; readonly normalY: number; readonly shares: Float32Array },
  out: Float32Array,
  start: number,
): void {
  const { height, normalY, shares } = vertex;
  const atHeight = indexIn(byHeight, high === low ? 0.5 : (height - low) / (high - low));
  const atSlope = indexIn(bySlope, Math.acos(normalY) / (Math.PI / 2));
  const cliff = bySlope[atSlope + 3] ?? 0;
  const bare = Math.max(1 - shares.reduce((sum, share) => sum + share, 0), 1e-6);
  for (let channel = 0; channel < 3; channel++) {
    let sum = bare * ((byHeight[atHeight + channel] ?? 0) * (1 - cliff) + (bySlope[atSlope + channel] ?? 0) * cliff);
    let total = bare;
    for (let layer = 0; layer < layers.length; layer++) {
      const look = layers[layer];
      const share = look?.textureSize === undefined ? (shares[layer] ?? 0) : 0;
      sum += share * (look?.color[channel] ?? 0);
      total += share;
    }
    out[start + channel] = sum / total;
  }
}

/** The alpha with which a layer's texture ends up with its share, once the later layers' have been drawn over it. */
export function alphaOf({ layers }: Palette, shares: Float32Array, layer: number): number {
  const left = layers.reduce(
    (rest, { textureSize }, later) => (later > layer && textureSize !== undefined ? rest - (shares[later] ?? 0) : rest),
    1,
  );
  return left > 1e-6 ? Math.min((shares[layer] ?? 0) / left, 1) : 0;
}
