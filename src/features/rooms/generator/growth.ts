import type { Door, PlacedRoom } from '../layout';
import { describeDoor, poseAtDoor, whyNotMeet } from '../snap';
import type { Dungeon } from './dungeon';
import type { Random } from './random';
import type { Work } from './shortfall';
import type { Stocked } from './stock';

/** So many of the latest doors are grown from as often as all the rest, which makes wings in place of a blob. */
const latestDoors = 4;

/** Adds rooms to a dungeon at its free doors. */
export class Growth {
  /** The doors that may still take a room. Some may have been joined since. */
  readonly #open: Door[] = [];
  readonly #opened = new Set<Door>();

  /** The more attempts have failed, the more `caution` it has, and the less it leaves to chance. */
  constructor(
    readonly dungeon: Dungeon,
    readonly random: Random,
    readonly caution: number,
  ) {}

  get openDoors(): Door[] {
    return this.#open.filter((door) => this.dungeon.isFree(door));
  }

  /** At most so many are. */
  get openCount(): number {
    return this.#open.length;
  }

  isOpen(door: Door): boolean {
    return this.#opened.has(door) && this.dungeon.isFree(door);
  }

  open(doors: readonly Door[]): void {
    for (const door of doors) {
      if (this.#opened.has(door) || !this.dungeon.isFree(door)) continue;
      this.#open.push(door);
      this.#opened.add(door);
    }
  }

  add(room: PlacedRoom): void {
    this.dungeon.add(room);
    this.open(room.doors);
  }

  /** Any that is open, with luck. */
  anyDoor(): Door | undefined {
    return this.#open[this.random.below(this.#open.length)];
  }

  /** The prefabs that there may be another of, in the order in which to try them. `leads` asks for so many doors. */
  *candidates(leads = 0): Generator<Stocked> {
    const { dungeon, random, caution } = this;
    const { owed, left } = dungeon;
    const all = [...dungeon.stock.values()].filter((prefab) => dungeon.spareOf(prefab) > 0);
    const isOwed = (prefab: Stocked) => dungeon.owedOf(prefab) > 0;
    // They come at twice the rate that they need, since one may not fit where it is tried.
    const isDue = caution > 2 || random.next() * left < 2 * owed;
    const rankOf = (prefab: Stocked) =>
      2 * Math.max(leads - prefab.sockets.length, 0) + Number(!(isDue && isOwed(prefab)));
    const allowed = owed < left ? all : all.filter(isOwed);
    for (const rank of [...new Set(allowed.map(rankOf))].sort((a, b) => a - b)) {
      const ranked = allowed.filter((prefab) => rankOf(prefab) === rank);
      yield* random.shuffled(ranked, ({ weight }) => weight);
    }
  }

  /** Each way for some prefabs to meet a door, in a random order. They may not fit. */
  *waysAt(door: Door, prefabs: Iterable<Stocked>): Generator<PlacedRoom> {
    const { dungeon, random } = this;
    const yaw = dungeon.layout.rooms.get(door.room)?.room.yaw ?? 0;
    for (const { id, sockets } of prefabs) {
      const meeting = sockets.filter((socket) => !whyNotMeet(door, socket, dungeon.layout.rules));
      for (const socket of random.shuffled(meeting)) {
        yield dungeon.stand(dungeon.nextId(), { name: '', prefab: id, ...poseAtDoor(door, socket, yaw) });
      }
    }
  }

  /** Adds one room. Returns false if no door takes any. */
  *grow(): Work<boolean> {
    const { dungeon, random, caution } = this;
    while (this.#open.length > 0) {
      const count = this.#open.length;
      const among = random.next() < 0.5 ? Math.min(count, latestDoors) : count;
      const door = this.#take(count - 1 - random.below(among));
      if (!door || !dungeon.isFree(door)) continue;
      // With few doors left, a dead end could be the last room that ever fits.
      const spareDoors = count >= dungeon.left ? Infinity : count / (1 + caution);
      let isMet = false;
      for (const room of this.waysAt(door, this.candidates(spareDoors < 3 ? 3 : spareDoors < 6 ? 2 : 0))) {
        isMet = true;
        yield;
        const neighbours = dungeon.neighboursFor(room);
        if (!neighbours || !this.#mayJoin(neighbours)) continue;
        dungeon.loops += neighbours.length - 1;
        this.add(room);
        return true;
      }
      if (!isMet) dungeon.hinder(`no prefab that is left meets a ${describeDoor(door)}`);
    }
    return false;
  }

  /** Takes back some of the latest rooms, as far as they lead nowhere. Returns whether any door is open then. */
  retreat(count: number): boolean {
    const { dungeon } = this;
    const { layout } = dungeon;
    let freed: Door[] = [];
    for (let taken = 0; taken < count; taken++) {
      const { id = '', doors = [] } = dungeon.rooms.at(-1) ?? {};
      if (layout.neighboursOf(id).length !== 1) break;
      freed = [...freed.filter(({ room }) => room !== id), ...doors.flatMap((door) => layout.partnerOf(door) ?? [])];
      dungeon.takeBack();
    }
    this.open(freed);
    return freed.length > 0;
  }

  #mayJoin(neighbours: readonly string[]): boolean {
    const { dungeon, caution } = this;
    const { loops } = dungeon.options;
    if (neighbours.length <= 1) return neighbours.length === 1;
    // A loop that closes by chance is mostly a tiny one, so it is a last resort where their number is set.
    if (loops !== undefined && (caution < 2 || dungeon.loops + neighbours.length - 1 > loops)) {
      dungeon.hinder('another room would close a loop too many');
      return false;
    }
    return !neighbours.some((a) => neighbours.some((b) => a !== b && dungeon.isShortCut(a, b, 2)));
  }

  #take(index: number): Door | undefined {
    const door = this.#open[index];
    const last = this.#open.pop();
    if (last && last !== door) this.#open[index] = last;
    if (door) this.#opened.delete(door);
    return door;
  }
}
