import { boxesMeet } from '../grid';
import { type Room, roomKind } from '../kind';
import { type Door, Layout, type PlacedRoom } from '../layout';
import { boxAround } from '../prism';
import { distancesFrom } from '../routes';
import { axes, type Box, joinRules } from '../shape';
import { doorsMeet } from '../snap';
import { type GenerateOptions, quoted } from './options';
import type { Stocked } from './stock';

/** The rooms of one attempt so far, and the rules that each new one must keep. */
export class Dungeon {
  /** With the rooms that are avoided. */
  readonly layout: Layout;
  /** Those that are kept, and then the new ones in the order that they came. */
  readonly rooms: PlacedRoom[] = [];
  readonly stock: ReadonlyMap<string, Stocked>;
  /** The room that distances are counted from. */
  root?: PlacedRoom;
  startId?: string;
  endId?: string;
  loops = 0;
  /** How many pairs of doors or of boxes have been compared, which is what a room with very many of them costs. */
  comparisons = 0;
  /** By each thing that has stopped a room, how often. It explains a failure. */
  readonly hindrances = new Map<string, number>();
  readonly #own = new Set<string>();
  readonly #used = new Map<string, number>();
  readonly #idPrefix: string;
  #fromStart = new Map<string, number>();
  #fromEnd = new Map<string, number>();

  constructor(
    readonly options: GenerateOptions,
    stock: readonly Stocked[],
  ) {
    const { keep = {}, avoid = {} } = options;
    this.layout = new Layout(joinRules(options));
    this.stock = new Map(stock.map((prefab) => [prefab.id, prefab]));
    const all = { ...avoid, ...keep };
    for (const id of Object.keys(all).sort()) {
      const room = this.stand(id, roomKind.parse(all[id], id));
      if (Object.hasOwn(keep, id)) this.add(room);
      else this.layout.add(room);
    }
    let prefix = 'room-';
    for (let run = 2; Object.keys(all).some((id) => id.startsWith(prefix)); run++) prefix = `room${run}-`;
    this.#idPrefix = prefix;
  }

  /** How many rooms are still to come. */
  get left(): number {
    return this.options.count - this.rooms.length;
  }

  /** How many of those are spoken for, by the prefabs' least. */
  get owed(): number {
    let owed = 0;
    for (const prefab of this.stock.values()) owed += this.owedOf(prefab);
    return owed;
  }

  /** How many are not. */
  get spare(): number {
    return this.left - this.owed;
  }

