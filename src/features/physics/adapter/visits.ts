import type { Collider, VolumeEvent } from '../types';
import { Movers } from './movers';
import { findAround, overlaps } from './overlaps';
import { isIn, type RapierCollider, type RapierDescription, type RapierModule, type RapierWorld } from './types';

export interface VisitsNeeds<Handle> {
  readonly rapier: RapierModule<RapierDescription>;
  readonly world: RapierWorld<never, Handle>;
  /** What each of Midplay's colliders stands for. */
  readonly ours: ReadonlyMap<Handle, Collider>;
  isVisitor?(collider: Handle): boolean;
  ownerOf(sensor: Collider): object | undefined;
  fire(sensor: Collider, event: VolumeEvent, visitor: Handle): void;
}

/** A record's sensors, and who is in them. It outlasts the sensors that an edit replaces. */
interface Zone<Handle> {
  readonly key: string;
  readonly sensors: Set<Handle>;
  /** By body, or by collider for one that has none: its colliders that are inside. */
  readonly inside: Map<object, Set<Handle>>;
  /** Its latest sensor, even if that has gone. */
  collider: Collider;
  /** That of its volume, when those inside came in. */
  owner?: object;
}

const keyOf = ({ source }: Collider) => `${source.kind} ${source.id}`;

/** Tells when a body enters or leaves a volume. It looks only at what has moved and at the volumes that have changed. */
export class Visits<Handle extends RapierCollider<Handle>> {
  readonly #zones = new Map<string, Zone<Handle>>();
  readonly #changed = new Set<Zone<Handle>>();
  /** Each collider that is in a zone, with those that it is in. */
  readonly #visitors = new Map<Handle, Set<Zone<Handle>>>();
  readonly #movers: Movers<Handle>;

  constructor(private readonly needs: VisitsNeeds<Handle>) {
    this.#movers = new Movers(needs.world, needs.ours);
  }

  /** A sensor has come or moved, or with `isGone` gone. */
  follow(sensor: Handle, collider: Collider, isGone = false): void {
    const key = keyOf(collider);
    const zone = this.#zones.get(key) ?? { key, sensors: new Set(), inside: new Map(), collider };
    zone.collider = collider;
    zone.sensors[isGone ? 'delete' : 'add'](sensor);
    this.#zones.set(key, zone);
    this.#changed.add(zone);
  }

  update(): void {
    const { world, fire } = this.needs;
    if (this.#zones.size === 0 || !world.colliders) return;
    this.#emptyRenewed();
    const pairs = [...this.#pairsToTest()].flatMap(([visitor, zones]) =>
      [...zones].map((zone) => ({ zone, visitor, isInside: this.#isInside(zone, visitor) })),
    );
    for (const { key, sensors } of this.#changed) if (sensors.size === 0) this.#zones.delete(key);
    this.#changed.clear();
    // Those inside go first, so that a body doesn't leave when one of its colliders takes over from another.
    const entered = pairs.filter(({ zone, visitor, isInside }) => isInside && this.#enter(zone, visitor));
    const left = pairs.filter(({ zone, visitor, isInside }) => !isInside && this.#leave(zone, visitor));
    // Only now, since a listener may change the world.
    for (const { zone, visitor } of left) fire(zone.collider, 'left', visitor);
    for (const { zone, visitor } of entered) fire(zone.collider, 'entered', visitor);
  }

  /** Forgets who is in a zone that now has another owner, so that they are found entering it. */
  #emptyRenewed(): void {
    for (const [visitor, zones] of this.#visitors) {
      for (const zone of zones) {
        if (zone.owner === this.needs.ownerOf(zone.collider)) continue;
        this.#leave(zone, visitor);
        this.#changed.add(zone);
      }
    }
  }

  #pairsToTest(): Map<Handle, Set<Zone<Handle>>> {
    const { rapier, world, ours } = this.needs;
    const isOurSensor = (collider: Handle) => ours.get(collider)?.isSensor === true;
    const isTheirs = (collider: Handle) => !ours.has(collider);
    const pairs = new Map<Handle, Set<Zone<Handle>>>();
    const note = (visitor: Handle, zone: Zone<Handle> | undefined) =>
      zone && pairs.set(visitor, (pairs.get(visitor) ?? new Set<Zone<Handle>>()).add(zone));

    const moved = this.#movers.take();
    for (const visitor of moved) {
      if (!this.#mayVisit(visitor)) continue;
      for (const sensor of findAround(rapier, world, visitor, isOurSensor)) {
        const collider = ours.get(sensor);
        if (collider) note(visitor, this.#zones.get(keyOf(collider)));
      }
    }
    for (const zone of this.#changed) {
      const around = [...zone.sensors].flatMap((sensor) => findAround(rapier, world, sensor, isTheirs));
      for (const visitor of around) if (this.#mayVisit(visitor)) note(visitor, zone);
    }
    for (const [visitor, zones] of this.#visitors) {
      const isDue = moved.has(visitor) || !this.#isActive(visitor);
      for (const zone of zones) if (isDue || this.#changed.has(zone)) note(visitor, zone);
    }
    return pairs;
  }

  #isActive(collider: Handle): boolean {
    return isIn(this.needs.world, collider) && collider.isEnabled() && (collider.parent()?.isEnabled() ?? true);
  }

  #mayVisit(collider: Handle): boolean {
    const { ours, isVisitor } = this.needs;
    if (ours.has(collider) || !this.#movers.canMove(collider) || collider.isSensor()) return false;
    return isVisitor?.(collider) ?? true;
  }

  #isInside({ sensors }: Zone<Handle>, visitor: Handle): boolean {
    const { world } = this.needs;
    return this.#isActive(visitor) && [...sensors].some((sensor) => isIn(world, sensor) && overlaps(sensor, visitor));
  }

  /** Returns whether its body has just come in. */
  #enter(zone: Zone<Handle>, visitor: Handle): boolean {
    const body = visitor.parent() ?? visitor;
    const colliders = zone.inside.get(body);
    zone.owner = this.needs.ownerOf(zone.collider);
    zone.inside.set(body, (colliders ?? new Set<Handle>()).add(visitor));
    this.#visitors.set(visitor, (this.#visitors.get(visitor) ?? new Set<Zone<Handle>>()).add(zone));
    return colliders === undefined;
  }

  /** Returns whether the last of its body has just gone out. */
  #leave(zone: Zone<Handle>, visitor: Handle): boolean {
    const zones = this.#visitors.get(visitor);
    if (!zones?.delete(zone)) return false;
    if (zones.size === 0) this.#visitors.delete(visitor);
    const body = visitor.parent() ?? visitor;
    const colliders = zone.inside.get(body);
    colliders?.delete(visitor);
    return colliders?.size === 0 && zone.inside.delete(body);
  }
}
