import { origin } from '../shape/span';
import type { Track } from '../shape/track';
import type { Meter } from './limit';

const mostSamples = 8192;

/**
 * Tells whether spots come within some distance of a track, seen from above. A track can't come nearer faster than it
 * is walked, so both searches here pass its far parts in long strides.
 */
export class Clearance {
  /** An x and a z for each of some points along the track, `#spacing` apart. */
  readonly #samples: Float64Array;
  readonly #spacing: number;
  readonly #point = origin();

  constructor(
    private readonly track: Track,
    private readonly within: number,
    private readonly meter: Meter,
    /** About how many spots will be asked about. Samples pay for themselves only if those are many. */
    spots: number,
  ) {
    const gaps = Math.ceil(Math.min((track.length * 8) / within, mostSamples, spots * 4 + 1));
    meter.spend(gaps);
    this.#spacing = track.length / gaps;
    this.#samples = new Float64Array(gaps * 2 + 2);
    for (let sample = 0; sample <= gaps; sample++) {
      track.locate(Math.min(sample * this.#spacing, track.length), this.#point);
      this.#samples[sample * 2] = this.#point.x;
      this.#samples[sample * 2 + 1] = this.#point.z;
    }
  }

  /** `reach` is how far the thing placed there extends along its curve, each way, as x and z. */
  isBrokenBy(x: number, z: number, reachX: number, reachZ: number): boolean {
    const samples = this.#samples;
    const spacing = this.#spacing;
    const clear = this.within + Math.sqrt(reachX * reachX + reachZ * reachZ) + spacing * 0.51;
    let least = Infinity;
    let steps = 0;
    for (let at = 0; at < samples.length; steps++) {
      const dx = (samples[at] ?? 0) - x;
      const dz = (samples[at + 1] ?? 0) - z;
      const distance = Math.sqrt(dx * dx + dz * dz);
      least = Math.min(least, distance);
      at += 2 * Math.max(Math.floor(((distance - clear) * 0.99) / spacing), 1);
    }
    this.meter.spend(steps / 8);
    if (least > clear) return false;
    // The walk's shortest stride can't step over anything this deep.
    return least < this.within * 0.98 || this.#walk(x, z, reachX, reachZ);
  }

  /** Decides the close calls. Saved levels rely on exactly these strides. */
  #walk(x: number, z: number, reachX: number, reachZ: number): boolean {
    const { track, within } = this;
    const point = this.#point;
    const square = reachX * reachX + reachZ * reachZ || 1;
    for (let distance = 0; ; ) {
      this.meter.spend(2);
      track.locate(distance, point);
      const along = Math.min(Math.max(((point.x - x) * reachX + (point.z - z) * reachZ) / square, -1), 1);
      const dx = point.x - x - reachX * along;
      const dz = point.z - z - reachZ * along;
      const spare = Math.sqrt(dx * dx + dz * dz) - within;
      if (spare < 0) return true;
      if (distance >= track.length) return false;
      distance = Math.min(distance + Math.max(spare, within / 50), track.length);
    }
  }
}
