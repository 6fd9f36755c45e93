import { createEmitter, messageOf, type Problem } from 'midplay';
import { Box3 } from 'three';
import { ShapeCache, type SharedShape } from './shapes/shape-cache';
import { type Split, split } from './shapes/stretch';
import type { Thing } from './thing';
import type { Collider } from './types';

/** What an engine gives for a collider that it has taken. */
export interface Held {
  remove?(): void;
  /** Takes the same shape elsewhere, which is cheaper than building it again. */
  move?(to: Collider): void;
}

export interface AddedNeeds {
  add(collider: Collider): Held;
  report(key: string, problem?: Problem): void;
}

/** A collider that the engine has been given. */
interface Entry {
  readonly collider: Collider;
  readonly shared: SharedShape;
  thing: Thing;
  held?: Held;
  /** Why the engine doesn't have it. */
  failure?: string;
}

/** Past this a Float32 can't tell one unit from the next, and engines overflow. */
const furthest = 1e7;
const limits = /* @__PURE__ */ new Box3().setFromArray([-furthest, -furthest, -furthest, furthest, furthest, furthest]);

/** The colliders that an engine holds. It hears only of those that differ from what it has. */
export class Added {
  readonly events = createEmitter<{ add: Collider; remove: Collider }>();
  readonly #entries = new Map<string, Entry[]>();
  readonly #byCollider = new WeakMap<Collider, Entry>();
  readonly #shapes = new ShapeCache();
  readonly #faults = new Map<string, Problem>();
  readonly #due = new Map<string, readonly Thing[]>();
  #isUpdating = false;
  #hasNewFaults = false;
  #isDisposed = false;

  constructor(private readonly needs: AddedNeeds) {}

  list(): Collider[] {
    return [...this.#entries.values()].flatMap((entries) =>
      entries.flatMap(({ collider, held }) => (held ? collider : [])),
    );
  }

  /** What a collider is of, even after it has gone. */
  thingOf(collider: Collider): Thing | undefined {
    return this.#byCollider.get(collider)?.thing;
  }

