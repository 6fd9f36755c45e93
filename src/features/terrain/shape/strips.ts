import type { GridBox, Ribbon } from 'midplay/land';
import { clamp, type Grid, grown, overlaps, pairKey } from './grid';

/** A ribbon in the terrain's own space, as a worker can be sent it. */
export interface Strip extends Omit<Ribbon, 'space'> {
  readonly key: string;
  /** Round the grid points that it can change. */
  readonly box: GridBox;
}

/** The part of a strip between two cross-sections. `start` is where the first lies in its `sections`. */
interface Stretch {
  readonly strip: Strip;
  readonly start: number;
  readonly box: GridBox;
}

/** Every corner of a cell that a strip passes over is levelled, so the ground can't come through its edge. */
const marginInCells = Math.SQRT2;
const bucketSide = 8;
/** Where more stretches than this reach one place, the nearest count. No heap of them can then stall the game. */
const mostStretches = 256;

function boxOf(sections: Float64Array, shoulder: number, cell: number): GridBox {
  const box = { minI: Infinity, minJ: Infinity, maxI: -Infinity, maxJ: -Infinity };
  for (let at = 0; at < sections.length; at += 3) {
    const i = (sections[at] ?? 0) / cell;
    const j = (sections[at + 2] ?? 0) / cell;
    box.minI = Math.min(box.minI, Math.floor(i));
    box.minJ = Math.min(box.minJ, Math.floor(j));
    box.maxI = Math.max(box.maxI, Math.ceil(i));
    box.maxJ = Math.max(box.maxJ, Math.ceil(j));
  }
  return grown(box, Math.ceil(shoulder / cell + marginInCells));
}

export function stripOf(key: string, ribbon: Omit<Ribbon, 'space'>, { cell }: Grid): Strip {
  const { sections, levels, shoulder, layer } = ribbon;
  return { key, sections, levels, shoulder, layer, box: boxOf(sections, shoulder, cell) };
}

const stretchesByStrip = new WeakMap<Strip, Stretch[]>();

function stretchesOf(strip: Strip, cell: number): Stretch[] {
  const { sections, shoulder } = strip;
  const stretches =
    stretchesByStrip.get(strip) ??
    Array.from({ length: Math.floor(sections.length / 6) - 1 }, (_, index) => ({
      strip,
      start: index * 6,
      box: boxOf(sections.subarray(index * 6, index * 6 + 12), shoulder, cell),
    }));
  stretchesByStrip.set(strip, stretches);
  return stretches;
}

/** How far a point is from a stretch, seen from above, and the stretch's height there. */
interface Reach {
  distance: number;
  height: number;
  /** Whether the point is beside it, and not past either of its ends. */
  isAbreast: boolean;
}

/** A bank carries on past the edge, as far as `margin`, and no more steeply than 45°. */
function measure({ strip: { sections }, start }: Stretch, x: number, z: number, margin: number): Reach {
  const at = (offset: number) => sections[start + offset] ?? 0;
  const pastSection = (first: number) => {
    const acrossX = at(first + 3) - at(first);
    const acrossZ = at(first + 5) - at(first + 2);
    const width = Math.sqrt(acrossX * acrossX + acrossZ * acrossZ);
    return width > 0
      ? ((x - at(first)) * acrossZ - (z - at(first + 2)) * acrossX) / width
      : pastPoint(x - at(first), z - at(first + 2), at(6) + at(9) - at(0) - at(3), at(8) + at(11) - at(2) - at(5));
  };
  const pastFirst = pastSection(0);
  const share = pastFirst / (pastFirst - pastSection(6)) || 0;
  const along = clamp(share, 0, 1);
  const mixed = (offset: number) => at(offset) + (at(offset + 6) - at(offset)) * along;

  const toX = x - mixed(0);
  const toZ = z - mixed(2);
  const acrossX = mixed(3) - mixed(0);
  const acrossZ = mixed(5) - mixed(2);
  const width = Math.sqrt(acrossX * acrossX + acrossZ * acrossZ) || 1e-9;
  const across = (toX * acrossX + toZ * acrossZ) / width ** 2;
  const within = clamp(across, 0, 1);
  const rise = mixed(4) - mixed(1);
  const beyond = clamp((across - within) * width, -margin, margin);
  return {
    distance: Math.sqrt((toX - acrossX * within) ** 2 + (toZ - acrossZ * within) ** 2),
    height: mixed(1) + rise * within + clamp(rise / width, -1, 1) * beyond,
    isAbreast: share === along,
  };
}

/** For a section of no width: how far an offset leads in a direction. */
const pastPoint = (x: number, z: number, aheadX: number, aheadZ: number) =>
  (x * aheadX + z * aheadZ) / (Math.hypot(aheadX, aheadZ) || 1);

