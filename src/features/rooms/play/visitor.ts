import type { FeatureContext, Kind, Vec3 } from 'midplay';
import type { Vector3Like } from 'three';
import { roomKind } from '../kind';
import type { RoomsRuntime } from '../link';
import { atHeight } from '../pose';
import { depthBetween, floorOf } from '../prism';
import { distancesFrom } from '../routes';

export interface FollowOptions {
  /** Draws only the rooms that are at most so many doors from the player's, and what is in them. */
  readonly drawWithin?: number;
}

/** A room counts as under the player this far down, or as far as it is wide. */
const leastFall = 16;

const reason = 'far from the player';

/** Follows the player from room to room, notes those that were entered, and has the far ones left undrawn. */
export class Visitor {
  /** The one that the player is in or over. */
  room: string | undefined;
  /** Whether the editor has the input. */
  isEditing = false;
  /** Goes up when those or `visited` change. */
  version = 0;
  #visited = new Set<string>();
  #point: Vector3Like | undefined;
  #drawWithin = Infinity;
  /** By the id of each room that isn't drawn, what was hidden with it. */
  readonly #hidden = new Map<string, { readonly kind: Kind; readonly id: string }[]>();
  #hiddenFor: { room?: string; within?: number; version?: number } = {};
  #hasEdits = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly runtime: RoomsRuntime,
  ) {
    // Any edit may have put something into a hidden room, or taken it out.
    context.on('change', () => {
      this.#hasEdits = true;
    });
    context.on('level', () => {
      this.visited = [];
    });
    context.onDispose(() => this.#hideAllBut(undefined));
  }

  get visited(): ReadonlySet<string> {
    return this.#visited;
  }

  set visited(ids: Iterable<string>) {
    this.#visited = new Set(ids);
    this.version++;
  }

  follow(point: Vector3Like | undefined, { drawWithin = Infinity }: FollowOptions = {}): void {
    if (point && typeof point.x !== 'number')
      throw new TypeError('`follow` takes a point, such as the player’s `position`.');
    if (!(drawWithin >= 0)) throw new RangeError(`drawWithin is ${drawWithin}; use a number of doors from 0.`);
    this.#point = point;
    this.#drawWithin = drawWithin;
    this.context.requestFrame();
  }

  update(): void {
    const point = this.#point;
    const room = point && this.#roomUnder([point.x, point.y, point.z]);
    if (room !== this.room || (room !== undefined && !this.#visited.has(room))) this.version++;
    if (this.isEditing !== this.context.capturesInput) this.version++;
    this.isEditing = this.context.capturesInput;
    this.room = room;
    if (room !== undefined) this.#visited.add(room);

    // A designer sees the whole level, and so does a player who is outside it.
    const isCulling = this.#drawWithin < Infinity && room !== undefined && !this.isEditing;
    const { layout } = this.runtime;
    const now = isCulling ? { room, within: this.#drawWithin, version: layout.version } : {};
    const before = this.#hiddenFor;
    if (this.#hasEdits) this.#hideAllBut(undefined);
    else if (now.room === before.room && now.within === before.within && now.version === before.version) return;
    this.#hasEdits = false;
    this.#hiddenFor = now;
    this.#hideAllBut(isCulling ? distancesFrom(layout, [room], this.#drawWithin) : undefined);
    this.runtime.placements.flush();
  }

  /** A flat tile's box is too low to hold a player, who may also jump out of a room that has no roof. */
  #roomUnder(point: Vec3): string | undefined {
    const { layout } = this.runtime;
    const isFloor = (id: string) => !this.runtime.measuredRoom(id).isWall;
    const inside = layout.roomAt(point);
    if (inside !== undefined && isFloor(inside)) return inside;
    const last = layout.rooms.get(this.room ?? '')?.reach;
    const depth = Math.max(last ? last.max[0] - last.min[0] : 0, leastFall);
    const plumb = { corners: [atHeight(point, point[1] - depth)], height: depth };
    const below = layout
      .near({ min: atHeight(point, point[1] - depth), max: point })
      .filter(({ id }) => isFloor(id))
      .flatMap(({ id, prisms }) =>
        prisms.filter((prism) => depthBetween(prism, plumb) >= 0).map((prism) => ({ id, floor: floorOf(prism) })),
      );
    return below.sort((a, b) => b.floor - a.floor || (a.id < b.id ? -1 : 1))[0]?.id;
  }

  /** Without `near`, all are drawn. */
  #hideAllBut(near: ReadonlyMap<string, number> | undefined): void {
    const { layout, placements, children } = this.runtime;
    for (const [id, records] of this.#hidden) {
      if (near && !near.has(id) && layout.rooms.has(id)) continue;
      for (const record of records) placements.hide(record.kind, record.id, false, reason);
      this.#hidden.delete(id);
    }
    for (const { id, room } of near ? layout.rooms.values() : []) {
      // No door leads to a loose wall.
      if (near?.has(id) || this.#hidden.has(id) || this.runtime.measured(room.prefab).isWall) continue;
      const records = [{ kind: roomKind, id }, ...children.under([id])];
      for (const record of records) placements.hide(record.kind, record.id, true, reason);
      this.#hidden.set(id, records);
    }
  }
}