  /** Gives each of these sources the colliders of its things, and no others. */
  update(sources: ReadonlyMap<string, readonly Thing[]>): void {
    for (const [key, things] of sources) this.#due.set(key, things);
    // What the game changes from inside `add` waits its turn in the loop below.
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    try {
      for (const [key, things] of this.#due) {
        this.#due.delete(key);
        if (!this.#isDisposed) this.#set(key, things);
      }
    } finally {
      this.#isUpdating = false;
    }
    if (!this.#hasNewFaults || this.#isDisposed) return;
    this.#hasNewFaults = false;
    const [firstKey = '', ...others] = [...this.#faults.keys()].sort();
    const first = this.#faults.get(firstKey);
    const more = others.length > 0 ? ` So did the colliders of ${others.length.toLocaleString('en')} more.` : '';
    this.needs.report('colliders', first && { ...first, message: first.message + more });
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const entries of this.#entries.values()) for (const entry of entries) this.#remove(entry);
    this.#entries.clear();
  }

  #set(key: string, things: readonly Thing[]): void {
    const before = groupBy(this.#entries.get(key) ?? [], hashOf);
    const fresh: Entry[] = [];
    const tooFar = things.find(({ bounds }) => !limits.containsBox(bounds));
    const wanted = things.flatMap((thing) => (limits.containsBox(thing.bounds) ? this.#entriesOf(thing) : []));
    const entries = wanted.map((entry) => {
      const kept = takeLast(before.get(hashOf(entry)), (other) => isSame(entry, other));
      if (!kept) fresh.push(entry);
      else {
        this.#shapes.release(entry.shared);
        kept.thing = entry.thing;
      }
      return kept ?? entry;
    });
    const gone = [...before.values()].flat();
    if (entries.length > 0) this.#entries.set(key, entries);
    else this.#entries.delete(key);

    const [from] = gone;
    const [to] = fresh;
    const hasMoved = from && to && gone.length === 1 && fresh.length === 1 && this.#move(from, to);
    if (!hasMoved) {
      for (const entry of gone) this.#remove(entry);
      for (const entry of fresh) this.#add(entry);
    }
    const failed = [...entries, ...gone].find(({ failure }) => failure !== undefined);
    this.#noteFault(key, failed?.thing ?? tooFar, failed?.failure ?? 'It is too large or too far out.');
  }

  #entriesOf(thing: Thing): Entry[] {
    const placed = split(thing.matrix);
    if (!placed) return [];
    const source = { kind: thing.source.kind.name, id: thing.source.id };
    return thing.solids.list.flatMap((solid) => {
      const pose = solid.matrix ? inside(placed, split(placed.stretch.clone().multiply(solid.matrix))) : placed;
      const shared = pose && this.#shapes.take(solid, pose.stretch);
      if (!pose || !shared) return [];
      // Adding 0 turns -0 into 0.
      const { position, quaternion } = pose;
      const collider: Collider = {
        source,
        position: [position.x + 0, position.y + 0, position.z + 0],
        quaternion: [quaternion.x + 0, quaternion.y + 0, quaternion.z + 0, quaternion.w + 0],
        isSensor: thing.volume !== undefined,
        shape: shared.shape,
      };
      return { collider, shared, thing };
    });
  }

  #add(entry: Entry): void {
    if (this.#isDisposed) return;
    this.#byCollider.set(entry.collider, entry);
    attempt(entry, () => {
      entry.held = this.needs.add(entry.collider);
      this.events.emit('add', entry.collider);
    });
    // The game may have ended the feature from inside `add`.
    if (this.#isDisposed) this.#remove(entry);
  }

  #move(from: Entry, to: Entry): boolean {
    const { held } = from;
    if (!held?.move || from.shared !== to.shared || from.collider.isSensor !== to.collider.isSensor) return false;
    to.held = held;
    this.#byCollider.set(to.collider, to);
    this.#shapes.release(from.shared);
    attempt(to, () => held.move?.(to.collider));
    this.events.emit('remove', from.collider);
    this.events.emit('add', to.collider);
    return true;
  }

  #remove(entry: Entry): void {
    const { held } = entry;
    entry.held = undefined;
    entry.failure = undefined;
    this.#shapes.release(entry.shared);
    if (!held) return;
    attempt(entry, () => held.remove?.());
    this.events.emit('remove', entry.collider);
  }

  #noteFault(key: string, thing: Thing | undefined, reason: string): void {
    if (thing) {
      const { kind, id } = thing.source;
      this.#faults.set(key, { kind: kind.name, id, message: `${thing.title} failed: ${reason}` });
    } else if (!this.#faults.delete(key)) return;
    this.#hasNewFaults = true;
  }
}

function attempt(entry: Entry, run: () => void): void {
  try {
    run();
  } catch (error) {
    entry.failure = messageOf(error);
  }
}

/** A pose that was relative to another, in the world. */
function inside(outer: Split, inner: Split | undefined): Split | undefined {
  inner?.position.applyQuaternion(outer.quaternion).add(outer.position);
  inner?.quaternion.premultiply(outer.quaternion);
  return inner;
}

function hashOf({ shared, collider: { position, quaternion } }: Entry): number {
  const mix = (hash: number, value: number) => Math.imul(hash, 31_337) ^ (value * 65_521);
  return quaternion.reduce(mix, position.reduce(mix, shared.serial));
}

const isSame = ({ shared, collider }: Entry, other: Entry): boolean =>
  shared === other.shared &&
  collider.isSensor === other.collider.isSensor &&
  collider.position.every((value, axis) => value === other.collider.position[axis]) &&
  collider.quaternion.every((value, axis) => value === other.collider.quaternion[axis]);

function groupBy(entries: readonly Entry[], keyOf: (entry: Entry) => number): Map<number, Entry[]> {
  const groups = new Map<number, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return groups;
}

function takeLast(entries: Entry[] = [], matches: (entry: Entry) => boolean): Entry | undefined {
  const index = entries.findLastIndex(matches);
  return index < 0 ? undefined : entries.splice(index, 1)[0];
}
