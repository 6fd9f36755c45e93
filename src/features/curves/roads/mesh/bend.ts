import { Vector3 } from 'three';
import { lastAtOrBefore } from '../bisect';
import { type Section, sectionParts } from '../section';
import type { Cut, Sweep } from '../sweep';
import type { Layout } from './part';

function rateOver(step: number, sweep: Sweep, { distance }: Cut): Section {
  const { from, to } = sweep.run;
  const behind = sweep.at(Math.max(distance - step, from));
  const rate = sweep.at(Math.min(distance + step, to));
  for (const part of sectionParts) rate[part].sub(behind[part]).divideScalar(rate.distance - behind.distance);
  return rate;
}

/** How a section changes for each unit of distance. */
function rateAt(sweep: Sweep, cut: Cut): Section {
  const { from, to } = sweep.run;
  const { ground, halfWidth } = sweep.lane;
  // A longer step smooths over the ground's own triangles.
  const step = ground ? 0.5 : Math.min(to - from, 1) / 1000;
  const rate = rateOver(step, sweep, cut);
  // At a knot with no handle a curve turns without limit, for no distance, and would shade its inner edge as folded.
  const seemsFolded = rate.right.length() * halfWidth > 0.7;
  return seemsFolded ? rateOver(Math.max(halfWidth / 2, step), sweep, cut) : rate;
}

const createSection = (): Section => ({ centre: new Vector3(), up: new Vector3(), right: new Vector3() });

const section = /* @__PURE__ */ createSection();
const rate = /* @__PURE__ */ createSection();
const ahead = /* @__PURE__ */ new Vector3();
const result = /* @__PURE__ */ new Vector3();
const crossed = /* @__PURE__ */ new Vector3();

/** Takes the vertices of one repeat of a template to their places on a curve. */
export class Bend {
  /** The x in the template of each cut, from 0 to its length. */
  readonly xs: readonly number[];
  readonly #rates: readonly Section[];
  /** The distance along the curve for each unit of the template's x. */
  readonly #stretch: number;

  /** Positions are given relative to `origin`, which keeps their Float32s exact far out in a level. */
  constructor(
    sweep: Sweep,
    private readonly cuts: readonly Cut[],
    length: number,
    private readonly scale: number,
    private readonly origin: Vector3,
  ) {
    const from = cuts[0]?.distance ?? 0;
    const covered = (cuts.at(-1)?.distance ?? 0) - from;
    this.xs = cuts.map(({ distance }) => ((distance - from) / covered) * length);
    this.#rates = cuts.map((cut) => rateAt(sweep, cut));
    this.#stretch = covered / length;
  }

  /** The number of the last cut at or before an x, short of the final one. */
  slabAt(x: number): number {
    return lastAtOrBefore(this.xs, x, this.xs.length - 1);
  }

  /** Bends the vertex that begins at `at`, in place. */
  apply(vertices: number[], at: number, { attributes }: Layout): void {
    const y = vertices[at + 1] ?? 0;
    const z = vertices[at + 2] ?? 0;
    this.#moveTo(vertices[at] ?? 0);
    const { centre, up, right } = section;
    // With `up` and `right`, this is where the template's three axes go at the vertex.
    ahead.copy(rate.centre).addScaledVector(rate.up, y).addScaledVector(rate.right, z).multiplyScalar(this.#stretch);
    result.subVectors(centre, this.origin).addScaledVector(up, y).addScaledVector(right, z).toArray(vertices, at);

    for (const { name, start } of attributes) {
      if (name !== 'normal' && name !== 'tangent') continue;
      const ownX = vertices[at + start] ?? 0;
      const ownY = vertices[at + start + 1] ?? 0;
      const ownZ = vertices[at + start + 2] ?? 0;
      if (name === 'tangent')
        result.copy(ahead).multiplyScalar(ownX).addScaledVector(up, ownY).addScaledVector(right, ownZ);
      else {
        // A normal stays square to its face, so it goes by the cofactors.
        result.crossVectors(up, right).multiplyScalar(ownX);
        result.addScaledVector(crossed.crossVectors(right, ahead), ownY);
        result.addScaledVector(crossed.crossVectors(ahead, up), ownZ);
      }
      // Where a hairpin pinches the mesh to a line, any direction will do, but none would shade it black.
      if (result.lengthSq() === 0) result.set(0, 1, 0);
      result.normalize().toArray(vertices, at + start);
    }
  }

  #moveTo(x: number): void {
    const slab = this.slabAt(x);
    const from = this.xs[slab] ?? 0;
    const share = (x - from) / ((this.xs[slab + 1] ?? 1) - from);
    this.#mix(section, this.cuts, slab, share);
    this.#mix(rate, this.#rates, slab, share);
  }

  #mix(out: Section, sections: readonly Section[], slab: number, share: number): void {
    const from = sections[slab] ?? out;
    const to = sections[slab + 1] ?? from;
    out.centre.lerpVectors(from.centre, to.centre, share);
    out.up.lerpVectors(from.up, to.up, share).multiplyScalar(this.scale);
    out.right.lerpVectors(from.right, to.right, share).multiplyScalar(this.scale);
  }
}
