import type { FeatureContext } from 'midplay';
import { type Budget, useBudget } from 'midplay/budget';
import { allowChildren, type Children, type Placements, usePlacements } from 'midplay/world';
import type { Object3D } from 'three';
import { titleOf } from './judge';
import { type Room, roomKind } from './kind';
import type { MeasuredRoom, Piece } from './kit/measure';
import { RoomPrefabs } from './kit/room-prefabs';
import type { Tile } from './kit/tiling';
import { comesFirst, type Door, Layout, type PlacedRoom } from './layout';
import type { Refusal, RoomsRuntime } from './link';
import { frameOf, matrixOf } from './matrix';
import { add } from './pose';
import { costPaths, Roster } from './roster';
import { type JoinOptions, joinRules } from './shape';

/** The ids of the rooms that came, went or moved, and of their neighbours whose doors changed. */
export interface RoomsChange {
  readonly rooms: readonly string[];
}

interface Shown {
  readonly pieces: readonly Piece[];
  readonly partners: readonly (Door | undefined)[];
  remove(): void;
}

/** A heap of rooms costs the square of its size, so there is a limit for one place besides the budget's. */
const mostInOnePlace = 64;

const isSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** Hands the rooms to the world, looking only at those that changed and their neighbours. */
export class RoomsView implements RoomsRuntime {
  readonly placements: Placements;
  readonly prefabs: RoomPrefabs;
  readonly layout: Layout;
  readonly roster: Roster;
  readonly children: Children;
  readonly joinOptions: JoinOptions;
  readonly refuse: Refusal | undefined;
  readonly shown = new Map<string, Shown>();
  readonly #budget: Budget;
  readonly #starts = new Set<string>();
  readonly #stale = new Set<string>();
  readonly #changed = new Set<string>();
  #hasHeap = false;

  constructor(
    private readonly context: FeatureContext,
    {
      scene,
      refuse,
      tile,
      compatible,
      tolerance,
    }: JoinOptions & { scene: Object3D; refuse?: Refusal; tile?: number | Tile },
  ) {
    this.joinOptions = { compatible, tolerance };
    this.layout = new Layout(joinRules(this.joinOptions));
    this.refuse = refuse;
    this.placements = usePlacements(context, { scene });
    this.prefabs = new RoomPrefabs(context.document, this.placements.prefabs, tile);
    this.children = allowChildren(context, roomKind, { root: this.placements.root, matrixOf: frameOf });
    this.#budget = useBudget(context);
    this.roster = new Roster({
      context,
      budget: this.#budget,
      prefabs: this.prefabs,
      describe: (room) => this.#describe(room),
      onChange: (id) => this.#stale.add(id),
    });
    this.placements.on('prefabs', (ids) => this.roster.followPrefabs(ids));
    this.placements.on('due', () => this.update());
    let hasStarted = false;
    context.watch(roomKind, (ids) => {
      this.roster.update(ids);
      // Before any feature's update, so that what is stacked on a room moves with it in the same frame.
      if (hasStarted) this.#layOut();
    });
    hasStarted = true;
  }

