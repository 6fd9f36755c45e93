import { isIn, type RapierCollider, type RapierWorld } from './types';

/** How many colliders that have never moved are looked at in an update, in turn. */
const stillPerUpdate = 64;
/** Listing the world's colliders may take this many an update, on average. */
const listedPerUpdate = 2000;

function poseOf<Handle>(collider: RapierCollider<Handle>): number[] {
  const position = collider.translation();
  const rotation = collider.rotation();
  return [position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w];
}

/**
 * Finds the game's colliders that move. Rapier lists the bodies that are awake, but not a character that has no body,
 * nor before 0.19 a kinematic one. Those are watched here.
 */
export class Movers<Handle extends RapierCollider<Handle>> {
  /** Where each was last seen. */
  readonly #still = new Map<Handle, number[]>();
  readonly #restless = new Map<Handle, number[]>();
  #counts = '';
  #listingOwed = 0;

  constructor(
    private readonly world: RapierWorld<never, Handle>,
    private readonly ours: ReadonlyMap<Handle, unknown>,
  ) {}

  /** A collider with no body is scenery until it has moved. */
  canMove(collider: Handle): boolean {
    const body = collider.parent();
    return body ? !body.isFixed() : this.#restless.has(collider);
  }

  /** Those that may have moved since the last call. */
  take(): Set<Handle> {
    const moved = new Set<Handle>();
    this.#findNew(moved);
    this.world.forEachActiveRigidBody((body) => {
      for (let index = body.numColliders() - 1; index >= 0; index--) moved.add(body.collider(index));
    });
    for (const collider of this.#restless.keys()) this.#look(collider, this.#restless, moved);
    let left = Math.min(stillPerUpdate, this.#still.size);
    for (const collider of this.#still.keys()) {
      if (left-- === 0) break;
      this.#look(collider, this.#still, moved);
    }
    return moved;
  }

  #look(collider: Handle, poses: Map<Handle, number[]>, moved: Set<Handle>): void {
    const before = poses.get(collider);
    const pose = isIn(this.world, collider) ? poseOf(collider) : undefined;
    // One that stays still goes to the back of the line.
    if (!pose || poses === this.#still) poses.delete(collider);
    if (!pose) this.#counts = '';
    else if (pose.every((value, at) => value === before?.[at])) poses.set(collider, pose);
    else {
      this.#restless.set(collider, pose);
      moved.add(collider);
    }
  }

  /** Rapier tells of no new collider, so they are listed whenever the game's own have changed in number. */
  #findNew(moved: Set<Handle>): void {
    const { world, ours } = this;
    const total = world.colliders?.len() ?? 0;
    const counts = `${total - ours.size} ${world.bodies.len()}`;
    this.#listingOwed = Math.max(this.#listingOwed - listedPerUpdate, 0);
    if (counts === this.#counts || this.#listingOwed > 0) return;
    this.#counts = counts;
    this.#listingOwed = total;
    world.forEachCollider((collider) => {
      if (ours.has(collider) || this.#still.has(collider) || this.#restless.has(collider)) return;
      const body = collider.parent();
      if (body?.isDynamic() || body?.isFixed()) return;
      this.#still.set(collider, poseOf(collider));
      if (body) moved.add(collider);
    });
  }
}
