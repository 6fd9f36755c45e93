import type { Patch } from 'midplay/land';
import type { Track } from '../../shape/track';
import { patchAround } from '../../surroundings/patch';
import { type Edge, edgesOf } from '../edges';
import type { Meter } from '../limit';
import { Bands } from './bands';

function distanceTo({ from, to }: Edge, x: number, z: number): number {
  const runX = to.x - from.x;
  const runZ = to.z - from.z;
  const along = ((x - from.x) * runX + (z - from.z) * runZ) / (runX * runX + runZ * runZ || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.sqrt((from.x + runX * share - x) ** 2 + (from.z + runZ * share - z) ** 2);
}

const borders = new WeakMap<Track, Border>();

/** A track, seen from above. */
export class Border {
  readonly #edges: Bands<Edge & Patch>;

  private constructor(track: Track) {
    this.#edges = new Bands(edgesOf(track).map((edge) => ({ ...edge, ...patchAround([edge.from, edge.to]) })));
  }

  static of(track: Track): Border {
    const border = borders.get(track) ?? new Border(track);
    borders.set(track, border);
    return border;
  }

  /** For a closed track. Where it crosses itself, this is what a fill would cover. */
  encloses(x: number, z: number, meter: Meter): boolean {
    const edges = this.#edges.at(z);
    meter.spend(edges.length / 8);
    let isInside = false;
    for (const { from, to } of edges) {
      if (from.z > z === to.z > z) continue;
      if (from.x + ((to.x - from.x) * (z - from.z)) / (to.z - from.z) <= x) isInside = !isInside;
    }
    return isInside;
  }

  isWithin(x: number, z: number, distance: number, meter: Meter): boolean {
    return this.#edges.hasWithin(x, z, distance, distanceTo, meter);
  }
}
