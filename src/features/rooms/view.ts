import type { Object3D } from 'three';
import type { FeatureContext } from '../../runtime/feature';
import { asMade } from '../../scene/as-made';
import { type Batch, Instances } from '../../world/instances';
import { checkPrefab, describeMissing, Library } from '../../world/library';
import { createPlaceholder } from '../../world/placeholder';
import { titleOf } from './judge';
import { type Room, roomKind } from './kind';
import { comesFirst, type Door, Layout, type Standing } from './layout';
import type { Refusal, RoomsRuntime } from './link';
import { matrixOf } from './matrix';
import { type MeasuredRoom, measureRoom, type Piece, type RoomPrefab } from './measure';
import { add } from './pose';
import { type JoinOptions, joinRules } from './shape';

/** Rooms of one prefab share a title, so their place tells them apart. */
const describe = (room: Room) => `"${titleOf(room)}" at ${room.position.map(Math.round).join(', ')}`;

/** The ids of the rooms that came, went or moved, and of their neighbours whose doors changed. */
export interface RoomsChange {
  readonly rooms: readonly string[];
}

interface Shown extends Batch<string> {
  readonly standing: Standing;
  readonly pieces: readonly Piece[];
  readonly partners: readonly (Door | undefined)[];
  /** Why it isn't drawn. */
  refusal?: string;
}

/** A heap of rooms costs the square of its size, so there is a limit for one place as well as for the level. */
const limits = { rooms: 20_000, heap: 64 };

const isSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** Keeps the scene in step with the rooms, looking only at those that changed and their neighbours. */
export class RoomsView implements RoomsRuntime {
  readonly prefabs = new Library((prefab: RoomPrefab) => asMade(prefab.object, () => measureRoom(prefab)));
  readonly instances: Instances<string>;
  readonly layout: Layout;
  readonly refuse: Refusal | undefined;
  readonly shown = new Map<string, Shown>();
  readonly #context: FeatureContext;
  readonly #placeholder: MeasuredRoom;
  readonly #stale = new Set<string>();
  /** Rooms past a limit. They are tried again when another room is deleted. */
  readonly #setAside = new Set<string>();

  constructor(context: FeatureContext, scene: Object3D, options: JoinOptions & { refuse?: Refusal }) {
    this.#context = context;
    this.layout = new Layout(joinRules(options));
    this.refuse = options.refuse;
    this.instances = new Instances(scene, 'Midplay rooms');
    const placeholder = createPlaceholder(3);
    const measured = measureRoom(placeholder);
    // Nothing is known of a missing room, so it joins nothing and blocks nothing.
    this.#placeholder = {
      ...measured,
      shape: { sockets: {}, boxes: [] },
      boxes: [],
      body: { ...measured.body, solids: [] },
    };
    context.onDispose(() => {
      this.instances.dispose();
      placeholder.dispose();
    });
    context.watch(roomKind, (ids) => {
      for (const id of ids) this.#stale.add(id);
    });
  }

  measured(prefabId: string): MeasuredRoom {
    return this.prefabs.get(prefabId) ?? this.#placeholder;
  }

  registerPrefab(id: string, source: Object3D | RoomPrefab): void {
    const prefab = source && 'object' in source ? source : { object: source };
    checkPrefab(id, prefab.object);
    this.prefabs.register(id, prefab);
    for (const standing of this.layout.rooms.values()) if (standing.room.prefab === id) this.#stale.add(standing.id);
    if (this.#stale.size) this.#context.requestFrame();
  }

  /** Rebuilds what is out of date, and says what that was. */
  update(): RoomsChange | undefined {
    if (!this.#stale.size) return undefined;
    const { layout } = this;
    const { document } = this.#context;
    const changed = new Set(this.#stale);
    this.#stale.clear();
    if ([...changed].some((id) => !document.get(roomKind, id))) for (const id of this.#setAside) changed.add(id);

    const touched = new Set<string>();
    const touch = (near: Standing[]) => {
      for (const { id } of near) touched.add(id);
    };
    for (const id of changed) {
      touch(layout.remove(id));
      this.#erase(id);
      this.#setAside.delete(id);
      this.#context.report(id);
    }
    for (const id of changed) {
      const room = document.get(roomKind, id);
      if (room) touch(this.#admit(id, room));
    }
    for (const id of touched) {
      const standing = layout.rooms.get(id);
      if (standing && this.#show(standing)) changed.add(id);
    }
    this.instances.flush();
    return { rooms: [...changed] };
  }

  #admit(id: string, room: Room): Standing[] {
    const { layout } = this;
    const standing = layout.stand(id, room, this.measured(room.prefab).shape);
    const isFull = layout.rooms.size >= limits.rooms;
    const { min, max } = standing.reach;
    const middle = add(min, add(max, min, -1), 0.5);
    if (!isFull && layout.around(middle, 0).length < limits.heap) return layout.add(standing);
    this.#setAside.add(id);
    this.#report(standing, [
      `It is set aside: ${isFull ? 'a level may hold 20,000 rooms' : '64 rooms already stand there'}.`,
    ]);
    return [];
  }

  /** Draws a room and reports its faults. Says whether it or its joins changed. */
  #show(standing: Standing): boolean {
    const { id, room, doors } = standing;
    const measured = this.measured(room.prefab);
    const partners = doors.map((door) => this.layout.partnerOf(door));
    const before = this.shown.get(id);
    const hasChanged = !before || !isSame(before.partners, partners);
    if (hasChanged) {
      this.#erase(id);
      const pieces = [measured.body, ...doors.flatMap((door, index) => this.#pieceIn(door, partners[index]) ?? [])];
      const { elements } = matrixOf(room);
      const matrices = new Float32Array(pieces.flatMap(() => elements));
      const shown: Shown = {
        owner: id,
        standing,
        pieces,
        partners,
        matrices,
        models: pieces.map(({ model }) => model),
      };
      shown.refusal = this.instances.add(shown);
      this.shown.set(id, shown);
    }
    const [overlapped] = this.layout.overlapping(standing);
    const other = overlapped === undefined ? undefined : this.layout.rooms.get(overlapped);
    this.#report(standing, [
      measured === this.#placeholder && describeMissing(room.prefab),
      other && `It overlaps ${describe(other.room)}.`,
      this.shown.get(id)?.refusal,
      ...measured.faults,
    ]);
    return hasChanged;
  }

  /** A free door shows its wall. Of a joined pair, one shows the doorway. */
  #pieceIn(door: Door, partner: Door | undefined): Piece | undefined {
    const partsOf = ({ room, socket }: Door) =>
      this.measured(this.layout.rooms.get(room)?.room.prefab ?? '').doors.get(socket);
    if (!partner) return partsOf(door)?.closed;
    return comesFirst(door, partner) || !partsOf(partner)?.open ? partsOf(door)?.open : undefined;
  }

  #erase(id: string): void {
    const shown = this.shown.get(id);
    if (shown) this.instances.remove(shown);
    this.shown.delete(id);
  }

  #report({ id, room }: Standing, faults: (string | false | undefined)[]): void {
    const message = faults.filter(Boolean).join(' ');
    this.#context.report(
      id,
      message ? { kind: roomKind.name, id, message: `Room ${describe(room)}: ${message}` } : undefined,
    );
  }
}