  get starts(): string[] {
    const isOfLevel = (id: string) => Number(!this.roster.isPassing(id));
    return [...this.#starts].sort().sort((a, b) => isOfLevel(a) - isOfLevel(b));
  }

  measured(prefabId: string): MeasuredRoom {
    return this.prefabs.measured(prefabId);
  }

  measuredRoom(id: string): MeasuredRoom {
    return this.measured(this.layout.rooms.get(id)?.room.prefab ?? '');
  }

  /** Rebuilds what is out of date. */
  update(): void {
    // The world says which prefabs are new as it flushes.
    this.placements.flush();
    if (this.#stale.size === 0) return;
    this.#layOut();
    this.placements.flush();
  }

  /** What has changed since the last call. */
  takeChange(): RoomsChange | undefined {
    const rooms = [...this.#changed];
    this.#changed.clear();
    return rooms.length > 0 ? { rooms } : undefined;
  }

  #layOut(): void {
    this.#budget.settle();
    const touched = new Set<string>();
    // Which rooms of a heap are left out depends on all the others, so a level with one is laid out whole, in one order.
    if (this.#hasHeap || !this.#stand([...this.#stale], touched)) {
      const isModded = (id: string) => Number(this.roster.isModded(id));
      const all = [...new Set([...this.#stale, ...this.roster.ids])].sort();
      this.#hasHeap = !this.#stand(
        all.sort((a, b) => isModded(a) - isModded(b)),
        touched,
      );
    }
    this.#stale.clear();
    for (const id of touched) {
      const standing = this.layout.rooms.get(id);
      if (standing) this.#show(standing);
    }
  }

  /** Takes rooms out of the layout and stands them again, noting all that this may affect. Returns false at a heap. */
  #stand(ids: readonly string[], touched: Set<string>): boolean {
    const { layout, context } = this;
    for (const id of ids) {
      for (const near of layout.remove(id)) touched.add(near.id);
      this.#erase(id);
      context.report(`room ${id}`);
    }
    const countAtMiddleOf = ({ reach: { min, max } }: PlacedRoom) =>
      layout.around(add(min, add(max, min, -1), 0.5), 0).length;
    const heaped: PlacedRoom[] = [];
    let isCrowded = false;
    for (const id of ids) {
      const room = this.roster.granted(id);
      if (!room) continue;
      const standing = layout.stand(id, room, this.measured(room.prefab).shape);
      if (countAtMiddleOf(standing) >= mostInOnePlace) heaped.push(standing);
      else {
        const near = layout.add(standing);
        if (room.start) this.#starts.add(id);
        for (const other of near) touched.add(other.id);
        isCrowded ||= near.length > mostInOnePlace && near.some((other) => countAtMiddleOf(other) > mostInOnePlace);
      }
    }
    this.#reportHeap(heaped);
    return heaped.length === 0 && !isCrowded;
  }

  /** Places a room's pieces, if its joins are new, and reports its faults. */
  #show(standing: PlacedRoom): void {
    const { id, room, doors } = standing;
    const measured = this.measured(room.prefab);
    const partners = doors.map((door) => this.layout.partnerOf(door));
    const before = this.shown.get(id);
    const title = `Room ${this.#describe(room)}`;
    if (!before || !isSame(before.partners, partners)) {
      const pieces = [measured.body, ...doors.flatMap((door, index) => this.#pieceIn(door, partners[index]) ?? [])];
      const matrix = matrixOf(room);
      const placed = pieces.map(({ model }) => ({ prefab: model, matrix }));
      const remove = this.placements.set({ kind: roomKind, id }, placed, { title, paths: costPaths });
      this.shown.set(id, { pieces, partners, remove });
      this.#changed.add(id);
    }
    const [overlapped] = this.layout.overlapping(standing);
    const other = overlapped === undefined ? undefined : this.layout.rooms.get(overlapped);
    const faults = [
      measured === this.prefabs.placeholder && this.placements.prefabs.whyMissing(room.prefab),
      other && `It overlaps ${this.#describe(other.room)}.`,
      ...measured.faults,
    ];
    const found = faults.filter(Boolean).join(' ');
    const isStandIn = (each: Room | undefined) => each !== undefined && this.prefabs.isLoading(each.prefab);
    const message = found && !isStandIn(room) && !isStandIn(other?.room) ? found : '';
    this.context.report(
      `room ${id}`,
      message ? { kind: roomKind.name, id, message: `${title}: ${message}` } : undefined,
    );
  }

  /** A free door shows its wall. Of a joined pair, one shows the doorway. */
  #pieceIn(door: Door, partner: Door | undefined): Piece | undefined {
    const partsOf = ({ room, socket }: Door) => this.measuredRoom(room).doors.get(socket);
    if (!partner) return partsOf(door)?.closed;
    return comesFirst(door, partner) || !partsOf(partner)?.open ? partsOf(door)?.open : undefined;
  }

  /** Rooms of one prefab share a title, so their place tells them apart. */
  #describe(room: Room): string {
    return `"${titleOf(room, this)}" at ${room.position.map(Math.round).join(', ')}`;
  }

  #erase(id: string): void {
    this.shown.get(id)?.remove();
    this.shown.delete(id);
    this.#starts.delete(id);
    this.#changed.add(id);
  }

  #reportHeap([first, ...others]: readonly PlacedRoom[]): void {
    const subject = others.length > 0 ? `and ${others.length.toLocaleString('en')} more are` : 'is';
    const message =
      first && `Room ${this.#describe(first.room)} ${subject} set aside: ${mostInOnePlace} rooms already stand there.`;
    this.context.report(
      'heap',
      first && message ? { code: 'budget', kind: roomKind.name, id: first.id, message } : undefined,
    );
  }
}
