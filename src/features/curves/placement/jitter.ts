import type { Rule } from '../kind';
import type { Point } from '../shape/span';
import { diceFor, roll, sine } from './random';
import * as stream from './streams';

/** A rule's random settings, rolled for one spot at a time. As a point, it is how far that spot strays. */
export class Jitter implements Point {
  x = 0;
  y = 0;
  z = 0;
  size = 1;
  /** Whether the rule has any. */
  readonly matters: boolean;
  readonly turns: boolean;
  /** By stream. Those of the turn end up as the sines of half its angles. */
  readonly #rolls = new Float64Array(stream.scatter);
  readonly #reaches: Float64Array;

  constructor(
    private readonly seed: number,
    { horizontal, vertical, rotation, scale }: Rule['random'],
  ) {
    const halfAngles = rotation.map((degrees) => (degrees * Math.PI) / 360);
    this.#reaches = Float64Array.of(0, horizontal, vertical, horizontal, ...halfAngles, scale);
    this.matters = this.#reaches.some(Boolean);
    this.turns = rotation.some(Boolean);
  }

  roll(spot: number): void {
    const dice = diceFor(this.seed, spot);
    const rolls = this.#rolls;
    const reaches = this.#reaches;
    for (let from = 1; from < rolls.length; from++) rolls[from] = roll(dice, from);
    for (let from = stream.pitch; from <= stream.roll; from++)
      rolls[from] = sine((rolls[from] ?? 0) * (reaches[from] ?? 0));
    // A square squeezed into a disc, so that nothing strays further than `horizontal`.
    const u = rolls[stream.x] ?? 0;
    const v = rolls[stream.z] ?? 0;
    this.x = (reaches[stream.x] ?? 0) * u * Math.sqrt(1 - (v * v) / 2);
    this.y = (reaches[stream.y] ?? 0) * (rolls[stream.y] ?? 0);
    this.z = (reaches[stream.z] ?? 0) * v * Math.sqrt(1 - (u * u) / 2);
    this.size = 1 + (reaches[stream.scale] ?? 0) * (rolls[stream.scale] ?? 0);
  }

  /** Turns the matrix that starts at `at` about its own x, y and z. */
  turn(matrices: Float32Array, at: number): void {
    const sx = this.#rolls[stream.pitch] ?? 0;
    const sy = this.#rolls[stream.yaw] ?? 0;
    const sz = this.#rolls[stream.roll] ?? 0;
    const sinX = 2 * sx * Math.sqrt(1 - sx * sx);
    const sinY = 2 * sy * Math.sqrt(1 - sy * sy);
    const sinZ = 2 * sz * Math.sqrt(1 - sz * sz);
    const cosX = 1 - 2 * sx * sx;
    const cosY = 1 - 2 * sy * sy;
    const cosZ = 1 - 2 * sz * sz;
    for (let row = at; row < at + 3; row++) {
      const x0 = matrices[row] ?? 0;
      const y0 = matrices[row + 4] ?? 0;
      const z0 = matrices[row + 8] ?? 0;
      const y1 = y0 * cosX + z0 * sinX;
      const z1 = z0 * cosX - y0 * sinX;
      const x2 = x0 * cosY - z1 * sinY;
      matrices[row] = x2 * cosZ + y1 * sinZ;
      matrices[row + 4] = y1 * cosZ - x2 * sinZ;
      matrices[row + 8] = z1 * cosY + x0 * sinY;
    }
  }
}