  owedOf({ id, least }: Stocked): number {
    return Math.max(least - (this.#used.get(id) ?? 0), 0);
  }

  /** How many more of a prefab there may be, besides a start or an end that has yet to come. */
  spareOf({ id, most }: Stocked): number {
    return most - (this.#used.get(id) ?? 0) - this.#awaitedOf(id);
  }

  /** Whether some more rooms keep to their prefabs' most, and leave enough for the others' least. */
  hasStockFor(rooms: readonly PlacedRoom[]): boolean {
    let paid = 0;
    for (const prefab of this.stock.values()) {
      const count = rooms.filter(({ room }) => room.prefab === prefab.id).length;
      if (count > 0 && count > this.spareOf(prefab)) return false;
      paid += Math.min(count, this.owedOf(prefab) - this.#awaitedOf(prefab.id));
    }
    return rooms.length - paid <= this.spare;
  }

  /** The id of the next room, or of one after that. */
  nextId(skipped = 0): string {
    return this.#idPrefix + (this.rooms.length + skipped + 1);
  }

  stand(id: string, room: Room): PlacedRoom {
    return this.layout.stand(id, room, this.stock.get(room.prefab)?.shape ?? { sockets: {}, boxes: [] });
  }

  add(room: PlacedRoom): void {
    this.layout.add(room);
    this.rooms.push(room);
    this.#own.add(room.id);
    this.#count(room, 1);
    for (const distances of [this.#fromStart, this.#fromEnd]) if (distances.size > 0) this.#shorten(distances, room.id);
  }

  /** Takes back the last room, which must lead nowhere. */
  takeBack(): void {
    const room = this.rooms.pop();
    if (!room) return;
    this.layout.remove(room.id);
    this.#count(room, -1);
    for (const held of [this.#own, this.#fromStart, this.#fromEnd]) held.delete(room.id);
  }

  markStart(id: string): void {
    this.startId = id;
    this.measureFrom(id);
  }

  /** Has distances counted from a room, until there is a start. */
  measureFrom(id: string): void {
    const { start, end } = this.options;
    this.root = this.layout.rooms.get(id);
    if (start !== undefined || end !== undefined) this.#fromStart = distancesFrom(this.layout, [id]);
  }

  markEnd(id: string): void {
    this.endId = id;
    this.#fromEnd = distancesFrom(this.layout, [id]);
  }

  /** In doors. It is known only where a start or an end is asked for. */
  distanceOf(id: string): number {
    return this.#fromStart.get(id) ?? Infinity;
  }

  /** Whether a way of so many doors between two rooms would bring the end too near the start. */
  isShortCut(a: string, b: string, doors: number): boolean {
    const by = (first: string, second: string) =>
      this.distanceOf(first) + doors + (this.#fromEnd.get(second) ?? Infinity);
    return Math.min(by(a, b), by(b, a)) < (this.options.leastDistance ?? 0);
  }

  isFree(door: Door): boolean {
    return this.layout.partnerOf(door) === undefined;
  }

  /**
   * The rooms that a new one would be joined to, or undefined if it can't stand there. `coming` are those that will
   * have come before it.
   */
  neighboursFor(room: PlacedRoom, coming: readonly PlacedRoom[] = []): string[] | undefined {
    const { layout, options } = this;
    if (!this.#isInBounds(room)) return this.hinder('the bounds leave no space');
    const near = layout.near(room.reach);
    for (const { doors, prisms } of near) {
      this.comparisons += doors.length * room.doors.length + 4 * prisms.length * room.prisms.length;
    }
    if (near.some((other) => layout.areInEachOther(room, other)))
      return this.hinder('the rooms get in each other’s way');
    const doors = [...near, ...coming.filter(({ reach }) => boxesMeet(reach, room.reach))].flatMap(
      (other) => other.doors,
    );
    const meeting = (door: Door) =>
      doors.filter((other) => other.room !== door.room && doorsMeet(door, other, layout.rules));
    const isOurs = ({ room: id }: Door) => this.#own.has(id) || coming.some((other) => other.id === id);
    const joins: [own: Door, other: Door][] = [];
    for (const own of room.doors) {
      const [other, third] = meeting(own);
      if (!other) continue;
      // Where three doors meet, which two join would go by their ids.
      const isCrowded = third || meeting(other).length > 0 || joins.some(([, joined]) => joined === other);
      if (isCrowded || !isOurs(other)) return this.hinder('other rooms are in the way');
      joins.push([own, other]);
    }
    const refusal = options.refuse?.(room.room, joins);
    if (refusal)
      return this.hinder(`the game refuses ${quoted(options, room.room.prefab)}: ${refusal.replace(/\.$/, '')}`);
    return [...new Set(joins.map(([, other]) => other.room))];
  }

  spaceOf({ prisms, room }: PlacedRoom): Box {
    return boxAround(prisms, prisms.length > 0 ? [] : [room.position]);
  }

  /** The doors of a room and of all that it leads to. */
  doorsReachedFrom(id: string): Door[] {
    return [...distancesFrom(this.layout, [id]).keys()].flatMap((each) => this.layout.rooms.get(each)?.doors ?? []);
  }

  /** What a message calls a room. */
  titleOf(id: string): string {
    const { name, prefab = '', position = [] } = this.layout.rooms.get(id)?.room ?? {};
    return `${name ? `"${name}"` : quoted(this.options, prefab)} at ${position.map(Math.round).join(', ')}`;
  }

  hinder(reason: string): undefined {
    this.hindrances.set(reason, (this.hindrances.get(reason) ?? 0) + 1);
    return undefined;
  }

  #awaitedOf(prefab: string): number {
    const { start, end } = this.options;
    return Number(prefab === start && this.startId === undefined) + Number(prefab === end && this.endId === undefined);
  }

  #isInBounds(room: PlacedRoom): boolean {
    const { bounds } = this.options;
    if (!bounds) return true;
    const { min, max } = this.spaceOf(room);
    return axes.every((axis) => min[axis] >= bounds.min[axis] - 1e-6 && max[axis] <= bounds.max[axis] + 1e-6);
  }

  #count({ room: { prefab } }: PlacedRoom, more: number): void {
    this.#used.set(prefab, (this.#used.get(prefab) ?? 0) + more);
  }

  /** Brings distances up to date with a new room, visiting only the rooms that it brings nearer. */
  #shorten(distances: Map<string, number>, id: string): void {
    const of = (other: string) => distances.get(other) ?? Infinity;
    const own = Math.min(...this.layout.neighboursOf(id).map(of)) + 1;
    if (own === Infinity) return;
    distances.set(id, own);
    const queue = [id];
    for (const nearer of queue) {
      for (const next of this.layout.neighboursOf(nearer)) {
        if (of(next) <= of(nearer) + 1) continue;
        distances.set(next, of(nearer) + 1);
        queue.push(next);
      }
    }
  }
}
