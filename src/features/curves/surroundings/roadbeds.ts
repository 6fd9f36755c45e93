import type { Patch } from 'midplay/land';
import type { Rule } from '../kind';
import { footprintAround, reaching } from '../placement/masks/footprint';
import type { Footprint } from '../placement/masks/obstacle';
import { stretchesOf } from '../roads/stretches';
import type { Sweep } from '../roads/sweep';
import { type Disturbance, overlap, patchAround, widened } from './patch';

/** What one run covers, seen from above. */
interface Bed extends Patch {
  readonly footprints: readonly Footprint[];
}

const beds = new WeakMap<Sweep, Bed>();

function measure(sweep: Sweep): Bed {
  const footprints = stretchesOf(sweep).flatMap((edges) =>
    edges.flatMap(({ left, right }, index) => {
      const next = edges[index + 1];
      return next ? footprintAround([left, right, next.left, next.right], right.clone().sub(left)) : [];
    }),
  );
  const corners = footprints.flatMap(({ minX, minZ, maxX, maxZ }) => [
    { x: minX, z: minZ },
    { x: maxX, z: maxZ },
  ]);
  return { ...patchAround(corners), footprints };
}

function bedOf(sweep: Sweep): Bed {
  const bed = beds.get(sweep) ?? measure(sweep);
  beds.set(sweep, bed);
  return bed;
}

function footprintsNear(sweeps: readonly Sweep[], rule: Rule, area: Patch): Footprint[] {
  const { clearOfRoads: distance, fade = 0 } = rule;
  if (distance === undefined) return [];
  const reach = widened(area, distance + fade);
  const near = sweeps.map(bedOf).filter((bed) => overlap(bed, reach));
  return near.flatMap(({ footprints }) => reaching(footprints, distance, rule, area));
}

/** Where meshes are bent and the ground is levelled. Nothing is measured until a rule keeps clear of it. */
export class Roadbeds {
  readonly #byOwner = new Map<object, ReadonlySet<Sweep>>();
  #changed: Sweep[] = [];

  constructor(private readonly disturb: (reaches: Disturbance) => void) {}

  /** Takes all the runs that something has now. */
  set(owner: object, sweeps: readonly Sweep[]): void {
    const before = this.#byOwner.get(owner) ?? new Set();
    const now = new Set(sweeps);
    for (const sweep of before) if (!now.has(sweep)) this.#changed.push(sweep);
    for (const sweep of now) if (!before.has(sweep)) this.#changed.push(sweep);
    if (now.size > 0) this.#byOwner.set(owner, now);
    else this.#byOwner.delete(owner);
  }

  /** Tells of the runs that have come and gone. */
  flush(): void {
    const changed = this.#changed;
    if (changed.length === 0) return;
    this.#changed = [];
    this.disturb((rule, area) => footprintsNear(changed, rule, area).length > 0);
  }

  near(rule: Rule, area: Patch): Footprint[] {
    if (rule.clearOfRoads === undefined) return [];
    return [...this.#byOwner.values()].flatMap((sweeps) => footprintsNear([...sweeps], rule, area));
  }
}