const fade = (share: number) => (share >= 1 ? 0 : 1 - share * share * (3 - 2 * share));

/** What the strips on a terrain do to its grid points. That never depends on the order in which they were laid. */
export class Strips {
  readonly #all = new Map<string, Strip>();
  readonly #buckets = new Map<number, readonly Stretch[]>();

  constructor(
    private readonly grid: Grid,
    strips: Iterable<Strip> = [],
  ) {
    for (const strip of strips) this.#all.set(strip.key, strip);
  }

  /** Returns the strip that it replaces. */
  set(key: string, strip: Strip | undefined): Strip | undefined {
    const before = this.#all.get(key);
    if (strip) this.#all.set(key, strip);
    else this.#all.delete(key);
    this.#buckets.clear();
    return before;
  }

  /** All that have a say in some points. */
  around(box: GridBox): Strip[] {
    const withBuckets = grown(box, bucketSide);
    return [...this.#all.values()].filter((strip) => overlaps(strip.box, withBuckets));
  }

  /** Under a strip, its height. On a shoulder, on the way from that to the natural one. */
  level(i: number, j: number, natural: number): number {
    const near = this.#near(i, j);
    if (near.length === 0) return natural;
    const { cell } = this.grid;
    const margin = cell * marginInCells;
    const shoulders: { share: number; height: number }[] = [];
    let under: Reach | undefined;
    let least = 1;
    for (const stretch of near) {
      if (!stretch.strip.levels || !holds(stretch.box, i, j)) continue;
      const reach = measure(stretch, i * cell, j * cell, margin);
      if (reach.distance <= margin) under = deciding(under, reach);
      const share = (reach.distance - margin) / stretch.strip.shoulder;
      if (under || !(share < 1)) continue;
      shoulders.push({ share, height: reach.height });
      least = Math.min(least, share);
    }
    if (under) return under.height;

    // Stretches that are nearly as close count too, or there would be a step between the legs of a hairpin.
    let sum = 0;
    let weights = 0;
    for (const { share, height } of shoulders) {
      const weight = fade((share / least - 1) / 0.5) * (1 - share);
      sum += height * weight;
      weights += weight;
    }
    return weights > 0 ? natural + (sum / weights - natural) * fade(least) : natural;
  }

  /** Raises each layer's entry to how fully strips paint it there. */
  cover(i: number, j: number, layers: Float32Array): void {
    const { cell } = this.grid;
    for (const stretch of this.#near(i, j)) {
      const { layer, shoulder } = stretch.strip;
      if (layer === undefined || !holds(stretch.box, i, j)) continue;
      const { distance } = measure(stretch, i * cell, j * cell, 0);
      layers[layer - 1] = Math.max(layers[layer - 1] ?? 0, fade(distance / (shoulder + cell * marginInCells)));
    }
  }

  #near(i: number, j: number): readonly Stretch[] {
    if (this.#all.size === 0) return [];
    const column = Math.floor(i / bucketSide);
    const row = Math.floor(j / bucketSide);
    const key = pairKey(column, row);
    const bucket = this.#buckets.get(key) ?? this.#fill(column * bucketSide, row * bucketSide);
    this.#buckets.set(key, bucket);
    return bucket;
  }

  #fill(minI: number, minJ: number): Stretch[] {
    const { cell } = this.grid;
    const bucket = { minI, minJ, maxI: minI + bucketSide - 1, maxJ: minJ + bucketSide - 1 };
    const stretches = [...this.#all.values()]
      .filter(({ box }) => overlaps(box, bucket))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .flatMap((strip) => stretchesOf(strip, cell).filter(({ box }) => overlaps(box, bucket)));
    if (stretches.length <= mostStretches) return stretches;
    const middle = (least: number) => (least + bucketSide / 2) * cell;
    return stretches
      .map((stretch) => ({ stretch, ...measure(stretch, middle(minI), middle(minJ), 0) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, mostStretches)
      .map(({ stretch }) => stretch);
  }
}

const holds = ({ minI, minJ, maxI, maxJ }: GridBox, i: number, j: number) =>
  i >= minI && i <= maxI && j >= minJ && j <= maxJ;

/** Where one strip passes over another, the ground meets the lower. Round an end or a corner, it meets the nearest. */
function deciding(a: Reach | undefined, b: Reach): Reach {
  if (!a) return b;
  if (a.isAbreast !== b.isAbreast) return a.isAbreast ? a : b;
  const isTie = a.isAbreast || Math.abs(a.distance - b.distance) < 1e-6;
  return (isTie ? a.height <= b.height : a.distance < b.distance) ? a : b;
}
